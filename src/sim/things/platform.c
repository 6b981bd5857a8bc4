/* A platform goes in a straight line between its home and its far end, through anything. None can
 * be used up: left to itself, each comes back to where the flock can board it. */
#include "sim/hive/hive_mind.h"
#include "sim/hive/sleepers.h"
#include "sim/things/devices.h"

static Point home_of(const Entity *entity) {
    return (Point){entity->x * TILE, entity->y * TILE};
}

static Point far_end_of(const Entity *entity) {
    return (Point){entity->to_x * TILE, entity->to_y * TILE};
}

void platform_place(World *world, Device *platform) {
    const Entity *entity = device_entity(world, platform);
    platform->at = home_of(entity);
    platform->way = distance_between(home_of(entity), far_end_of(entity));
    platform->heading = 1;
}

static int32_t shuttle(Device *platform) {
    if (platform->progress == (platform->heading > 0 ? platform->way : 0)) {
        platform->heading = -platform->heading;
        platform->timer = PLATFORM_PAUSE_TICKS;
    }
    return platform->timer == 0 ? platform->heading : 0;
}

/* Right sends a lift away from home too, so that one who only knows left and right can drive it. */
static int32_t steered(const Entity *entity, Point steering) {
    int32_t across = sign(entity->to_x - entity->x);
    return sign(steering.x * (across != 0 ? across : 1) +
                steering.y * sign(entity->to_y - entity->y));
}

static int32_t toward_the_flock(const World *world, const Device *platform) {
    const Entity *entity = device_entity(world, platform);
    MemberId focus = hive_mind(world)->focus;
    if (focus == NO_MEMBER) {
        return 0;
    }
    Point middle = {world->hens.feet[focus].x - entity->size * TILE / 2, world->hens.feet[focus].y};
    return distance_squared(middle, far_end_of(entity)) < distance_squared(middle, home_of(entity))
               ? 1
               : -1;
}

/* 1 toward the far end, -1 toward home, 0 to stay. */
static int32_t direction_of(const World *world, Device *platform, Signal signal) {
    if (signal.sat_on) {
        return steered(device_entity(world, platform), signal.steering);
    }
    if (signal.held) {
        return 1;
    }
    if (signal.latched || (!signal.has_plate && !signal.has_perch)) {
        return shuttle(platform);
    }
    if (signal.has_plate) {
        return -1;
    }
    bool is_abandoned =
        platform->partner != NO_DEVICE && platform->unridden_ticks == PLATFORM_ABANDONED_TICKS;
    return is_abandoned ? toward_the_flock(world, platform) : 0;
}

static Point place_on_way(const Entity *entity, const Device *platform) {
    Point way = offset_between(home_of(entity), far_end_of(entity));
    return moved_by(home_of(entity), (Point){scaled(way.x, platform->progress, platform->way),
                                             scaled(way.y, platform->progress, platform->way)});
}

void platform_step(World *world, Device *platform, Signal signal) {
    const Entity *entity = device_entity(world, platform);
    if (platform->way == 0) {
        return;
    }
    int32_t speed = entity->speed * TILE / FACTOR_ONE / TICKS_PER_SECOND;
    int32_t step = speed * direction_of(world, platform, signal);
    platform->progress = clamp(platform->progress + step, 0, platform->way);
    platform->unridden_ticks = least(platform->unridden_ticks + 1, PLATFORM_ABANDONED_TICKS);

    Point to = place_on_way(entity, platform);
    DeviceId id = device_id(world, platform);
    platform->active = !same_point(to, platform->at);
    int32_t heaps = platform->active ? sleepers_find_aboard(world, id) : 0;
    platform->moved = offset_between(platform->at, to);
    platform->at = to;
    sleepers_carry(world, id, heaps);
    if (platform->partner != NO_DEVICE) {
        Device *perch = &world->devices[platform->partner];
        perch->moved = platform->moved;
        perch->at = moved_by(perch->at, platform->moved);
    }
}
