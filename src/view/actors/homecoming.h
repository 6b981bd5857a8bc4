/* After a win the simulation stands still. Shown, the followers stream into the coop, nearest
 * first, while their leaders cheer them in. */
#pragma once
#include "view/actors/cast.h"

/* Moves the awake hens of the cast, in place of the world. */
void homecoming_tick(Cast *cast);
