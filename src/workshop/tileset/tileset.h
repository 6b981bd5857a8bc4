/* The Tiled tileset: a square for each kind of tile but air, then one for each type of entity. */
#pragma once
#include "pecking/formats/vocabulary.h"
#include <stdio.h>

/* Designers' maps hold these numbers, so there is room for both tables to grow at their ends. */
enum { TILESET_COLUMNS = 12, TILESET_ROWS = 3, SQUARE_PIXELS = 32 };
_Static_assert(TILE_KIND_COUNT - 1 <= TILESET_COLUMNS, "tiles have the first row");
_Static_assert(ENTITY_TYPE_COUNT <= TILESET_COLUMNS * (TILESET_ROWS - 1), "add a row");

static inline int square_of_tile(Tile tile) {
    return (int)tile - TILE_SOLID;
}

/* The team had its square before there were bosses, and keeps it. */
static inline int square_of_entity(EntityType type) {
    int place = type == ENTITY_TEAM ? ENTITY_AIRSHIP : (int)type + type_is_boss(type);
    return TILESET_COLUMNS + place;
}

/* A FilePrinter for the TSX file, given the name of its picture. */
void print_tileset(FILE *out, const void *picture_name);
/* After false the cause is in SDL_GetError. */
bool save_tileset_picture(const char *assets_folder, const char *path);
