/* Notices each cob that grows or is taken in view. A tick lists only a few events of a kind, and a
 * wave has many more cobs than that. */
#pragma once
#include "view/actors/particles.h"

typedef struct {
    const World *world;
    bool *had_corn; /* for each cell of the level */
    SDL_Rect known; /* the cells of which that is true of the last tick */
} Harvest;

/* The world must outlive it. False when out of memory; free it either way. */
bool harvest_init(Harvest *harvest, const World *world);
void harvest_free(Harvest *harvest);

/* Call once after each world_step. */
void harvest_tick(Harvest *harvest, Box stage, Particles *particles);
/* For when everything has changed at once. */
void harvest_forget(Harvest *harvest);
