/* `bench`: times the real simulation, and on request its drawing, on a generated course. */
#include "app/commands.h"
#include "app/offscreen.h"
#include "app/thread_crew.h"
#include "pecking/tools/bench_scenes.h"
#include <stdio.h>
#include <stdlib.h>

enum { TICKS = BENCH_TICKS, TICKS_PER_FRAME = 20, FRAMES = TICKS / TICKS_PER_FRAME };
enum { FRAME_WIDTH = 1280, FRAME_HEIGHT = 720 };

typedef struct {
    double ticks[TICKS], frames[FRAMES]; /* milliseconds */
    BenchLog log;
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
static bool time_run(const BenchScene *workload, World *world, const Offscreen *offscreen,
                     Timings *timings) {
    for (int32_t tick = 0; tick < TICKS; tick++) {
        Input input = workload->input(world);
        Uint64 start = SDL_GetPerformanceCounter();
        world_step(world, input);
        timings->ticks[tick] = milliseconds_since(start);
        bench_log_tick(&timings->log, world);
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

static void print_result(const BenchOptions *options, const BenchScene *workload,
                         Timings *timings) {
    double median = percentile(timings->ticks, TICKS, 50);
    double slow = percentile(timings->ticks, TICKS, 99);
    if (options->json) {
        printf("{\"scene\": \"%s\", \"members\": %d, \"ticks\": %d, \"tick_ms\": %.5f, "
               "\"tick_p99_ms\": %.5f",
               workload->name, (int)options->members, TICKS, median, slow);
    } else {
        printf("%d hens %s, %d ticks: median %.3f ms a tick, 99th percentile %.3f ms",
               (int)options->members, workload->described, TICKS, median, slow);
    }
    printf(options->json ? ", \"tick_max_ms\": %.5f" : ", slowest %.3f ms",
           percentile(timings->ticks, TICKS, 100));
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

static ExitCode bench_world(const BenchOptions *options, const BenchScene *workload, World *world) {
    Offscreen offscreen;
    if (options->draw && !offscreen_open(&offscreen, world, FRAME_WIDTH, FRAME_HEIGHT)) {
        return fail(SDL_GetError());
    }
    Timings timings = {0};
    ExitCode code = EXIT_DONE;
    if (!time_run(workload, world, options->draw ? &offscreen : NULL, &timings)) {
        code = fail(SDL_GetError());
    } else if (workload->fault(world, &timings.log)) {
        code = fail(workload->fault(world, &timings.log));
    } else {
        print_result(options, workload, &timings);
    }
    if (options->draw) {
        offscreen_close(&offscreen);
    }
    return code;
}

/* NULL when it has said what is wrong with the options. */
static const BenchScene *workload_for(const BenchOptions *options) {
    const BenchScene *const *scene = bench_scenes;
    while (*scene && options->scene && SDL_strcasecmp(options->scene, (*scene)->name) != 0) {
        scene++;
    }
    const BenchScene *workload = *scene;
    if (!workload) {
        fprintf(stderr, "pecking-order bench: --scene: unknown \"%s\"; try \"line\" or \"brawl\"\n",
                options->scene);
        return NULL;
    }
    if (options->members < workload->fewest || options->members > workload->most) {
        fprintf(stderr, "pecking-order bench: --members: the scene \"%s\" takes from %d to %d\n",
                workload->name, (int)workload->fewest, (int)workload->most);
        return NULL;
    }
    return workload;
}

ExitCode command_bench(const BenchOptions *options) {
    const BenchScene *workload = workload_for(options);
    if (!workload) {
        return EXIT_BAD_USAGE;
    }
    Level *level = workload->level(options->members);
    World *world = level ? world_create(level, 1) : NULL;
    Crew *crew = thread_crew_create(options->threads, NO_DEADLINE);
    if (world) {
        world_lend_crew(world, crew);
    }
    ExitCode code = world && crew ? bench_world(options, workload, world) : fail("out of memory");
    world_destroy(world);
    thread_crew_destroy(crew);
    level_destroy(level);
    return code;
}
