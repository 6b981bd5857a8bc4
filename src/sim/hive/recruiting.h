/* A sleeper or another leader in a leader's control box joins her, but never through a wall. */
#pragma once
#include "sim/state.h"

/* Wherever she is; a leader brings her line. */
void recruit_hen(World *world, Flock *flock, MemberId hen);

void recruit_sleepers(World *world, Flock *flock);

/* Of two leaders who meet, one absorbs the other: the one who is not hijacked, else the focus,
 * else the larger flock, else the lower id. */
void recruit_leaders(World *world);
