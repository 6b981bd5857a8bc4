/* Decides what the screens' cues sound like. It plays nothing itself. */
#pragma once
#include "pecking/view/audio.h"
#include "view/audio/effects.h"

/* Starts as all zeros. */
typedef struct {
    int next_variant[CUE_COUNT];
    uint64_t rested_at[CUE_COUNT];
} Cues;

/* Its volume is 0 when the cue comes too soon after its last. */
typedef struct {
    Effect effect;
    Play play;
} Cued;

/* Goes round the cue's variants. The time is in milliseconds. */
Cued cues_next(Cues *cues, MenuCue cue, uint64_t now);
/* A short run climbs a variant at a time, and a long one spreads over them all. */
Cued cues_rising(Cues *cues, MenuCue cue, uint64_t now, int32_t nth, int32_t count);
