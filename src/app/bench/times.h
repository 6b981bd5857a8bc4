/* Clocks, and lists of what they measured. All times are milliseconds. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

/* From some fixed moment. */
typedef double (*BenchClock)(void);
double wall_clock(void);
/* Counts every thread of the process, and nothing while it waits. */
double processor_clock(void);

typedef struct {
    double *items;
    int32_t count;
} Times;

typedef struct {
    int32_t count;
    double median, mean, p99, slowest;
} Summary;

/* With room for `most`. False when out of memory; times_close is safe either way. */
bool times_open(Times *times, int32_t most);
void times_close(Times *times);
void times_add(Times *times, double milliseconds);

/* Sorts them. A percentile is the least time that so many in a hundred do not pass. */
Summary times_summary(Times *times);
