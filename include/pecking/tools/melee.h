/* The benchmark's brawl: a row of like yards with steps, gaps, platforms, spikes and corn. Each has
 * a hundred hens, so the ground grows with the crowd. */
#pragma once
#include "pecking/sim/world.h"

/* Fewer might all be on one team before the run is over. */
enum { MELEE_FEWEST = 20 };

/* From MELEE_FEWEST to BRAWL_MAX_HENS, in two equal teams, with no player. NULL when out of memory.
 */
Level *melee_level(int32_t members);

/* Whether the round is still on with every hen in it, and they have eaten, fought and grouped. */
bool melee_went_well(const World *world);
