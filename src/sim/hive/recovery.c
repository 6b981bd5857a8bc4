#include "sim/hive/recovery.h"
#include "sim/body.h"
#include "sim/hive/barrier.h"
#include "sim/hive/flock.h"
#include "sim/hive/line.h"
#include "sim/hive/rider.h"
#include "sim/hive/trail_pool.h"

/* The heir speeds up for these last ticks, so that she is in time from however far. */
enum { DASH_TICKS = 24, TICKS_PER_GEAR = 4 };

static bool is_haven(const World *world, const Trail *trail, Cursor crumb) {
    return trail_on_ground(trail, crumb) &&
           terrain_is_lasting_ground(world, trail_point(trail, crumb));
}

/* The last ground touched that will do, on the heir's side of any shut door. */
static bool find_edge(const World *world, const Flock *flock, Haven haven, Cursor *edge) {
    const Trail *trail = flock_trail(world, flock);
    bool heir_rides_it = world->hens.trail[flock->leader] == flock->trail;
    Cursor crumb = trail->newest;
    if (heir_rides_it) {
        barrier_find(trail, trail_keep_on(trail, world->hens.cursor[flock->leader]), trail->newest,
                     &crumb);
    }
    for (; trail_holds(trail, crumb); crumb -= CRUMB) {
        bool is_shunned = haven == HAVEN_OFF_PLATFORMS && crumb_platform(trail, crumb) != NO_DEVICE;
        if (is_haven(world, trail, crumb) && !is_shunned) {
            *edge = crumb;
            return true;
        }
    }
    return false;
}

/* Goes back from there, as far as the margin or that stretch of ground allows. */
static Cursor back_from_the_edge(const World *world, const Trail *trail, Cursor edge) {
    int32_t edge_x = trail_point(trail, edge).x;
    Cursor safest = edge;
    int32_t margin = 0;
    for (Cursor crumb = edge; margin < RECOVERY_MARGIN && is_haven(world, trail, crumb) &&
                              crumb_platform(trail, crumb) == crumb_platform(trail, edge);
         crumb -= CRUMB) {
        int32_t distance = abs(trail_point(trail, crumb).x - edge_x);
        if (distance > margin) {
            margin = distance;
            safest = crumb;
        }
        if (crumb == trail->oldest) {
            break;
        }
    }
    return safest;
}

static void skip_the_ride(World *world, const Flock *flock) {
    rider_leave_closed_trail(world, flock->leader);
    for (int32_t i = 0; i < flock->line.count; i++) {
        rider_leave_closed_trail(world, line_members(world, flock)[i]);
    }
}

void recovery_begin_at(World *world, Flock *flock, Cursor exit, Point safe) {
    TrailId old_id = flock->trail;
    int32_t boost = flock->body.boost;
    flock->body = body_at(world, safe);
    flock->body.boost = boost;
    flock->trail = trail_open(world, &flock->body);
    if (!terrain_is_firm_ground(world, safe)) {
        flock_trail(world, flock)->last_firm = world->trails[old_id].last_firm;
    }
    flock->regroup_ticks = RECOVERY_TICKS;
    flock->awaits_orders = true;
    trail_close(world, old_id, exit, flock->trail, flock_trail(world, flock)->newest);
    /* She has left the line, and her first move as leader is only in the next tick. */
    trail_mark_ridden(world, world->hens.trail[flock->leader]);
}

void recovery_begin(World *world, Flock *flock, Haven haven) {
    const Trail *old = flock_trail(world, flock);
    Cursor edge = 0;
    if (find_edge(world, flock, haven, &edge)) {
        Cursor exit = back_from_the_edge(world, old, edge);
        recovery_begin_at(world, flock, exit, trail_point(old, exit));
    } else {
        /* The fall was longer than the ring of crumbs, or no ground on the trail will do. */
        recovery_begin_at(world, flock, old->oldest, old->last_firm);
        skip_the_ride(world, flock);
    }
}

static void move_heir(World *world, const Flock *flock) {
    MemberId heir = flock->leader;
    if (world->hens.trail[heir] != flock->trail) {
        rider_ride_out(world, heir);
    } else {
        rider_flutter(world, heir);
    }
}

void recovery_step(World *world, Flock *flock) {
    MemberId heir = flock->leader;
    int32_t gear = 1 + most(DASH_TICKS - flock->regroup_ticks, 0) / TICKS_PER_GEAR;
    for (int32_t i = 0; i < gear; i++) {
        move_heir(world, flock);
    }
    trail_mark_ridden(world, world->hens.trail[heir]);
    if (--flock->regroup_ticks == 0) {
        world->hens.gait[heir] = GAIT_LEADING;
        rider_whisk(world, heir, flock->body.feet);
    }
}
