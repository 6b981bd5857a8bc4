/* Hens who have come to rest on one crumb step aside, so that each can be seen. */
#pragma once
#include "sim/state.h"

/* One tick of a follower's walk to the spot that her index gives her. Her cursor stays put. */
void spreading_step(World *world, MemberId hen, int32_t index);
/* Those who stand aside move with their platform, or go back to the trail if their floor goes. */
void spreading_keep_footing(World *world, const Flock *flock);
