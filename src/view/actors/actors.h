/* Everything in a scene that is alive: hens, firefly, owlets, and the dust they kick up. */
#pragma once
#include "pecking/sim/world.h"
#include "pecking/view/text.h"

typedef struct Actors Actors;

/* Canvas, font and world must outlive it. NULL on failure, with the cause in SDL_GetError. */
Actors *actors_create(Canvas *canvas, Font *font, const World *world, Viewpoint viewpoint);
void actors_destroy(Actors *actors);

/* Says where the camera is. In a level of many hens, those far from it are then not followed. */
void actors_watch(Actors *actors, Viewpoint viewpoint);
/* The hens of the largest flood by the firefly, for the camera to make room for. */
float actors_looming(const Actors *actors);

/* Call once after each world_step, also when the world is won and no longer changes. */
void actors_tick(Actors *actors);

/* Call in its place after the world has gone back. */
void actors_rewound(Actors *actors);

/* Draws in the canvas's current world space: blend 0 is the older tick, 1 the newer. */
void actors_draw(Actors *actors, float blend);
/* The same in three layers, for things to stand between. The first belongs behind the ground, and
 * the last has the firefly too. */
void actors_draw_floods(Actors *actors, float blend);
void actors_draw_crowd(Actors *actors, float blend);
void actors_draw_leaders(Actors *actors, float blend);
