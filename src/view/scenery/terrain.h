/* A level's tiles and all that grows on them, drawn in the canvas's current world space.
 * Only cells in or near the view are visited, and decoration is rolled afresh for each. */
#pragma once
#include "pecking/sim/world.h"
#include "view/scenery/blocks.h"
#include "view/scenery/kit.h"
#include "view/scenery/land.h"

typedef struct {
    Canvas *canvas;
    const World *world;
    const ThemeArt *art;
    uint32_t salt;
    Land land;
    Blocks blocks;
    float wind; /* as in a Breeze */
    SpriteId soil, wall, grass, plank, post, brace, spikes, wave, foam, corn, glow;
    SpriteId soil_facing, cave_facing; /* or NO_SPRITE */
    Kit props, cave_props, plants, cave_plants, shore_plants, water_plants, hanging, cave_hanging,
        buried, treasures, cave_marks;
} Terrain;

/* False when out of memory. A missing sprite fails the canvas. Free it in either case. */
bool terrain_load(Terrain *terrain, Canvas *canvas, const World *world, uint32_t salt);
void terrain_free(Terrain *terrain);

/* Call once after each step of the clock. */
void terrain_tick(Terrain *terrain, Clock clock, float wind);

/* The height below which soil and cave walls fill the view. */
float terrain_covers_from(const Terrain *terrain);

/* The passes, in order. Things go after the first, and actors before the last. */
void terrain_draw_behind(const Terrain *terrain, float seconds);
void terrain_draw_ground(const Terrain *terrain, float seconds);
void terrain_draw_corn_and_spikes(const Terrain *terrain, float seconds);
void terrain_draw_water(const Terrain *terrain, float seconds);
