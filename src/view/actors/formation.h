/* How a form is shown. To add one, write a file in forms/ and list it in formation.c. */
#pragma once
#include "view/actors/layout.h"
#include "view/actors/particles.h"

typedef struct {
    const char *title;
    /* Moves on its own part of the bearing, after the rest. `ride` is how far a platform has
     * moved it. May be NULL. */
    void (*follow)(Bearing *bearing, const Room *room, const FlockInfo *flock, Vec2 ride);
    /* Fills a zeroed layout. The number of props must not depend on the bearing. */
    void (*lay_out)(Layout *layout, const Bearing *bearing);
    /* Throws off one tick's dust, spray or feathers. May be NULL. */
    void (*shed)(Particles *particles, const Bearing *bearing, int32_t tick);
} Formation;

/* The Line and the Tower have no `lay_out`: the simulation places their hens. */
const Formation *formation_of(Form form);

extern const Formation bridge_formation, ball_formation, kite_formation, giant_formation;
