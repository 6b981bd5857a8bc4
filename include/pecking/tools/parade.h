/* The benchmark's workload: one flock running over steps, gaps, platforms and hazards. */
#pragma once
#include "pecking/sim/world.h"

/* Long enough for a minute of running. NULL when out of memory. */
Level *parade_level(int32_t members);

/* Runs right, and jumps at each obstacle. */
Input parade_input(const World *world);

/* Whether every hen is still in the flock, and has kept up three quarters of a run's pace. */
bool parade_went_well(const World *world);
