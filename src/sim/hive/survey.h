/* Keeps trails true to a world that changes. Crumbs on a platform move with it, and each crumb near
 * a door, a block or a platform is classed anew: once a tick, and not once for every hen. */
#pragma once
#include "sim/state.h"

void trails_survey(World *world);
