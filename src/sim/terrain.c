#include "sim/terrain.h"
#include "sim/layout.h"

/* For asking what is under a hen's middle. */
static const Hull middle = {1, HEN_HEIGHT, HAZARD_NONE};

Hazard terrain_hazard(const World *world, Point feet, int32_t lift) {
    if (feet.y > world->level->height * TILE + PIT_DEPTH) {
        return HAZARD_PIT;
    }
    /* Shrinking her box is the same as shrinking each hazard in its cell. */
    Hull hull = hull_lifted(lift);
    hull.half_width -= HAZARD_INSET;
    Cells cells = terrain_cells(feet, hull);
    cells.bottom = cell_of(feet.y - 1 - WATER_DEPTH_SAFE);
    if (tiles_include(world, cells, 1 << TILE_WATER)) {
        return HAZARD_WATER;
    }
    cells.bottom = cell_of(feet.y - 1 - (TILE - SPIKES_HEIGHT));
    return tiles_include(world, cells, 1 << TILE_SPIKES) ? HAZARD_SPIKES : HAZARD_NONE;
}

bool terrain_has_room(const World *world, Point feet, int32_t lift) {
    return terrain_is_clear(world, feet, hull_lifted(lift)) &&
           terrain_hazard(world, feet, lift) == HAZARD_NONE;
}

/* The highest platform across from these feet whose top is from `top` to `bottom`. */
static DeviceId platform_between(const World *world, int32_t x, Hull hull, int32_t top,
                                 int32_t bottom) {
    DeviceId highest = NO_DEVICE;
    Numbers near = world->layout.has_platforms ? platforms_near(world, x) : (Numbers){NULL, 0};
    for (int32_t i = 0; i < near.count; i++) {
        const Device *platform = &world->devices[near.items[i]];
        if (platform->at.y >= top && platform->at.y <= bottom &&
            x + hull.half_width > platform->at.x &&
            x - hull.half_width < platform->at.x + device_entity(world, platform)->size * TILE) {
            highest = near.items[i];
            bottom = platform->at.y - 1;
        }
    }
    return highest;
}

static bool is_floor(const World *world, Cells row, Hull hull) {
    return tiles_include(world, row,
                         hull.stands_on == HAZARD_WATER ? FLOORS | 1 << TILE_WATER : FLOORS) ||
           (hull.stands_on == HAZARD_SPIKES &&
            tiles_include(world, cells_in_row(row, row.top - 1), 1 << TILE_SPIKES));
}

static bool has_tile_floor(const World *world, Point feet, Hull hull) {
    return feet.y % TILE == 0 && is_floor(world, terrain_cells_below(feet, hull), hull);
}

bool terrain_has_floor(const World *world, Point feet, Hull hull) {
    return has_tile_floor(world, feet, hull) ||
           platform_between(world, feet.x, hull, feet.y, feet.y) != NO_DEVICE;
}

bool terrain_is_safe_ground(const World *world, Point feet) {
    return terrain_has_floor(world, feet, HEN_HULL) &&
           terrain_hazard(world, feet, 0) == HAZARD_NONE;
}

bool terrain_is_lasting_ground(const World *world, Point feet) {
    return terrain_is_safe_ground(world, feet) &&
           !tiles_include(world, terrain_cells_below(feet, HEN_HULL), 1 << TILE_CRUMBLING);
}

bool terrain_is_firm_ground(const World *world, Point feet) {
    return feet.y % TILE == 0 && terrain_hazard(world, feet, 0) == HAZARD_NONE &&
           tiles_include(world, terrain_cells_below(feet, middle), FLOORS & ~CHANGEABLE_WALLS) &&
           !tiles_ever_include(world, terrain_cells(feet, HEN_HULL),
                               1 << TILE_DOOR | 1 << TILE_CRUMBLING);
}

bool terrain_is_safe_drop(const World *world, Point feet, int32_t depth) {
    for (int32_t limit = feet.y + depth; feet.y <= limit;) {
        if (terrain_hazard(world, feet, 0) != HAZARD_NONE) {
            return false;
        }
        if (terrain_has_floor(world, feet, HEN_HULL)) {
            /* A platform may be gone by the time she gets there. */
            return feet.y == limit - depth || has_tile_floor(world, feet, HEN_HULL);
        }
        feet.y = terrain_move_down(world, feet, HEN_HULL, TILE / 2);
    }
    return false;
}

DeviceId terrain_platform_under(const World *world, Point feet, Hull hull) {
    DeviceId platform = platform_between(world, feet.x, middle, feet.y, feet.y);
    if (platform != NO_DEVICE || !world->layout.has_platforms ||
        has_tile_floor(world, feet, hull)) {
        return platform;
    }
    return platform_between(world, feet.x, hull, feet.y, feet.y);
}

int32_t terrain_scoop(const World *world, Point feet, Hull hull) {
    const int32_t fastest = LEVEL_MAX_PLATFORM_SPEED / FACTOR_ONE * TILE / TICKS_PER_SECOND + 1;
    Hull caught = has_tile_floor(world, feet, hull) ? middle : hull;
    const Device *platform =
        &world->devices[platform_between(world, feet.x, caught, feet.y - fastest, feet.y - 1)];
    Point top = {feet.x, platform->at.y};
    bool rose_past = platform != &world->devices[NO_DEVICE] && top.y - platform->moved.y >= feet.y;
    return rose_past && terrain_is_clear(world, top, hull) ? top.y : feet.y;
}

bool terrain_allows_step(const World *world, Point from, int32_t to_x, int32_t lift) {
    Point to = {to_x, from.y};
    /* One who already hangs on by a toe may still walk back. */
    bool keeps_footing =
        terrain_has_floor(world, to, middle) ||
        (!terrain_has_floor(world, from, middle) && terrain_has_floor(world, to, HEN_HULL));
    return keeps_footing && terrain_has_room(world, to, lift);
}

int32_t terrain_move_across(const World *world, Point feet, Hull hull, int32_t distance) {
    Cells from = terrain_cells(feet, hull);
    Cells to = terrain_cells((Point){feet.x + distance, feet.y}, hull);
    for (int32_t column = from.right + 1; column <= to.right; column++) {
        if (tiles_include(world, (Cells){column, from.top, column, from.bottom}, WALLS)) {
            return column * TILE - hull.half_width;
        }
    }
    for (int32_t column = from.left - 1; column >= to.left; column--) {
        if (tiles_include(world, (Cells){column, from.top, column, from.bottom}, WALLS)) {
            return (column + 1) * TILE + hull.half_width;
        }
    }
    return feet.x + distance;
}

int32_t terrain_move_up(const World *world, Point feet, Hull hull, int32_t distance) {
    Cells from = terrain_cells(feet, hull);
    for (int32_t row = from.top - 1; row >= cell_of(feet.y - distance - hull.height); row--) {
        if (tiles_include(world, cells_in_row(from, row), WALLS)) {
            return (row + 1) * TILE + hull.height;
        }
    }
    return feet.y - distance;
}

int32_t terrain_move_down(const World *world, Point feet, Hull hull, int32_t distance) {
    DeviceId platform = platform_between(world, feet.x, hull, feet.y, feet.y + distance);
    int32_t lowest = platform != NO_DEVICE ? world->devices[platform].at.y : feet.y + distance;
    Cells from = terrain_cells(feet, hull);
    for (int32_t row = from.bottom + 1; row * TILE <= lowest; row++) {
        if (is_floor(world, cells_in_row(from, row), hull)) {
            return row * TILE;
        }
    }
    return lowest;
}

bool terrain_carry(const World *world, Point *feet, Hull hull, DeviceId platform) {
    Point move = world->devices[platform].moved;
    feet->x = terrain_move_across(world, *feet, hull, move.x);
    if (move.y >= 0) {
        feet->y = terrain_move_down(world, *feet, hull, move.y);
        return true;
    }
    /* 0, then a pixel to each side, then two. */
    for (int32_t aside = 0; aside <= CRUSH_ESCAPE; aside = aside > 0 ? -aside : PIXEL - aside) {
        Point raised = {terrain_move_across(world, *feet, hull, aside), feet->y + move.y};
        if (terrain_is_clear(world, raised, hull)) {
            *feet = raised;
            return true;
        }
    }
    return false;
}

Point terrain_flutter(const World *world, Point from, Point to, int32_t speed) {
    Point at = from;
    at.x = terrain_move_across(world, at, HEN_HULL, clamp(to.x - at.x, -speed, speed));
    Point moved = {at.x, approach(at.y, to.y, speed)};
    if (terrain_is_clear(world, moved, HEN_HULL)) {
        return moved;
    }
    at.y = moved.y < at.y ? terrain_move_up(world, at, HEN_HULL, at.y - moved.y)
                          : terrain_move_down(world, at, HEN_HULL, moved.y - at.y);
    return at;
}

bool terrain_in_reach(const World *world, Point from, Point to) {
    /* Every step that moves gets nearer, so this ends. */
    while (!same_point(from, to)) {
        Point next = terrain_flutter(world, from, to, FLUTTER_SPEED);
        if (same_point(next, from)) {
            return false;
        }
        from = next;
    }
    return true;
}
