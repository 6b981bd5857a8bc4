#include "sim/hive/sleepers.h"
#include "sim/hive/rider.h"
#include "sim/hive/roost.h"
#include "sim/hive/trail_pool.h"
#include "sim/layout.h"
#include "sim/terrain.h"

static bool is_bed(const World *world, Point feet) {
    return terrain_is_safe_ground(world, feet) && terrain_is_clear(world, feet, HEN_HULL);
}

static bool roost_if_on_floor(World *world, MemberId hen) {
    Point *feet = &world->hens.feet[hen];
    if (!is_bed(world, *feet)) {
        return false;
    }
    /* On whole pixels, a vast line makes a few hundred heaps and not one for every hen. */
    Point snapped = {feet->x / PIXEL * PIXEL, feet->y};
    if (is_bed(world, snapped)) {
        *feet = snapped;
    }
    roost_add(world, hen);
    return true;
}

void sleepers_put_to_bed(World *world, MemberId hen) {
    if (world->hens.gait[hen] == GAIT_CARRIED || roost_if_on_floor(world, hen)) {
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
    feet->y = terrain_scoop(world, *feet, HEN_HULL);
    feet->y = terrain_move_down(world, *feet, HEN_HULL, FLUTTER_SPEED);
    Hazard hazard = terrain_hazard(world, *feet, 0);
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
        rider_let_down(world, hen);
    }
}

static bool is_restless(const World *world, MemberId hen) {
    return member_kind(world, hen) == BEHAVIOUR_INACTIVE &&
           world->hens.gait[hen] != GAIT_ROOSTING && world->hens.gait[hen] != GAIT_CARRIED;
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

static void tip_out_heap(World *world, MemberId first) {
    for (MemberId hen = first, next = 0; hen != NO_MEMBER; hen = next) {
        next = world->hens.next_in_heap[hen];
        roost_remove(world, hen);
        world->hens.gait[hen] = GAIT_SINKING;
        sleepers_put_to_bed(world, hen);
    }
}

void sleepers_unsettle(World *world, int32_t column, int32_t row) {
    Point left = {column * TILE - HEN_HALF_WIDTH, row * TILE};
    Point right = {(column + 1) * TILE + HEN_HALF_WIDTH, row * TILE};
    for (int32_t i = roost_find_heaps(world, left, right) - 1; i >= 0; i--) {
        MemberId heap = world->scratch.heaps[i];
        if (!is_bed(world, world->hens.feet[heap])) {
            tip_out_heap(world, heap);
        }
    }
}

static void crush_heap(World *world, MemberId first) {
    for (MemberId hen = first, next = 0; hen != NO_MEMBER; hen = next) {
        next = world->hens.next_in_heap[hen];
        member_behaviour(world, hen)->free_member(world, hen, HAZARD_CRUSHED);
    }
}

int32_t sleepers_find_aboard(World *world, DeviceId platform) {
    Point left = world->devices[platform].at;
    int32_t width = device_entity(world, &world->devices[platform])->size * TILE;
    int32_t found = roost_find_heaps(world, (Point){left.x - HEN_HALF_WIDTH, left.y},
                                     (Point){left.x + width + HEN_HALF_WIDTH, left.y});
    MemberId *heaps = world->scratch.heaps;
    int32_t aboard = 0;
    for (int32_t i = 0; i < found; i++) {
        heaps[aboard] = heaps[i];
        aboard += terrain_platform_under(world, world->hens.feet[heaps[i]], HEN_HULL) == platform;
    }
    return aboard;
}

void sleepers_carry(World *world, DeviceId platform, int32_t heap_count) {
    const MemberId *heaps = world->scratch.heaps;
    /* All leave the roost first: one may be about to move onto the point that another is leaving.
     */
    for (int32_t i = 0; i < heap_count; i++) {
        roost_lift_heap(world, heaps[i]);
    }
    for (int32_t i = 0; i < heap_count; i++) {
        Point feet = world->hens.feet[heaps[i]];
        bool has_room = terrain_carry(world, &feet, HEN_HULL, platform);
        roost_set_heap(world, heaps[i], feet);
        if (!has_room) {
            crush_heap(world, heaps[i]);
        } else if (!is_bed(world, feet)) {
            tip_out_heap(world, heaps[i]);
        }
    }
}
