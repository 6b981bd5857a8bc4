/* What `bench` prints. */
#pragma once
#include "app/bench/measure.h"

typedef struct {
    BenchPlan plan;
    int32_t members, threads;
    double load;          /* milliseconds, until the first tick could be played */
    uint64_t peak_memory; /* bytes; 0 when unknown */
    uint64_t hash;        /* of the last state */
    Measures measures;
} BenchResult;

void bench_print_text(const BenchResult *result);
void bench_print_json(const BenchResult *result);
