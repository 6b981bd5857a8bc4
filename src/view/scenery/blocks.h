/* The tiles that can go: cracked blocks, stone blocks and crumbling floors. */
#pragma once
#include "pecking/sim/world.h"
#include "view/scenery/clock.h"
#include "view/scenery/land.h"
#include "view/scenery/theme.h"

enum { BLOCKS_MAX_CHANGES = 64 };

/* A crumbling floor has gone or come back. */
typedef struct {
    SDL_Point cell;
    Stamp when;
    bool returned;
} FloorChange;

typedef struct {
    Canvas *canvas;
    const World *world;
    SpriteId cracked, stone, crumbling, ghost, grit;
    SDL_Color mortar;
    FloorChange changes[BLOCKS_MAX_CHANGES]; /* a ring */
    int next_change;
} Blocks;

/* A missing sprite fails the canvas. */
void blocks_load(Blocks *blocks, Canvas *canvas, const World *world);
/* Call once after each step of the clock. */
void blocks_tick(Blocks *blocks, Clock clock);

/* Both draw in the canvas's current world space. Mortar goes behind the soil, and fills the chinks
 * that round corners leave. */
void blocks_draw_mortar(const Blocks *blocks, CellRange cells);
void blocks_draw(const Blocks *blocks, CellRange cells, float seconds);
