/* How long a soak has spent on each screen and in each level. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { CENSUS_ROOM = 256 };

/* Starts as {0}. It never allocates, so it adds nothing to the heap that is being watched. */
typedef struct {
    struct {
        char name[96];
        int64_t ticks;
    } rows[CENSUS_ROOM];
    int count;
} Census;

/* Names a place that must be visited, unless it has been named already. */
void census_expect(Census *census, const char *name);
/* A tick in a place that nobody expects is not counted. */
void census_count(Census *census, const char *name);
/* Prints it. False when a place was never visited. */
bool census_report(const Census *census);
