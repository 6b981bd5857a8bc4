/* The entities that stand still: coops, checkpoints, signs and grain. */
#pragma once
#include "pecking/sim/world.h"
#include "pecking/view/text.h"
#include "view/scenery/bubble.h"

typedef struct {
    Canvas *canvas;
    Font *font;
    const World *world;
    SpriteId coop, plaque, flagpole, flag, flag_furled, sign, grain, glow;

    const Entity **by_column; /* sorted, so that those in view are found by halving */
    int32_t count;

    Point hoisting_at; /* the checkpoint touched last */
    int32_t hoisting_ticks;
    Bubble bubble;
    const Entity *reading;   /* the sign whose bubble is open, opening or closing; or NULL */
    float open_before, open; /* how far open, from 0 to 1 */
} Things;

/* False when out of memory. A missing sprite fails the canvas. Free it in either case. */
bool things_load(Things *things, Canvas *canvas, Font *font, const World *world);
void things_free(Things *things);

/* Call once after each world_step. */
void things_tick(Things *things);

/* Adds the lamps of the coop and the checkpoints in view, for as many as there is room. */
void things_light(const Things *things, Lighting *lighting);
/* Draws in the canvas's current world space. */
void things_draw(const Things *things, float seconds, float blend);
/* Draws in screen space, so that a sign reads the same at any zoom. */
void things_draw_bubble(const Things *things, Viewpoint viewpoint, float blend);
