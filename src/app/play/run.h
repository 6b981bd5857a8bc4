/* A level played from a replay with no window, as `sim` and `shot` do. */
#pragma once
#include "pecking/formats/replay.h"

enum { RUN_DEFAULT_TICKS = 10 * TICKS_PER_SECOND };

typedef struct {
    const char *level;
    const char *replay; /* or NULL, to hold nothing */
    int32_t ticks;      /* -1 for the replay's length, or RUN_DEFAULT_TICKS without one */
    bool has_seed;      /* else the replay's seed, or DEFAULT_SEED without one */
    uint32_t seed;
} RunOptions;

typedef struct {
    Level *level;
    World *world;
    Replay *replay; /* or NULL */
    const char *replay_path;
    Playback playback;
    int32_t last_tick;
} Run;

/* Prints the files' problems to standard error. After false there is nothing to close. */
bool run_open(Run *run, const RunOptions *options);
void run_close(Run *run);

/* Won, lost with no retry ahead, a brawl that is over, or out of ticks. */
bool run_is_over(const Run *run);
/* Plays one tick and returns the first player's input. Warns on standard error if it is not as
 * recorded. */
Input run_step(Run *run);
