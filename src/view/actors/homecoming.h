/* After a win the simulation stands still. Shown, the winning flock runs on along its own line
 * and into the coop, while its leader and every other flock cheer. */
#pragma once
#include "view/actors/cast.h"

/* Moves the hens of the cast, in place of the world. */
void homecoming_tick(Cast *cast);
