/* All that is alive in a scene: a rescue's flock and foes, or a brawl's two teams. */
#pragma once
#include "view/actors/actors.h"
#include "view/brawl/melee.h"
#include "view/foes/foes.h"

/* Either the first two are NULL, or the last is. */
typedef struct {
    Actors *actors;
    Foes *foes;
    Melee *melee;
} Life;

/* False on failure, with the cause in SDL_GetError. Free it either way. */
bool life_load(Life *life, Canvas *canvas, Font *font, const World *world, Viewpoint viewpoint);
void life_free(Life *life);

void life_tick(Life *life, Viewpoint viewpoint);
/* A brawl has no rewind. */
void life_rewound(Life *life, Viewpoint viewpoint);

/* As actors_looming; 0 in a brawl. */
float life_looming(const Life *life);

/* Its layers, from back to front. Each draws in the canvas's current world space. */
void life_draw_homes(Life *life, float blend);
void life_draw_bosses(Life *life, float blend);
void life_draw_crowd(Life *life, float blend);
void life_draw_leaders(Life *life, float blend);
void life_draw_flocks_aim(Life *life, float blend);
void life_draw_players(Life *life, float blend);
/* This one may leave the canvas in screen space. */
void life_draw_markers(Life *life, Viewpoint viewpoint, float blend);
