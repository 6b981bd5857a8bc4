/* A run as its inputs, with the hashes that tell whether playing it again went the same way. */
#pragma once
#include "pecking/sim/input.h"
#include "pecking/sim/units.h"
#include <stdbool.h>

enum { REPLAY_MAX_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND };

typedef struct {
    int32_t ticks;
    Input input;
} HeldInput;

typedef struct {
    int32_t tick;
    uint64_t hash; /* world_hash after that many ticks */
} HashCheck;

typedef struct {
    uint32_t seed;
    HeldInput *inputs;
    int32_t input_count;
    /* Only a recording has the rest. */
    int32_t rules_version; /* 0 when not recorded */
    bool has_level_hash;
    uint64_t level_hash;
    HashCheck *checks; /* in order of tick */
    int32_t check_count;
} Replay;
