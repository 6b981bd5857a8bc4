/* Everything in a brawl's scene that a rescue's lacks. It stands in for the actors and the foes. */
#pragma once
#include "pecking/sim/world.h"
#include "pecking/view/text.h"

typedef struct Melee Melee;

/* Canvas, font and world must outlive it. NULL on failure, with the cause in SDL_GetError. */
Melee *melee_create(Canvas *canvas, Font *font, const World *world, Viewpoint viewpoint);
void melee_destroy(Melee *melee);

/* Call once after each world_step, also when the round is over and no longer changes. */
void melee_tick(Melee *melee, Viewpoint viewpoint);

/* These draw in the canvas's current world space, which may be any part of the arena. */
void melee_draw_starts(Melee *melee, float blend);
void melee_draw_crowd(Melee *melee, float blend);
/* Nothing may hide these two. The first has the players' hens and reticules. */
void melee_draw_players(Melee *melee, float blend);
/* It leaves the canvas in screen space. */
void melee_draw_markers(Melee *melee, Viewpoint viewpoint, float blend);
