/* A scene's own time, in ticks. It runs on after a win and backward in a rewind, so whatever is
 * drawn from it, or from the age of a Stamp, plays in reverse with no code of its own. */
#pragma once
#include "view/actors/motion.h"

typedef struct {
    int32_t before, now;
} Clock;

/* When something happened. Zeroed, it never did. */
typedef struct {
    int32_t tick;
    bool happened;
} Stamp;

static inline float clock_ticks(Clock clock, float blend) {
    return mix((float)clock.before, (float)clock.now, blend);
}

static inline float clock_seconds(Clock clock, float blend) {
    return clock_ticks(clock, blend) / TICKS_PER_SECOND;
}

static inline Stamp stamp_now(Clock clock) {
    return (Stamp){clock.before, true};
}

/* The stamp, unless the clock has gone back past it. */
static inline Stamp stamp_kept(Stamp stamp, Clock clock) {
    return stamp.tick < clock.now ? stamp : (Stamp){0};
}

/* How far an animation of this length has got at that tick: 1 if it is over, or never began. */
static inline float stamp_progress(Stamp stamp, float ticks, int length) {
    return stamp.happened ? clamped((ticks - (float)stamp.tick) / (float)length, 0, 1) : 1;
}
