/* The records that leaders lead with: a body, a trail and a line. */
#pragma once
#include "sim/state.h"

/* Chains every flock up as unused, in a cleared state. */
void flocks_reset(World *world);

/* A flock with a new trail, still without its leader. NO_FLOCK when all are in use. */
FlockId flock_open(World *world, Point feet);
/* Its leader and followers must be gone, and its trail closed. */
void flock_close(World *world, Flock *flock);

/* Not in a brawl, where each hen has a body of her own. */
static inline bool flock_has_trail(const Flock *flock) {
    return flock->trail != NO_TRAIL;
}

static inline Trail *flock_trail(const World *world, const Flock *flock) {
    return &world->trails[flock->trail];
}

static inline bool flock_is_hijacked(const Flock *flock) {
    return flock->hijack_ticks > 0 || flock->perch != NO_DEVICE;
}

/* A hijacked or regrouping leader takes no orders and recruits nobody. */
static inline bool flock_is_listening(const Flock *flock) {
    return !flock_is_hijacked(flock) && flock->regroup_ticks == 0;
}

/* Starts the no-jump timer, unless it is running or a jump is waiting: along a row of sleepers
 * it would otherwise start again for ever. */
void flock_settle(Flock *flock);

/* Where a newcomer gets on the trail: a crumb laid where the flock's body is now. */
Cursor flock_boarding_crumb(World *world, Flock *flock);

/* Makes the leader a rider of her own trail, as she must be before she follows or sleeps.
 * Returns the crumb on which the flock stood. */
Cursor flock_dismount(World *world, Flock *flock);
