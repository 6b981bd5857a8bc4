/* How much room the level leaves around a hen, for drawing her away from her true place. */
#pragma once
#include "pecking/sim/level.h"
#include "pecking/view/geometry.h"
#include <math.h>

static inline int32_t cell_at(float units) {
    return (int32_t)floorf(units / TILE_UNITS);
}

/* How far she may shift each way. Both are 0 or more. */
typedef struct {
    float left, right;
} Leeway;

/* Up to a wall, and no further than `reach`. */
Leeway room_between_walls(const Level *level, Vec2 feet, float reach);
/* The same, but also stopping where the floor ends or turns dangerous. */
Leeway room_on_floor(const Level *level, Vec2 feet, float reach);
/* How far she may rise before her head meets a ceiling, up to `reach`. */
float room_overhead(const Level *level, Vec2 feet, float reach);
/* How far her feet are above a floor, or `reach` when none is nearer. */
float room_underfoot(const Level *level, Vec2 feet, float reach);
/* How high the solid ground that holds this place rises above it, up to `reach`. */
float wall_height(const Level *level, Vec2 place, float reach);

bool room_is_clear(const Level *level, Vec2 feet);
/* The part of an offset that she can cover, going sideways and then up. */
Vec2 room_confine(const Level *level, Vec2 feet, Vec2 offset);
/* Spreads `side`, from -1 to 1, over this width: about her where it fits, else pushed aside. */
float leeway_spread(Leeway leeway, float width, float side);
