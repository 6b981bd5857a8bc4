/* Puts hens at their team's starts: all of them when a round begins, and any one who falls. */
#pragma once
#include "sim/state.h"

/* At load. */
void muster_list_starts(World *world);
/* In a cleared state. */
void muster_teams(World *world);
void muster_return(World *world, MemberId hen, Hazard cause);
