#include "sim/hive/spreading.h"
#include "sim/hive/line.h"
#include "sim/hive/rider.h"
#include "sim/terrain.h"

/* Steps of the golden ratio keep any run of neighbours well apart. */
static int32_t offset_for(int32_t index) {
    uint32_t fraction = (uint32_t)(index + 1) * 0x9E3779B9U >> 16;
    return (int32_t)(fraction * (2 * SPREAD_REACH) >> 16) - SPREAD_REACH;
}

/* She stays on her crumb's own platform, and out of doorways. */
static bool may_step(const World *world, Point from, int32_t to_x, DeviceId platform) {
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
    int32_t offset = offset_for(index);
    /* At a ledge or a wall all go the same way, or half of them would pile up against it. */
    if (!may_step(world, crumb, crumb.x + offset, platform)) {
        offset = -offset;
    }
    /* One who is still riding has not been moved with her platform in this tick. */
    Point feet = world->hens.gait[hen] == GAIT_RIDING ? crumb : world->hens.feet[hen];
    int32_t x = approach(feet.x, crumb.x + offset, SPREAD_SPEED);
    bool walks = x != feet.x && may_step(world, feet, x, platform);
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
