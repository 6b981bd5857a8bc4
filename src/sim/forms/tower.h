/* The tower. The leader rides on top and hens hop in at the bottom, lifting the stack, so no hop
 * is long and the line's order runs from top to base. It collides as one box, a hen wide. */
#pragma once
#include "sim/state.h"

static inline bool tower_is_allowed(const World *world) {
    return (world->level->forms & 1U << FORM_TOWER) != 0;
}

static inline bool tower_is_rising(const Flock *flock) {
    return flock->form == FORM_TOWER && !flock->tower.lowering;
}

/* Starts, calls off or refuses the tower. A press in the air is kept for a landing just after. */
void tower_toggle_if_told(World *world, Flock *flock);

/* One tick of the base and the leader, then one of the followers. */
void tower_walk(World *world, Flock *flock);
void tower_move_followers(World *world, Flock *flock);

/* Ends the tower, if there is one, at once. Its column becomes trail and the body moves to its
 * top, so the hens unspool from it like a rope. */
void tower_topple(World *world, Flock *flock);

/* How many followers, from the first, stand in the tower, and in how many rows. */
int32_t tower_stacked(const World *world, const Flock *flock);
int32_t tower_rows(const Flock *flock, int32_t stacked);
