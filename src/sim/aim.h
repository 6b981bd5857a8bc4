/* The reticule and the peck. Both are the focus leader's. A target is picked only on look input, or
 * when there is none that she can still reach, so letting go of the aim is the lock. */
#pragma once
#include "sim/state.h"

Aim aim_ahead(int32_t facing);
Point aim_point(const Aim *aim, Point feet);
/* Moves the aim point. True if there was look input. */
bool aim_look(Aim *aim, Input input, int32_t direction);

/* How much of a full charge so many ticks are, up to FACTOR_ONE. */
static inline int32_t peck_strength(int32_t charge_ticks) {
    return charge_ticks * FACTOR_ONE / PECK_CHARGE_TICKS;
}

/* One more tick of a hen's charge. */
void peck_charge(World *world, MemberId hen, int32_t *charge_ticks);

/* After everyone has moved, so that a target is always one that is valid now. */
void aim_step(World *world, Input input);

/* -1 or 1 while this flock's leader is lunging, else 0. */
int32_t aim_lunge_direction(const World *world, const Flock *flock);
