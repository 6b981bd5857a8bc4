#include "sim/hive/spreading.h"
#include "sim/hive/line.h"
#include "sim/hive/rider.h"
#include "sim/layout.h"
#include "sim/terrain.h"

/* To each side of a crumb: as far as a hen steps, and no farther than platforms_near sees. */
enum { FLOOR_COLUMNS = 2 };

/* Steps of the golden ratio keep any run of neighbours well apart. */
static int32_t offset_for(int32_t index) {
    uint32_t fraction = (uint32_t)(index + 1) * 0x9E3779B9U >> 16;
    return (int32_t)(fraction * (2 * SPREAD_REACH) >> 16) - SPREAD_REACH;
}

static bool is_plain_floor(const World *world, int32_t column, int32_t row) {
    const TileSet in_the_way = WALLS | 1 << TILE_WATER | 1 << TILE_SPIKES;
    Cells cell = {column, row, column, row};
    return !tiles_ever_include(world, cell, in_the_way) &&
           tiles_include(world, cells_in_row(cell, row + 1), FLOORS & ~(1U << TILE_DOOR));
}

/* Thousands may stand on one cell, and this answers for most of their steps. */
static Floor floor_around(World *world, Point crumb) {
    int32_t column = cell_of(crumb.x);
    int32_t row = cell_of(crumb.y - 1);
    Point asked_at = {feet_in_cell(column, row).x, crumb.y};
    Floor *floor = &world->scratch.floor;
    if (same_point(floor->asked_at, asked_at)) {
        return *floor;
    }
    int32_t left = column;
    int32_t end = column;
    if (crumb.y % TILE == 0 && !world->goes_one_by_one &&
        platforms_near(world, crumb.x).count == 0) {
        while (end - column <= FLOOR_COLUMNS && is_plain_floor(world, end, row)) {
            end++;
        }
        while (column - left < FLOOR_COLUMNS && is_plain_floor(world, left - 1, row)) {
            left--;
        }
    }
    *floor = (Floor){asked_at, left * TILE + HEN_HALF_WIDTH, end * TILE - HEN_HALF_WIDTH};
    return *floor;
}

/* She stays on her crumb's own platform, and out of doorways. */
static bool may_step(const World *world, Floor floor, Point from, int32_t to_x, DeviceId platform) {
    if (from.y == floor.asked_at.y && to_x >= floor.left && to_x <= floor.right &&
        platform == NO_DEVICE) {
        return true;
    }
    Point to = {to_x, from.y};
    Cells around = terrain_cells(to, HEN_HULL);
    around.bottom++;
    return terrain_allows_step(world, from, to_x, 0) &&
           !(world->layout.changeable && (terrain_platform_under(world, to, HEN_HULL) != platform ||
                                          tiles_ever_include(world, around, 1 << TILE_DOOR)));
}

void spreading_step(World *world, MemberId hen, int32_t index) {
    if (world->hens.gait[hen] == GAIT_ASIDE) {
        return;
    }
    const Trail *trail = &world->trails[world->hens.trail[hen]];
    Point crumb = trail_point(trail, world->hens.cursor[hen]);
    DeviceId platform = crumb_platform(trail, world->hens.cursor[hen]);
    Floor floor = floor_around(world, crumb);
    int32_t offset = offset_for(index);
    /* At a ledge or a wall all go the same way, or half of them would pile up against it. */
    if (!may_step(world, floor, crumb, crumb.x + offset, platform)) {
        offset = -offset;
    }
    /* One who is still riding has not been moved with her platform in this tick. */
    Point feet = world->hens.gait[hen] == GAIT_RIDING ? crumb : world->hens.feet[hen];
    int32_t x = approach(feet.x, crumb.x + offset, SPREAD_SPEED);
    bool walks = x != feet.x && may_step(world, floor, feet, x, platform);
    world->hens.feet[hen] = feet;
    if (walks) {
        rider_place(world, hen, (Point){x, feet.y});
    }
    world->hens.gait[hen] = walks ? GAIT_SPREADING : GAIT_ASIDE;
}

void spreading_test_footing(World *world, MemberId hen) {
    const Trail *trail = &world->trails[world->hens.trail[hen]];
    Cursor cursor = trail_keep_on(trail, world->hens.cursor[hen]);
    DeviceId platform = crumb_platform(trail, cursor);
    Point feet = moved_by(world->hens.feet[hen], world->devices[platform].moved);
    if (trail_can_rest(trail, cursor) && terrain_is_clear(world, feet, HEN_HULL) &&
        terrain_is_safe_ground(world, feet)) {
        world->hens.feet[hen] = feet;
    } else {
        world->hens.gait[hen] = GAIT_FLUTTERING;
    }
}
