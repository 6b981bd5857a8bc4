/* `bench`: times the real simulation, and on request its drawing, on a generated course. */
#include "app/commands.h"
#include "app/offscreen.h"
#include "pecking/sim/observe.h"
#include "pecking/tools/parade.h"
#include <stdio.h>
#include <stdlib.h>

enum { TICKS = 1200, TICKS_PER_FRAME = 20, FRAMES = TICKS / TICKS_PER_FRAME };
enum { FRAME_WIDTH = 1280, FRAME_HEIGHT = 720 };

typedef struct {
    double ticks[TICKS], frames[FRAMES]; /* milliseconds */
} Timings;

static double milliseconds_since(Uint64 start) {
    return (double)(SDL_GetPerformanceCounter() - start) * 1000 /
           (double)SDL_GetPerformanceFrequency();
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double percentile(double *times, size_t count, size_t percent) {
    qsort(times, count, sizeof *times, by_value);
    return times[(count - 1) * percent / 100];
}

static bool draw_frame(const Offscreen *offscreen) {
    if (!canvas_begin_frame(offscreen->canvas)) {
        return false;
    }
    scene_draw(offscreen->scene, 1);
    canvas_end_frame(offscreen->canvas);
    return SDL_RenderFlush(offscreen->renderer) == 0;
}

/* `offscreen` is NULL when nothing is drawn. False when drawing fails. */
static bool time_run(World *world, const Offscreen *offscreen, Timings *timings) {
    for (int32_t tick = 0; tick < TICKS; tick++) {
        Input input = parade_input(world);
        Uint64 start = SDL_GetPerformanceCounter();
        world_step(world, input);
        timings->ticks[tick] = milliseconds_since(start);
        if (!offscreen) {
            continue;
        }
        start = SDL_GetPerformanceCounter();
        scene_tick(offscreen->scene, input);
        if (tick % TICKS_PER_FRAME == 0) {
            if (!draw_frame(offscreen)) {
                return false;
            }
            timings->frames[tick / TICKS_PER_FRAME] = milliseconds_since(start);
        }
    }
    return true;
}

static void print_result(const BenchOptions *options, Timings *timings) {
    double median = percentile(timings->ticks, TICKS, 50);
    double slow = percentile(timings->ticks, TICKS, 99);
    if (options->json) {
        printf("{\"scene\": \"line\", \"members\": %d, \"ticks\": %d, \"tick_ms\": %.5f, "
               "\"tick_p99_ms\": %.5f",
               (int)options->members, TICKS, median, slow);
    } else {
        printf("%d hens in one line, %d ticks: median %.3f ms a tick, 99th percentile %.3f ms",
               (int)options->members, TICKS, median, slow);
    }
    if (options->draw) {
        double frame = percentile(timings->frames, FRAMES, 50);
        printf(options->json ? ", \"frame_ms\": %.3f" : "; median %.1f ms a frame", frame);
    }
    puts(options->json ? "}" : "");
}

static ExitCode fail(const char *cause) {
    fprintf(stderr, "pecking-order bench: %s\n", cause);
    return EXIT_BAD_FILE;
}

static ExitCode bench_world(const BenchOptions *options, World *world) {
    Offscreen offscreen;
    if (options->draw && !offscreen_open(&offscreen, world, FRAME_WIDTH, FRAME_HEIGHT)) {
        return fail(SDL_GetError());
    }
    Timings timings;
    ExitCode code = EXIT_DONE;
    if (!time_run(world, options->draw ? &offscreen : NULL, &timings)) {
        code = fail(SDL_GetError());
    } else if (!parade_went_well(world)) {
        code = fail("the hens did not all make the run, so its times mean nothing");
    } else {
        print_result(options, &timings);
    }
    if (options->draw) {
        offscreen_close(&offscreen);
    }
    return code;
}

ExitCode command_bench(const BenchOptions *options) {
    if (options->scene && SDL_strcasecmp(options->scene, "line") != 0) {
        fprintf(stderr, "pecking-order bench: --scene: \"%s\" is not supported yet; try \"line\"\n",
                options->scene);
        return EXIT_BAD_USAGE;
    }
    Level *level = parade_level(options->members);
    World *world = level ? world_create(level, 1) : NULL;
    ExitCode code = world ? bench_world(options, world) : fail("out of memory");
    world_destroy(world);
    level_destroy(level);
    return code;
}
