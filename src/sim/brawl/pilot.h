/* Turns a hen's goal into the orders that a player's keys would give: walk, wait, or leap. */
#pragma once
#include "sim/body.h"

/* She leaps from this near to the place where a leap starts. */
enum { TAKEOFF_SLACK = 3 * PIXEL / 2 };

/* Changes only her own mind. */
Orders pilot_steer(const World *world, MemberId hen);

/* From a leap's takeoff until she has landed. */
int32_t pilot_flight_direction(const Leap *leap, const Body *body);
