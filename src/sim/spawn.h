/* Makes the state that a level starts in. */
#pragma once
#include "sim/state.h"

void spawn_level(World *world, uint32_t seed);
