/* Who is in a doorway or a hole. Neither ever closes on someone who could not get out. */
#pragma once
#include "sim/tiles.h"

/* A leader with her form, a sleeper or a foe. */
bool occupants_hold_open(World *world, Cells cells);
/* A follower, or an heir on her way. They can ride out of a shut door, but not out of a floor. */
bool occupants_include_follower(const World *world, Cells cells);
