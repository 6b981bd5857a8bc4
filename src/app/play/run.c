#include "app/play/run.h"
#include "app/files/load.h"
#include "pecking/sim/observe.h"

bool run_open(Run *run, const RunOptions *options) {
    /* Both files are read whatever happens, so that one try shows the problems of both. */
    *run = (Run){.level = load_level(options->level), .replay_path = options->replay};
    run->replay = options->replay ? load_replay(options->replay) : NULL;
    if (run->level && run->replay) {
        Level *arena = run->level;
        run->level = level_for_replay(arena, run->replay, run->replay_path);
        level_destroy(arena);
    }
    if (!run->level || (options->replay && !run->replay)) {
        run_close(run);
        return false;
    }
    run->playback = playback_start(run->replay);
    run->world =
        world_create(run->level, options->has_seed ? options->seed : run->playback.replay->seed);
    if (!run->world) {
        fprintf(stderr, "%s: not enough memory to play this level\n", options->level);
        run_close(run);
        return false;
    }
    int32_t usual_ticks = run->replay ? run->playback.length : RUN_DEFAULT_TICKS;
    run->last_tick = options->ticks >= 0 ? options->ticks : usual_ticks;
    warn_if_replay_differs(&run->playback, run->world, run->replay_path);
    return true;
}

void run_close(Run *run) {
    if (run->world) {
        world_destroy(run->world);
    }
    replay_destroy(run->replay);
    level_destroy(run->level);
    *run = (Run){0};
}

bool run_is_over(const Run *run) {
    Status status = world_info(run->world).status;
    bool will_retry = status == STATUS_LOST && run->level->mode == MODE_RESCUE &&
                      playback_retry_ahead(&run->playback);
    return run->playback.tick >= run->last_tick || (status != STATUS_PLAYING && !will_retry);
}

Input run_step(Run *run) {
    Inputs inputs = playback_next_together(&run->playback);
    world_step_together(run->world, inputs);
    warn_if_replay_differs(&run->playback, run->world, run->replay_path);
    return inputs.of[0];
}
