/* Hens who have come to rest on one crumb step aside, so that each can be seen. */
#pragma once
#include "sim/state.h"

/* One tick of a follower's walk to the spot that her index gives her. Her cursor stays put. */
void spreading_step(World *world, MemberId hen, int32_t index);

void spreading_test_footing(World *world, MemberId hen);

/* One who stands aside moves with her platform, or goes back to the trail if her floor goes. */
static inline void spreading_keep_footing(World *world, MemberId hen) {
    Gait gait = (Gait)world->hens.gait[hen];
    if (world->layout.changeable && (gait == GAIT_SPREADING || gait == GAIT_ASIDE)) {
        spreading_test_footing(world, hen);
    }
}
