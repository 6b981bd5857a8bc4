/* Turns a body's move in one tick into crumbs. */
#pragma once
#include "sim/body.h"

typedef struct {
    Point feet;
    bool on_ground; /* a hen could stand there: a form can also stand on water, spikes or air */
} Footing;

Footing footing_of(const World *world, const Body *body);

/* `before` is where her platform took her, or would have but for a wall. */
void footsteps_lay(World *world, const Flock *flock, Footing before, BodyStep step);
