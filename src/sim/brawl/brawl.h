/* A brawl's life, for world.c. */
#pragma once
#include "sim/state.h"

/* At load, after the layout. False when out of memory. */
bool brawl_prepare(World *world);
/* In a cleared state. */
void brawl_begin(World *world);
void brawl_step(World *world, Inputs inputs);
