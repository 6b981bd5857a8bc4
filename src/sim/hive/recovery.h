/* A leader's slip costs one hen, not the line: the rest ride back to safe ground and start anew. */
#pragma once
#include "sim/state.h"

typedef enum { HAVEN_ANY, HAVEN_OFF_PLATFORMS } Haven;

/* A lift that has crushed one leader would crush the next. */
static inline Haven haven_after(Hazard cause) {
    return cause == HAZARD_CRUSHED ? HAVEN_OFF_PLATFORMS : HAVEN_ANY;
}

/* The heir leads the flock already, and is still on the old trail. When nobody was lost, as when a
 * form has come apart over a hazard, the heir is the leader herself. */
void recovery_begin(World *world, Flock *flock, Haven haven);
/* The same, to given ground: they ride to `exit` and flutter from there. */
void recovery_begin_at(World *world, Flock *flock, Cursor exit, Point safe);

/* Moves the heir, in place of her body, while the flock regroups. */
void recovery_step(World *world, Flock *flock);
