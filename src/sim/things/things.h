/* What a flock touches on its way: corn, owlets, grain, checkpoints and the coop. */
#pragma once
#include "sim/state.h"

/* Sorts the level's things by column, once, so that a leader looks only at those beside her. */
void things_index(World *world);

/* The leader touches things with her whole tower, if she has one. */
void things_touch(World *world, Flock *flock);
/* The firefly touches only owlets. */
void things_touch_by_firefly(World *world);
