/* A brawl on a bare floor, for tests of what is shown about one. */
#pragma once
#include "pecking/sim/brawl.h"

/* `players` has a digit for each player's team, such as "001"; they count toward the sizes. The
 * teams start near enough to fight at once, or else with a wall between that keeps them apart. */
Level *bout_level(int32_t suns, int32_t moons, const char *players, bool walled);
/* A world that has been played to its bell, for world_finish. */
World *bout_played(Level *level, int32_t ticks);
