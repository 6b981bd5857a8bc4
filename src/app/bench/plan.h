/* From `bench`'s options to what it will do. */
#pragma once
#include "app/bench/measure.h"
#include "app/commands.h"

/* False when it has said what is wrong with the options. */
bool bench_plan(const BenchOptions *options, BenchPlan *plan);

/* The hens of a scene. */
int32_t bench_members(const BenchOptions *options);
