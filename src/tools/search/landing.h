/* A guess at how a jump will end, so that a search can put off those that look hopeless. */
#pragma once
#include "pecking/sim/observe.h"

/* Whether a floor, or a platform that keeps its course, lies within the rest of this leader's arc
 * if she does not turn back. Walls on the way, wind and springs are left out. */
bool landing_is_in_sight(const World *world, FlockInfo flock);
