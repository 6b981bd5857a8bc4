/* A leader's slip costs one hen, not the line: the rest ride back to safe ground and start anew. */
#pragma once
#include "sim/state.h"

/* The heir leads the flock already, and is still on the old trail. */
void recovery_begin(World *world, Flock *flock);

/* Moves the heir, in place of her body, while the flock regroups. */
void recovery_step(World *world, Flock *flock);
