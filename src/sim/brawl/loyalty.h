/* Whom each hen follows. Favourites form trees: they never loop, and never leave the team. */
#pragma once
#include "sim/state.h"

/* Changes only her own loyalty. Once it has run out, her Doings hold her choice. */
void loyalty_appraise(const World *world, MemberId hen);

/* NO_MEMBER makes her a leader. Does nothing if the favourite follows her, however distantly. */
void loyalty_pledge(World *world, MemberId hen, MemberId favourite);

/* Once a tick, last: frees those whose favourite has been captured, then sends the hive's events
 * so that the root of each tree is the leader of all in it. */
void loyalty_regroup(World *world);
