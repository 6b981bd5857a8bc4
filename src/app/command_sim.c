#include "app/commands.h"
#include "app/play/run.h"
#include "app/shell/thread_crew.h"
#include "pecking/formats/report.h"

/* False when the run should end early. A failed write is for command_line_run to report. */
static bool report(const Run *run, const SimOptions *options) {
    if (!report_print(run->world, options->members, stdout)) {
        fprintf(stderr, "%s: not enough memory for the report\n", options->level);
        return false;
    }
    return !ferror(stdout);
}

static bool play_out(Run *run, const SimOptions *options) {
    while (!run_is_over(run)) {
        run_step(run);
        bool due = options->every > 0 && run->playback.tick % options->every == 0;
        if (due && !run_is_over(run) && !report(run, options)) {
            return false;
        }
    }
    return report(run, options);
}

/* With no crew the result is the same. */
static bool play_out_with_crew(Run *run, const SimOptions *options) {
    Crew *crew = options->threads > 1 ? thread_crew_create(options->threads, NO_DEADLINE) : NULL;
    world_lend_crew(run->world, crew);
    bool reported = play_out(run, options);
    world_lend_crew(run->world, NULL);
    thread_crew_destroy(crew);
    return reported;
}

ExitCode command_sim(const SimOptions *options) {
    RunOptions wanted = {.level = options->level,
                         .replay = options->replay,
                         .ticks = options->ticks,
                         .has_seed = options->seed >= 0,
                         .seed = (uint32_t)options->seed};
    Run run;
    if (!run_open(&run, &wanted)) {
        return EXIT_BAD_FILE;
    }
    bool reported = play_out_with_crew(&run, options);
    run_close(&run);
    return reported ? EXIT_DONE : EXIT_BAD_FILE;
}
