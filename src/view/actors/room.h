/* How much room the world leaves around a hen, for drawing her away from her true place. */
#pragma once
#include "pecking/sim/world.h"
#include "pecking/view/geometry.h"
#include <math.h>

static inline int32_t cell_at(float units) {
    return (int32_t)floorf(units / TILE_UNITS);
}

/* The top of a moving platform. */
typedef struct {
    int32_t entity;
    float left, right, top;
} Deck;

/* Walls, shut doors and floors, with the platforms where they were at the last survey. */
typedef struct {
    const World *world;
    Deck *decks; /* from left to right */
    int32_t deck_count;
    float widest_deck;
} Room;

/* The world must outlive it. False when out of memory; free it either way. */
bool room_init(Room *room, const World *world);
void room_free(Room *room);
/* Call whenever the world has changed. */
void room_survey(Room *room);

/* How far she may shift each way. Both are 0 or more. */
typedef struct {
    float left, right;
} Leeway;

/* Up to a wall, and no further than `reach`. */
Leeway room_between_walls(const Room *room, Vec2 feet, float reach);
/* The same, but also stopping where the floor ends or turns dangerous. */
Leeway room_on_floor(const Room *room, Vec2 feet, float reach);
/* How far she may rise before her head meets a ceiling, up to `reach`. */
float room_overhead(const Room *room, Vec2 feet, float reach);
/* How far her feet are above a floor, or `reach` when none is nearer. */
float room_underfoot(const Room *room, Vec2 feet, float reach);
/* How high the solid ground that holds this place rises above it, up to `reach`. */
float wall_height(const Room *room, Vec2 place, float reach);

bool room_is_clear(const Room *room, Vec2 feet);
/* The part of an offset that she can cover, going sideways and then up. */
Vec2 room_confine(const Room *room, Vec2 feet, Vec2 offset);
/* Spreads `side`, from -1 to 1, over this width: about her where it fits, else pushed aside. */
float leeway_spread(Leeway leeway, float width, float side);
