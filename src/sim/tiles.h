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

/* Whether any of the cells holds one of these tiles: now, or when the level starts. */
bool tiles_include(const World *world, Cells cells, TileSet tiles);
bool tiles_ever_include(const World *world, Cells cells, TileSet tiles);

/* Takes a changeable tile away, or puts it back. Those asleep on it must be unsettled too. */
void tile_set_gone(World *world, int32_t column, int32_t row, bool gone);
