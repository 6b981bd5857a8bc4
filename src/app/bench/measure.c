#include "app/bench/measure.h"
#include "app/files/load.h"
#include "app/shell/offscreen.h"
#include "pecking/view/hud.h"

typedef struct {
    Run *run;
    const BenchPlan *plan;
    Measures *measures;
    Times ticks, frames;
    Offscreen offscreen;
    Hud *hud;        /* NULL when nothing is drawn */
    double watching; /* the view's time for the ticks since the last frame */
} Sitting;

static bool draw_frame(const Sitting *sitting) {
    const Offscreen *offscreen = &sitting->offscreen;
    if (!canvas_begin_frame(offscreen->canvas)) {
        return false;
    }
    scene_draw(offscreen->scene, 1);
    hud_draw(sitting->hud, NULL, 1);
    return canvas_end_frame(offscreen->canvas) && SDL_RenderFlush(offscreen->renderer) == 0;
}

static bool open_view(Sitting *sitting) {
    Offscreen *offscreen = &sitting->offscreen;
    const World *world = sitting->run->world;
    double start = sitting->plan->clock();
    if (!offscreen_open(offscreen, world, BENCH_FRAME_WIDTH, BENCH_FRAME_HEIGHT)) {
        return false;
    }
    canvas_set_low_detail(offscreen->canvas, sitting->plan->low_detail);
    sitting->hud = hud_create(offscreen->canvas, offscreen->font, world, "");
    bool drawn = sitting->hud && draw_frame(sitting);
    sitting->measures->first_frame = sitting->plan->clock() - start;
    return drawn;
}

/* The view follows every tick, drawn or not, and a frame is charged the mean of that work. */
static bool watch_tick(Sitting *sitting, Input input, double tick_time) {
    const BenchPlan *plan = sitting->plan;
    double start = plan->clock();
    scene_tick(sitting->offscreen.scene, input);
    hud_tick(sitting->hud);
    double watched = plan->clock();
    sitting->watching += watched - start;
    int32_t undrawn = sitting->ticks.count - sitting->frames.count * plan->ticks_per_frame;
    if (undrawn < plan->ticks_per_frame && !run_is_over(sitting->run)) {
        return true;
    }
    bool drawn = draw_frame(sitting);
    double frame_time = plan->clock() - watched + sitting->watching / undrawn;
    times_add(&sitting->frames, frame_time);
    sitting->measures->late_frames += tick_time + frame_time > 1000.0 / TICKS_PER_SECOND;
    sitting->watching = 0;
    return drawn;
}

static bool play_tick(Sitting *sitting) {
    Run *run = sitting->run;
    const BenchPlan *plan = sitting->plan;
    Inputs inputs = playback_next_together(&run->playback);
    if (plan->scene) {
        inputs.of[0] = plan->scene->input(run->world);
    }
    double start = plan->clock();
    world_step_together(run->world, inputs);
    double tick_time = plan->clock() - start;
    times_add(&sitting->ticks, tick_time);
    bench_log_tick(&sitting->measures->log, run->world);
    warn_if_replay_differs(&run->playback, run->world, run->replay_path);
    return !sitting->hud || watch_tick(sitting, inputs.of[0], tick_time);
}

bool measure_run(Run *run, const BenchPlan *plan, Measures *measures) {
    *measures = (Measures){0};
    Sitting sitting = {.run = run, .plan = plan, .measures = measures};
    bool ok =
        times_open(&sitting.ticks, run->last_tick) && times_open(&sitting.frames, run->last_tick);
    if (!ok) {
        SDL_OutOfMemory();
    } else if (plan->ticks_per_frame > 0) {
        ok = open_view(&sitting);
    }
    while (ok && !run_is_over(run)) {
        ok = play_tick(&sitting);
    }
    measures->tick = times_summary(&sitting.ticks);
    measures->frame = times_summary(&sitting.frames);
    if (sitting.hud) {
        hud_destroy(sitting.hud);
    }
    offscreen_close(&sitting.offscreen);
    times_close(&sitting.frames);
    times_close(&sitting.ticks);
    return ok;
}
