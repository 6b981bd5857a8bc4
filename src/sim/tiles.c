#include "sim/tiles.h"

static Tile first_tile(const World *world, int32_t column, int32_t row) {
    const Level *level = world->level;
    if (column < 0 || column >= level->width || row < 0 || row >= level->height) {
        return level_tile(level, column, row);
    }
    return (Tile)world->layout.tiles[row * level->width + column];
}

Tile world_tile(const World *world, int32_t column, int32_t row) {
    Tile tile = first_tile(world, column, row);
    if (tile < TILE_CORN) {
        return tile;
    }
    int32_t cell = row * world->level->width + column;
    return world->cleared_cells[cell / 8] & 1U << cell % 8 ? TILE_AIR : tile;
}

static inline bool include(const World *world, Cells cells, TileSet tiles,
                           Tile (*tile_at)(const World *, int32_t, int32_t)) {
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            if (tiles & 1U << tile_at(world, column, row)) {
                return true;
            }
        }
    }
    return false;
}

bool tiles_include(const World *world, Cells cells, TileSet tiles) {
    return include(world, cells, tiles, world_tile);
}

bool tiles_ever_include(const World *world, Cells cells, TileSet tiles) {
    return include(world, cells, tiles, first_tile);
}

void tile_set_gone(World *world, int32_t column, int32_t row, bool gone) {
    int32_t cell = row * world->level->width + column;
    uint8_t *bits = &world->cleared_cells[cell / 8];
    *bits = (uint8_t)(gone ? *bits | 1U << cell % 8 : *bits & ~(1U << cell % 8));
}
