/* The firefly and the owlets, as they are shown. */
#pragma once
#include "pecking/sim/world.h"
#include "pecking/view/figures.h"
#include "view/actors/actor.h"
#include "view/actors/particles.h"
#include "view/actors/room.h"

typedef struct {
    Vec2 before, at;
} Flight;

typedef struct {
    const World *world;
    Flight firefly;
    float firefly_facing;
    /* A form that carries the leader has a place of its own for the firefly. */
    Vec2 by_form;
    float formed;   /* from 0 to 1: how far it keeps to that place */
    Flight *owlets; /* those who follow */
    int32_t owlet_count;
} Fliers;

/* The world must outlive it. False when out of memory; free it either way. */
bool fliers_init(Fliers *fliers, const World *world);
void fliers_free(Fliers *fliers);

/* Call once after each world_step. The firefly leaves a trail of sparks. `focus` is its leader, or
 * NULL. */
void fliers_tick(Fliers *fliers, const Actor *focus, Particles *particles, int32_t tick);
/* Call in its place after the world has gone back. */
void fliers_rewound(Fliers *fliers, const Actor *focus);

void fliers_draw_idle_owlets(const Fliers *fliers, const Room *room, const Figures *figures,
                             float seconds);
void fliers_draw_following_owlets(const Fliers *fliers, const Figures *figures, float blend,
                                  float seconds);
Placement fliers_place_firefly(const Fliers *fliers, const Canvas *canvas, float blend,
                               float seconds);
