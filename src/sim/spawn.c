#include "sim/spawn.h"
#include "sim/aim.h"
#include "sim/body.h"
#include "sim/brawl/brawl.h"
#include "sim/foes/foe.h"
#include "sim/hive/firefly.h"
#include "sim/hive/flock.h"
#include "sim/hive/hive_mind.h"
#include "sim/hive/rider.h"
#include "sim/hive/roost.h"
#include "sim/hive/slots.h"
#include "sim/terrain.h"
#include "sim/things/devices.h"
#include <string.h>

enum { FIRM_SEARCH_CELLS = 16 };

/* How many crumbs of safe ground lie to her left, up to the length of her tail. */
static int32_t crumbs_behind(const World *world, Body body, int32_t followers) {
    Point feet = body.feet;
    int32_t stride = body_run_speed(&body);
    int32_t wanted = slot_distance(slots_running(stride, followers), followers - 1) / CRUMB + 1;
    int32_t crumbs = 0;
    while (crumbs < wanted && terrain_is_safe_ground(world, feet) &&
           terrain_allows_step(world, feet, feet.x - stride, 0) &&
           terrain_platform_under(world, (Point){feet.x - stride, feet.y}, HEN_HULL) ==
               body.platform) {
        feet.x -= stride;
        crumbs++;
    }
    return crumbs;
}

/* A flock that starts on a lift or a crumbling floor has to have somewhere else to regroup. */
static Point firm_ground_near(const World *world, Point feet) {
    Point nearest = feet;
    int64_t least_distance = INT64_MAX;
    for (int32_t down = -FIRM_SEARCH_CELLS; down <= FIRM_SEARCH_CELLS; down++) {
        for (int32_t across = -FIRM_SEARCH_CELLS; across <= FIRM_SEARCH_CELLS; across++) {
            Point at = moved_by(feet, (Point){across * TILE, down * TILE});
            if (distance_squared(feet, at) < least_distance && terrain_is_firm_ground(world, at) &&
                terrain_is_clear(world, at, HEN_HULL) && terrain_in_reach(world, feet, at)) {
                least_distance = distance_squared(feet, at);
                nearest = at;
            }
        }
    }
    return nearest;
}

/* Lays the trail that she would have left by walking to her place, with the line standing on it. */
static void spawn_followers(World *world, Flock *flock, int32_t count) {
    Trail *trail = flock_trail(world, flock);
    Body start = flock->body;
    start.feet.x -= body_run_speed(&start) * crumbs_behind(world, start, count);
    trail_begin(trail, &start);
    trail_walk(trail, start.feet.x, flock->body.feet);
    trail->last_firm = flock->body.feet;
    if (flock->body.grounded && !terrain_is_firm_ground(world, flock->body.feet)) {
        trail->last_firm = firm_ground_near(world, flock->body.feet);
    }

    Slots slots = slots_standing(trail, count);
    for (int32_t i = 0; i < count; i++) {
        MemberId hen = flock->leader + 1 + i;
        Cursor slot = cursor_moved(trail->newest, -slot_distance(slots, i));
        world->hens.feet[hen] = trail_point(trail, slot);
        member_change_behaviour(world, hen, BEHAVIOUR_FOLLOWER, world->hens.flock[flock->leader]);
        rider_seat(world, hen, flock->trail, slot);
    }
    flock->settle_ticks = 0;
}

/* Returns how many hens the level has. */
static MemberId spawn_flocks(World *world) {
    MemberId hen = 0;
    for (int32_t i = 0; i < world->level->entity_count; i++) {
        const Entity *entity = &world->level->entities[i];
        if (entity->type == ENTITY_LEADER) {
            world->hens.feet[hen] = feet_in_cell(entity->x, entity->y);
            member_take_lead(world, hen, NO_FLOCK);
            member_flock(world, hen)->body.boost = entity->boost;
            spawn_followers(world, member_flock(world, hen), entity->count);
        }
        hen += entity_hen_count(entity);
    }
    return hen;
}

/* Backward, because the last put into a heap is the first to wake. */
static void spawn_sleepers(World *world, MemberId end) {
    for (int32_t i = world->level->entity_count - 1; i >= 0; i--) {
        const Entity *entity = &world->level->entities[i];
        MemberId first = end - entity_hen_count(entity);
        for (MemberId hen = end - 1; hen >= first && entity->type == ENTITY_HEN; hen--) {
            world->hens.feet[hen] = feet_in_cell(entity->x, entity->y);
            world->hens.gait[hen] = GAIT_SINKING;
            member_fall_asleep(world, hen);
        }
        end = first;
    }
}

void spawn_level(World *world, uint32_t seed) {
    state_clear(world);
    world->totals->seed = seed;
    world->totals->unused_trail = NO_TRAIL;
    world->totals->weather = (int32_t)world->level->weather;
    hive_mind(world)->focus = NO_MEMBER;
    world->totals->aim = aim_ahead(1);
    devices_place(world);
    foes_place(world);
    flocks_reset(world);
    roost_reset(world);

    /* Every hen starts outside the world, and comes into it by an ordinary change of behaviour. */
    memset(world->hens.behaviour, BEHAVIOUR_FREED, (size_t)world->capacity.hens);
    world->totals->freed = world->capacity.hens;
    if (world->level->mode == MODE_BRAWL) {
        brawl_begin(world);
    } else {
        spawn_sleepers(world, spawn_flocks(world));
        devices_settle(world);
    }
    firefly_place(world);
}
