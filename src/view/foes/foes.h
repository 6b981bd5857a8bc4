/* The foes in a scene, with their homes, the hens they carry, and the peck's reticule. */
#pragma once
#include "pecking/sim/world.h"
#include "pecking/view/canvas.h"

typedef struct Foes Foes;

/* Canvas and world must outlive it. NULL on failure, with the cause in SDL_GetError. */
Foes *foes_create(Canvas *canvas, const World *world);
void foes_destroy(Foes *foes);

/* Call once after each world_step, also when the world is won and no longer changes. */
void foes_tick(Foes *foes);
/* Call in its place after each rewind_back. */
void foes_rewound(Foes *foes);

/* These draw in the canvas's current world space: blend 0 is the older tick, 1 the newer. */
void foes_draw_homes(const Foes *foes);
/* Those who fly belong in front of the crowd. The machine and any wreck belong behind it. */
void foes_draw_bosses(const Foes *foes, bool flying, float blend);
void foes_draw_bodies(const Foes *foes, float blend);
/* Warnings, stars and sparks, which no hen should hide. */
void foes_draw_marks(const Foes *foes, float blend);
void foes_draw_reticule(const Foes *foes, float blend);
