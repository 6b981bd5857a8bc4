/* The level's tiles as they are now: corn is eaten, blocks are broken, doors open and shut. */
#pragma once
#include "sim/state.h"

/* A box of cells, ends included. */
typedef struct {
    int32_t left, top, right, bottom;
} Cells;

static inline Cells cells_in_row(Cells cells, int32_t row) {
    return (Cells){cells.left, row, cells.right, row};
}

static inline bool cells_meet(Cells a, Cells b) {
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/* A bit 1 << Tile for each kind. */
typedef uint32_t TileSet;
enum {
    CHANGEABLE_WALLS = 1 << TILE_CRACKED | 1 << TILE_STONE | 1 << TILE_CRUMBLING | 1 << TILE_DOOR,
    WALLS = 1 << TILE_SOLID | CHANGEABLE_WALLS,
    FLOORS = 1 << TILE_ONE_WAY | WALLS,
};

/* The slow way to the two answers below, for cells that reach outside the level. */
bool tiles_at_edge_include(const World *world, Cells cells, TileSet tiles, bool ever);

static inline bool tile_is_gone(const World *world, uint32_t cell) {
    return (world->cleared_cells[cell / 8] >> cell % 8 & 1) != 0;
}

static inline bool tiles_search(const World *world, Cells cells, TileSet tiles, bool ever) {
    const Level *level = world->level;
    if (cells.left < 0 || cells.top < 0 || cells.right >= level->width ||
        cells.bottom >= level->height) {
        return tiles_at_edge_include(world, cells, tiles, ever);
    }
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            uint32_t cell = (uint32_t)(row * level->width + column);
            unsigned tile = world->layout.tiles[cell];
            if (tiles >> tile & 1 && (ever || tile < TILE_CORN || !tile_is_gone(world, cell))) {
                return true;
            }
        }
    }
    return false;
}

/* Whether any of the cells holds one of these tiles now. Air cannot be asked for. */
static inline bool tiles_include(const World *world, Cells cells, TileSet tiles) {
    return tiles_search(world, cells, tiles, false);
}

/* The same for when the level starts, with every door shut. */
static inline bool tiles_ever_include(const World *world, Cells cells, TileSet tiles) {
    return tiles_search(world, cells, tiles, true);
}

/* Takes a changeable tile away, or puts it back. Those asleep on it must be unsettled too. */
void tile_set_gone(World *world, int32_t column, int32_t row, bool gone);

/* Takes and counts the first corn in the cells, and says where it stood. False if there is none. */
bool tiles_take_corn(World *world, Cells cells, Point *at);
