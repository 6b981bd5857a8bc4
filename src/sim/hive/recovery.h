/* A leader's slip costs one hen, not the line: the rest ride back to safe ground and start anew. */
#pragma once
#include "sim/state.h"

/* The heir leads the flock already, and is still on the old trail. With HAZARD_NONE nobody was
 * lost: a form has come apart over a hazard, and the heir is the leader herself. */
void recovery_begin(World *world, Flock *flock, Hazard cause);
/* The same, to given ground: they ride to `exit` and flutter from there. */
void recovery_begin_at(World *world, Flock *flock, Cursor exit, Point safe);

/* Moves the heir, in place of her body, while the flock regroups. */
void recovery_step(World *world, Flock *flock);
