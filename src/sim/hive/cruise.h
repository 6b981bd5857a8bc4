/* Moves every line's followers, in two passes. Nearly all of a long line only cruise: they ride
 * their own trail, which changes nothing but themselves, so any thread may move them in
 * any order. The stragglers may touch what others share, so they follow in line order, by tail.h.
 */
#pragma once
#include "sim/state.h"

/* For all flocks, once the leaders have moved. */
void cruise_all_lines(World *world);
/* Then for each flock that is a line. */
void cruise_bring_stragglers(World *world, const Flock *flock);

/* The length of scratch.has_cruised. */
int32_t cruise_most_squads(Capacity capacity);
