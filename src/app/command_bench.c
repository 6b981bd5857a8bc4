/* `bench`: times the real simulation, and on request its drawing, in a scene or a level. */
#include "app/bench/peak_memory.h"
#include "app/bench/plan.h"
#include "app/bench/result.h"
#include "app/shell/thread_crew.h"
#include <SDL.h>

static ExitCode fail(const char *cause) {
    fprintf(stderr, "pecking-order bench: %s\n", cause);
    return EXIT_BAD_FILE;
}

/* As run_open. */
static bool open_scene(Run *run, const BenchScene *scene, int32_t members) {
    *run = (Run){
        .level = scene->level(members), .playback = playback_start(NULL), .last_tick = BENCH_TICKS};
    run->world = run->level ? world_create(run->level, DEFAULT_SEED) : NULL;
    if (!run->world) {
        run_close(run);
        fail("out of memory");
    }
    return run->world != NULL;
}

static ExitCode measure_and_print(Run *run, BenchResult *result, bool as_json) {
    if (run_is_over(run)) {
        fprintf(stderr, "%s: the replay is empty, so there is nothing to time\n", run->replay_path);
        return EXIT_BAD_FILE;
    }
    if (!measure_run(run, &result->plan, &result->measures)) {
        return fail(SDL_GetError());
    }
    const BenchScene *scene = result->plan.scene;
    const char *fault = scene ? scene->fault(run->world, &result->measures.log) : NULL;
    if (fault) {
        fprintf(stderr, "pecking-order bench: %s, so the times mean nothing\n", fault);
        return EXIT_BAD_FILE;
    }
    result->members = world_info(run->world).hens;
    result->hash = world_hash(run->world);
    result->peak_memory = peak_memory();
    (as_json ? bench_print_json : bench_print_text)(result);
    return EXIT_DONE;
}

ExitCode command_bench(const BenchOptions *options) {
    BenchResult result = {.threads = options->threads};
    if (!bench_plan(options, &result.plan)) {
        return EXIT_BAD_USAGE;
    }
    double start = result.plan.clock();
    Run run;
    if (!(options->level
              ? run_open(&run, &(RunOptions){options->level, options->replay, .ticks = -1})
              : open_scene(&run, result.plan.scene, bench_members(options)))) {
        return EXIT_BAD_FILE;
    }
    result.load = result.plan.clock() - start;
    Crew *crew = thread_crew_create(options->threads, NO_DEADLINE);
    world_lend_crew(run.world, crew);
    ExitCode code = crew ? measure_and_print(&run, &result, options->json) : fail("out of memory");
    run_close(&run);
    thread_crew_destroy(crew);
    return code;
}
