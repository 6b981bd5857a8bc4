/* Plays a run to its end with a clock on each tick, and on request on its drawing. */
#pragma once
#include "app/bench/times.h"
#include "app/play/run.h"
#include "pecking/tools/bench_scenes.h"

enum { BENCH_FRAME_WIDTH = 1280, BENCH_FRAME_HEIGHT = 720 };

typedef struct {
    const BenchScene *scene; /* which plays; NULL leaves that to the run's replay */
    BenchClock clock;
    int32_t ticks_per_frame; /* 0 draws nothing */
    bool low_detail;
} BenchPlan;

typedef struct {
    Summary tick; /* world_step alone */
    /* The view's and the HUD's work for one tick, and the drawing of both. */
    Summary frame;
    double first_frame;  /* before the first tick, and in no summary: it rasterises the art */
    int32_t late_frames; /* those that, with their tick, took over a sixtieth of a second */
    BenchLog log;
} Measures;

/* After false the cause is in SDL_GetError. */
bool measure_run(Run *run, const BenchPlan *plan, Measures *measures);
