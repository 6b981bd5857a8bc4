#include "sim/hive/spreading.h"
#include "sim/hive/rider.h"
#include "sim/terrain.h"

/* Steps of the golden ratio keep any run of neighbours well apart. */
static int32_t offset_for(int32_t index) {
    uint32_t fraction = (uint32_t)(index + 1) * 0x9E3779B9U >> 16;
    return (int32_t)(fraction * (2 * SPREAD_REACH) >> 16) - SPREAD_REACH;
}

void spreading_step(World *world, MemberId hen, int32_t index) {
    if (world->hens.gait[hen] == GAIT_ASIDE) {
        return;
    }
    const Level *level = world->level;
    Point crumb = trail_point(&world->trails[world->hens.trail[hen]], world->hens.cursor[hen]);
    int32_t offset = offset_for(index);
    /* At a ledge or a wall all go the same way, or half of them would pile up against it. */
    if (!terrain_allows_step(level, crumb, crumb.x + offset, 0)) {
        offset = -offset;
    }
    Point feet = world->hens.feet[hen];
    int32_t x = approach(feet.x, crumb.x + offset, SPREAD_SPEED);
    bool walks = x != feet.x && terrain_allows_step(level, feet, x, 0);
    if (walks) {
        rider_place(world, hen, (Point){x, feet.y});
    }
    world->hens.gait[hen] = walks ? GAIT_SPREADING : GAIT_ASIDE;
}
