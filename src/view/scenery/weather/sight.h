/* Where things can be seen from in fog or at night: the firefly, or in a brawl each player's hen.
 */
#pragma once
#include "pecking/sim/world.h"
#include "pecking/view/canvas.h"

typedef struct {
    Vec2 at;
    float open; /* from 0 to 1. It closes while its player has no hen */
    float sag;  /* how far below it the view is centred, to show the feet of a tall form */
} Eye;

typedef struct {
    Eye eyes[MAX_PLAYERS];
    float reach; /* in units: the last limit that there was */
} Sight;

Sight sight_at_start(const World *world);
/* Call once after each step of the world. */
void sight_tick(Sight *sight, const World *world);
Sight sight_between(const Sight *before, const Sight *now, float blend);

/* From 1 while anybody plays to 0 for a round that is only watched, and so hides little. */
float sight_strictness(const Sight *sight);
/* What an eye sees, as a white lamp. Core and reach are given as shares of the limit of sight. */
Lamp sight_lamp(const Sight *sight, int eye, float core, float reach);
