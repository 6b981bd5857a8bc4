/* Small worlds for tests, drawn in text. */
#pragma once
#include "pecking/sim/world.h"

/* Rows use the level format's tiles, and these letters for entities standing in air:
 * L leader, h hen, w owlet, C coop, F checkpoint, g grain. Entities are listed in reading
 * order, leaders first. The list ends with NULL. */
Level *sketch_level(const char *const *rows);
#define SKETCH(...) sketch_level((const char *const[]){__VA_ARGS__, NULL})

/* Open ground, 200 by 30 cells, with the floor's top at MEADOW_FLOOR and a leader in column 40. */
enum { MEADOW_FLOOR = 26, MEADOW_START = 40 };
Level *meadow_level(int32_t followers);

/* Fills a box of cells, corners included. */
void level_paint(Level *level, int32_t left, int32_t top, int32_t right, int32_t bottom, Tile tile);
/* Appends an entity and returns it, for the caller to adjust before the next is added. */
Entity *level_add(Level *level, EntityType type, int32_t column, int32_t row, int32_t count);
/* These return the entity's number. A platform's ends are cells, and its speed tiles a second. */
int32_t level_add_plate(Level *level, int32_t column, int32_t row, int32_t hens, int32_t target);
int32_t level_add_door(Level *level, int32_t column, int32_t row, int32_t height, int32_t id);
int32_t level_add_platform(Level *level, Point from, Point to, int32_t width, int32_t speed);

/* A world that takes over the level; world_finish destroys both. */
World *world_begin(Level *level);
void world_finish(World *world);

void hold(World *world, unsigned buttons, int32_t ticks);
