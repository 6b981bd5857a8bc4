/* What a flock touches on its way: corn, owlets, grain, checkpoints, the coop and devices. */
#pragma once
#include "sim/state.h"

/* The leader touches things with her whole form. */
void things_touch(World *world, Flock *flock);
/* The firefly touches only owlets. */
void things_touch_by_firefly(World *world);
