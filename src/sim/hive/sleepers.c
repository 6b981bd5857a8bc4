#include "sim/hive/sleepers.h"
#include "sim/hive/rider.h"
#include "sim/hive/roost.h"
#include "sim/hive/trail_pool.h"
#include "sim/terrain.h"

static bool roost_if_on_floor(World *world, MemberId hen) {
    Point *feet = &world->hens.feet[hen];
    if (!terrain_is_safe_ground(world->level, *feet)) {
        return false;
    }
    /* On whole pixels, a vast line makes a few hundred heaps and not one for every hen. */
    Point snapped = {feet->x / PIXEL * PIXEL, feet->y};
    if (terrain_is_safe_ground(world->level, snapped)) {
        *feet = snapped;
    }
    roost_add(world, hen);
    return true;
}

void sleepers_put_to_bed(World *world, MemberId hen) {
    if (roost_if_on_floor(world, hen)) {
        return;
    }
    if (world->hens.gait[hen] == GAIT_STACKED) {
        world->hens.gait[hen] = GAIT_SINKING;
    }
    if (!member_marked(world, hen, MARK_RESTLESS)) {
        member_mark(world, hen, MARK_RESTLESS, true);
        world->restless[world->totals->restless_count++] = hen;
    }
}

static void sink(World *world, MemberId hen) {
    Point *feet = &world->hens.feet[hen];
    feet->y = terrain_move_down(world->level, *feet, FLUTTER_SPEED);
    Hazard hazard = terrain_hazard(world->level, *feet, 0);
    if (hazard != HAZARD_NONE) {
        member_behaviour(world, hen)->free_member(world, hen, hazard);
    }
}

static void glide(World *world, MemberId hen) {
    const Trail *trail = &world->trails[world->hens.trail[hen]];
    Cursor cursor = trail_keep_on(trail, world->hens.cursor[hen]);
    Cursor rest = cursor;
    trail_mark_ridden(world, world->hens.trail[hen]);
    if (world->hens.gait[hen] == GAIT_FLUTTERING) {
        rider_flutter(world, hen);
    } else if (!(trail_find_rest(trail, cursor, 1, &rest) ||
                 trail_find_rest(trail, cursor, -1, &rest)) ||
               rider_hurry(world, hen, rest)) {
        world->hens.gait[hen] = GAIT_SINKING;
    }
}

static bool is_restless(const World *world, MemberId hen) {
    return member_kind(world, hen) == BEHAVIOUR_INACTIVE && world->hens.gait[hen] != GAIT_ROOSTING;
}

/* True while she has further to go. */
static bool move_sleeper(World *world, MemberId hen) {
    /* She may have been woken since she was listed. */
    if (!is_restless(world, hen)) {
        return false;
    }
    if (world->hens.gait[hen] == GAIT_SINKING) {
        sink(world, hen);
    } else {
        glide(world, hen);
    }
    return is_restless(world, hen) && !roost_if_on_floor(world, hen);
}

void sleepers_move(World *world) {
    int32_t kept = 0;
    for (int32_t i = 0; i < world->totals->restless_count; i++) {
        MemberId hen = world->restless[i];
        if (move_sleeper(world, hen)) {
            world->restless[kept++] = hen;
        } else {
            member_mark(world, hen, MARK_RESTLESS, false);
        }
    }
    world->totals->restless_count = kept;
}
