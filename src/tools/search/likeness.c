#include "tools/search/likeness.h"
#include "pecking/sim/arithmetic.h"
#include "pecking/sim/surroundings.h"
#include "pecking/sim/tuning.h"
#include "tools/search/moves.h"

enum { NEAR = 8 * TILE, FOE_GRAIN = 2 * TILE };

/* The smallest differences of place and speed that count. */
typedef struct {
    int32_t place, across, up_or_down;
} Grain;

static const Grain grains[] = {
    [FORM_LINE] = {4 * PIXEL, RUN_SPEED / 2, 2 * PIXEL},
    [FORM_TOWER] = {4 * PIXEL, RUN_SPEED / 2, 2 * PIXEL},
    [FORM_BRIDGE] = {4 * PIXEL, RUN_SPEED / 2, 2 * PIXEL},
    [FORM_BALL] = {6 * PIXEL, BALL_SPEED / 6, 2 * PIXEL},
    [FORM_KITE] = {8 * PIXEL, RUN_SPEED / 2, 2 * PIXEL},
    [FORM_GIANT] = {6 * PIXEL, GIANT_SPEED / 2, 2 * PIXEL},
};
_Static_assert(sizeof grains / sizeof *grains == FORM_COUNT, "a row for each form");

uint64_t likeness_mix(uint64_t key, int32_t value) {
    key = (key ^ (uint32_t)value) * 0x9E3779B97F4A7C15U;
    return key ^ key >> 31;
}

static uint64_t mix_point(uint64_t key, Point point, int32_t grain) {
    return likeness_mix(likeness_mix(key, point.x / grain), point.y / grain);
}

/* Near the box that has these two corners. A leader on a perch may drive from afar. */
static bool a_leader_is_near(const World *world, Point a, Point b) {
    Point centre = {(a.x + b.x) / 2, (a.y + b.y) / 2};
    for (int32_t i = 0; i < world_info(world).leaders; i++) {
        FlockInfo flock = flock_info(world, i);
        if (flock.perched ||
            within(flock.feet, centre, abs(a.x - b.x) / 2 + NEAR, abs(a.y - b.y) / 2 + NEAR)) {
            return true;
        }
    }
    return false;
}

static bool platform_is_near(const World *world, const Entity *entity) {
    return entity->type == ENTITY_PLATFORM &&
           a_leader_is_near(
               world, feet_in_cell(least(entity->x, entity->to_x), entity->y),
               feet_in_cell(most(entity->x, entity->to_x) + entity->size - 1, entity->to_y));
}

static bool foe_is_near(const World *world, FoeInfo foe) {
    return foe.mood != FOE_GONE && a_leader_is_near(world, foe.feet, foe.feet);
}

bool likeness_foe_is_near(const World *world) {
    for (int32_t i = 0; i < world_foe_count(world); i++) {
        if (foe_is_near(world, foe_info(world, i))) {
            return true;
        }
    }
    return false;
}

bool likeness_platform_is_near(const World *world) {
    const Level *level = world_level(world);
    for (int32_t i = 0; i < level->entity_count; i++) {
        if (platform_is_near(world, &level->entities[i])) {
            return true;
        }
    }
    return false;
}

static uint64_t mix_platform(uint64_t key, DeviceInfo platform) {
    key = mix_point(key, platform.at, TILE);
    return likeness_mix(key, 3 * sign(platform.moved.x) + sign(platform.moved.y));
}

uint64_t likeness_of_platforms(const World *world) {
    const Level *level = world_level(world);
    uint64_t key = 1;
    for (int32_t i = 0; i < level->entity_count; i++) {
        if (platform_is_near(world, &level->entities[i])) {
            key = mix_platform(key, device_info(world, i));
        }
    }
    return key;
}

static uint64_t mix_devices(uint64_t key, const World *world) {
    const Level *level = world_level(world);
    for (int32_t i = 0; i < level->entity_count; i++) {
        const Entity *entity = &level->entities[i];
        if (entity->type == ENTITY_DOOR || entity->type == ENTITY_PLATE) {
            key = likeness_mix(key, device_info(world, i).active);
        } else if (platform_is_near(world, entity)) {
            key = mix_platform(key, device_info(world, i));
        }
    }
    return key;
}

static uint64_t mix_foes(uint64_t key, const World *world) {
    for (int32_t i = 0; i < world_foe_count(world); i++) {
        FoeInfo foe = foe_info(world, i);
        /* The airship goes for the end of the line, which may be far from the leader. */
        if (foe_is_near(world, foe) || (foe.type == ENTITY_AIRSHIP && foe.roused)) {
            key = likeness_mix(key, (int32_t)foe.mood);
            key = foe.type == ENTITY_FOX ? mix_point(key, foe.feet, FOE_GRAIN) : key;
        }
    }
    return key;
}

/* One who rides a platform is in the same place for as long as she stands still on it. */
static uint64_t mix_place(uint64_t key, const World *world, FlockInfo flock, int32_t grain) {
    const Level *level = world_level(world);
    for (int32_t i = 0; flock.grounded && i < level->entity_count; i++) {
        if (level->entities[i].type != ENTITY_PLATFORM) {
            continue;
        }
        Point at = device_info(world, i).at;
        Point aboard = {flock.feet.x - at.x + TILE, flock.feet.y - at.y};
        if (flock.base.y == at.y && aboard.x > TILE / 2 &&
            aboard.x < level->entities[i].size * TILE + 3 * TILE / 2) {
            return mix_point(likeness_mix(key, -i), aboard, grain);
        }
    }
    return mix_point(key, flock.feet, grain);
}

static uint64_t mix_flock(uint64_t key, const World *world, FlockInfo flock) {
    Grain grain = grains[flock.form];
    key = mix_place(key, world, flock, grain.place);
    key = likeness_mix(key, flock.velocity.x / grain.across);
    key = likeness_mix(key, flock.velocity.y / grain.up_or_down);
    key = likeness_mix(likeness_mix(key, flock.leader), (int32_t)flock.form);
    return likeness_mix(key, flock.perched);
}

uint64_t likeness_key(const World *world, uint16_t held) {
    WorldInfo info = world_info(world);
    uint64_t key = likeness_mix(1, held & (BUTTON_JUMP | BUTTON_TOWER | BUTTON_PECK));
    key = likeness_mix(key, info.members_count);
    bool waiting = moves_must_wait(world);
    for (int32_t i = 0; i < info.leaders; i++) {
        FlockInfo flock = flock_info(world, i);
        key = mix_flock(key, world, flock);
        waiting = waiting || (flock.hijacked && !flock.perched);
    }
    key = mix_foes(mix_devices(key, world), world);
    return waiting ? likeness_mix(key, info.tick) : key;
}
