#include "sim/terrain.h"
#include "pecking/sim/tuning.h"
#include "sim/arithmetic.h"

Cells terrain_cells(Point feet, int32_t lift) {
    return (Cells){
        .left = cell_of(feet.x - HEN_HALF_WIDTH),
        .top = cell_of(feet.y - lift - HEN_HEIGHT),
        .right = cell_of(feet.x + HEN_HALF_WIDTH - 1),
        .bottom = cell_of(feet.y - 1),
    };
}

static bool any_tile_is(const Level *level, Cells cells, Tile tile) {
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            if (level_tile(level, column, row) == tile) {
                return true;
            }
        }
    }
    return false;
}

static Cells in_row(Cells cells, int32_t row) {
    return (Cells){cells.left, row, cells.right, row};
}

static bool is_floor(const Level *level, Cells cells) {
    return any_tile_is(level, cells, TILE_SOLID) || any_tile_is(level, cells, TILE_ONE_WAY);
}

bool terrain_is_clear(const Level *level, Point feet, int32_t lift) {
    return !any_tile_is(level, terrain_cells(feet, lift), TILE_SOLID);
}

Hazard terrain_hazard(const Level *level, Point feet, int32_t lift) {
    if (feet.y > level->height * TILE + PIT_DEPTH) {
        return HAZARD_PIT;
    }
    /* Shrinking her box is the same as shrinking each hazard in its cell. */
    Cells cells = terrain_cells(feet, lift);
    cells.left = cell_of(feet.x - HEN_HALF_WIDTH + HAZARD_INSET);
    cells.right = cell_of(feet.x + HEN_HALF_WIDTH - HAZARD_INSET - 1);
    cells.bottom = cell_of(feet.y - 1 - WATER_DEPTH_SAFE);
    if (any_tile_is(level, cells, TILE_WATER)) {
        return HAZARD_WATER;
    }
    cells.bottom = cell_of(feet.y - 1 - (TILE - SPIKES_HEIGHT));
    return any_tile_is(level, cells, TILE_SPIKES) ? HAZARD_SPIKES : HAZARD_NONE;
}

bool terrain_has_room(const Level *level, Point feet, int32_t lift) {
    return terrain_is_clear(level, feet, lift) && terrain_hazard(level, feet, lift) == HAZARD_NONE;
}

bool terrain_has_floor(const Level *level, Point feet) {
    return feet.y % TILE == 0 && is_floor(level, in_row(terrain_cells(feet, 0), cell_of(feet.y)));
}

bool terrain_has_solid_floor(const Level *level, Point feet) {
    return !terrain_is_clear(level, (Point){feet.x, feet.y + 1}, 0);
}

bool terrain_is_safe_ground(const Level *level, Point feet) {
    return terrain_has_floor(level, feet) && terrain_hazard(level, feet, 0) == HAZARD_NONE;
}

static bool is_over_floor(const Level *level, Point feet) {
    int32_t column = cell_of(feet.x);
    int32_t row = cell_of(feet.y);
    return is_floor(level, (Cells){column, row, column, row});
}

bool terrain_allows_step(const Level *level, Point from, int32_t to_x, int32_t lift) {
    Point to = {to_x, from.y};
    /* One who already hangs on by a toe may still walk back. */
    bool keeps_footing =
        is_over_floor(level, to) || (!is_over_floor(level, from) && terrain_has_floor(level, to));
    return keeps_footing && terrain_has_room(level, to, lift);
}

int32_t terrain_move_across(const Level *level, Point feet, int32_t distance) {
    Cells from = terrain_cells(feet, 0);
    Cells to = terrain_cells((Point){feet.x + distance, feet.y}, 0);
    for (int32_t column = from.right + 1; column <= to.right; column++) {
        if (any_tile_is(level, (Cells){column, from.top, column, from.bottom}, TILE_SOLID)) {
            return column * TILE - HEN_HALF_WIDTH;
        }
    }
    for (int32_t column = from.left - 1; column >= to.left; column--) {
        if (any_tile_is(level, (Cells){column, from.top, column, from.bottom}, TILE_SOLID)) {
            return (column + 1) * TILE + HEN_HALF_WIDTH;
        }
    }
    return feet.x + distance;
}

int32_t terrain_move_up(const Level *level, Point feet, int32_t distance) {
    Cells from = terrain_cells(feet, 0);
    for (int32_t row = from.top - 1; row >= terrain_cells(feet, distance).top; row--) {
        if (any_tile_is(level, in_row(from, row), TILE_SOLID)) {
            return (row + 1) * TILE + HEN_HEIGHT;
        }
    }
    return feet.y - distance;
}

int32_t terrain_move_down(const Level *level, Point feet, int32_t distance) {
    Cells from = terrain_cells(feet, 0);
    for (int32_t row = from.bottom + 1; row * TILE <= feet.y + distance; row++) {
        if (is_floor(level, in_row(from, row))) {
            return row * TILE;
        }
    }
    return feet.y + distance;
}

Point terrain_flutter(const Level *level, Point from, Point to) {
    Point at = from;
    at.x = terrain_move_across(level, at, clamp(to.x - at.x, -FLUTTER_SPEED, FLUTTER_SPEED));
    Point moved = {at.x, approach(at.y, to.y, FLUTTER_SPEED)};
    if (terrain_is_clear(level, moved, 0)) {
        return moved;
    }
    at.y = moved.y < at.y ? terrain_move_up(level, at, at.y - moved.y)
                          : terrain_move_down(level, at, moved.y - at.y);
    return at;
}

bool terrain_in_reach(const Level *level, Point from, Point to) {
    /* Every step that moves gets nearer, so this ends. */
    while (!same_point(from, to)) {
        Point next = terrain_flutter(level, from, to);
        if (same_point(next, from)) {
            return false;
        }
        from = next;
    }
    return true;
}
