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
    bool is_gone =
        tile >= TILE_CORN && tile_is_gone(world, (uint32_t)(row * world->level->width + column));
    return is_gone ? TILE_AIR : tile;
}

bool tiles_at_edge_include(const World *world, Cells cells, TileSet tiles, bool ever) {
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            if (tiles >> (ever ? first_tile : world_tile)(world, column, row) & 1) {
                return true;
            }
        }
    }
    return false;
}

void tile_set_gone(World *world, int32_t column, int32_t row, bool gone) {
    int32_t cell = row * world->level->width + column;
    uint8_t *bits = &world->cleared_cells[cell / 8];
    *bits = (uint8_t)(gone ? *bits | 1U << cell % 8 : *bits & ~(1U << cell % 8));
}

bool tiles_take_corn(World *world, Cells cells, Point *at) {
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            if (world_tile(world, column, row) == TILE_CORN) {
                tile_set_gone(world, column, row, true);
                world->totals->corn++;
                *at = feet_in_cell(column, row);
                return true;
            }
        }
    }
    return false;
}
