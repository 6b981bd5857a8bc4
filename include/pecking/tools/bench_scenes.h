/* The benchmark's scenes: each is a generated level, a player for it, and a check of the run. */
#pragma once
#include "pecking/sim/events.h"
#include "pecking/sim/observe.h"

enum { BENCH_TICKS = 1200, BENCH_SCENE_COUNT = 9 };

/* What a run has shown that its last state cannot. Starts zeroed. */
typedef struct {
    int32_t ticks_with[EVENT_KIND_COUNT];
    int32_t most_joined;         /* at once */
    int32_t carried[FORM_COUNT]; /* how far each form has gone with the whole flock in it */
    int32_t last_x;              /* of the first flock */
} BenchLog;

/* After each tick. */
void bench_log_tick(BenchLog *log, const World *world);

typedef struct {
    const char *name;
    const char *described;            /* follows "1000 hens" */
    int32_t fewest, most;             /* hens */
    Level *(*level)(int32_t members); /* NULL when out of memory */
    Input (*input)(const World *world);
    /* After BENCH_TICKS: what the hens failed to do, or NULL. */
    const char *(*fault)(const World *world, const BenchLog *log);
} BenchScene;

/* The default comes first. */
extern const BenchScene *const bench_scenes[BENCH_SCENE_COUNT];
