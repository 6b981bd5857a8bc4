/* The owlets' tail: each flies after the one before it, and the first after the firefly. */
#pragma once
#include "sim/state.h"

void owlets_add(World *world, Point feet);
void owlets_move(World *world);
