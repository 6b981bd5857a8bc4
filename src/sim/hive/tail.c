#include "sim/hive/tail.h"
#include "sim/hive/barrier.h"
#include "sim/hive/flock.h"
#include "sim/hive/line.h"
#include "sim/hive/rider.h"
#include "sim/hive/spreading.h"
#include "sim/hive/trail_pool.h"

Tail tail_of(const World *world, const Flock *flock) {
    const Trail *trail = flock_trail(world, flock);
    TrailEnd end = trail_end(trail);
    bool idle = trail->idle_ticks >= SPREAD_AFTER_TICKS;
    Slots running = slots_running(trail->stride, flock->line.count);
    /* Squeezing a running line would turn it into a clump after every drop. */
    Slots slots = idle ? slots_standing(trail, flock->line.count) : running;
    return (Tail){
        .flock = flock,
        .trail = trail,
        .slots = slots,
        .leader = end.leader,
        .gate = trail->gate,
        .nearest = cursor_gap(end.newest, end.leader),
        .idle = idle,
        .squeezed = 3 * slots.first < 2 * running.first,
    };
}

bool tail_reach_trail(World *world, const Flock *flock, MemberId hen) {
    TrailId ridden = world->hens.trail[hen];
    const Trail *trail = &world->trails[ridden];
    Cursor cursor = world->hens.cursor[hen];
    Gait gait = (Gait)world->hens.gait[hen];
    if (ridden == flock->trail && gait == GAIT_RIDING) {
        return !barrier_holds_up(world, hen, trail_last_to_ride(trail));
    }
    /* One who was not told to advance still gets out of the air, and off a platform. */
    bool stands = gait == GAIT_SPREADING || gait == GAIT_ASIDE ||
                  (gait == GAIT_RIDING && trail_can_rest(trail, cursor) &&
                   crumb_platform(trail, cursor) == NO_DEVICE);
    trail_mark_ridden(world, ridden);
    if (stands && !member_marked(world, hen, MARK_TOLD_TO_ADVANCE)) {
        return false;
    }
    if (ridden != flock->trail) {
        rider_ride_out(world, hen);
    } else {
        world->hens.gait[hen] = GAIT_FLUTTERING;
        rider_flutter(world, hen);
    }
    return false;
}

bool tail_bring_convoy(World *world, const Flock *flock, Convoy convoy) {
    trail_mark_ridden(world, convoy.trail);
    return convoy_flutter(world, convoy) ||
           (convoy.trail != flock->trail && convoy_ride_out(world, convoy));
}

/* A newcomer waits for the line to pass her. If it stops instead, she goes back to her place.
 * She changes her mind only on the ground. True when going back takes up her tick. */
static bool fall_in(World *world, const Tail *tail, MemberId hen, Cursor slot) {
    Cursor cursor = world->hens.cursor[hen];
    bool is_ahead = cursor_gap(slot, cursor) > 0;
    if (trail_can_rest(tail->trail, cursor)) {
        member_mark(world, hen, MARK_GOING_BACK, tail->idle);
    }
    Cursor place = slot;
    if (is_ahead && !(member_marked(world, hen, MARK_GOING_BACK) &&
                      trail_find_rest(tail->trail, slot, 1, &place))) {
        return false;
    }
    if (!is_ahead || rider_hurry(world, hen, place)) {
        member_mark(world, hen, MARK_OUT_OF_ORDER | MARK_GOING_BACK, false);
    }
    return is_ahead;
}

static bool has_reason_to_stand_aside(const World *world, const Tail *tail, MemberId hen,
                                      Cursor slot) {
    Cursor cursor = world->hens.cursor[hen];
    if (!tail->idle) {
        /* She comes back just in time for her slot. */
        return world->hens.gait[hen] != GAIT_RIDING &&
               cursor_gap(slot, cursor) > FIRST_SLOT_CRUMBS * CRUMB;
    }
    return !member_marked(world, hen, MARK_OUT_OF_ORDER) && tail_is_crowded(tail, cursor, slot) &&
           trail_can_rest(tail->trail, cursor);
}

static void follow(World *world, const Tail *tail, MemberId hen, int32_t index, Cursor slot) {
    bool told = member_marked(world, hen, MARK_TOLD_TO_ADVANCE);
    bool is_aboard =
        world->hens.trail[hen] == tail->flock->trail && world->hens.gait[hen] != GAIT_FLUTTERING;
    if (told && is_aboard && has_reason_to_stand_aside(world, tail, hen, slot)) {
        spreading_step(world, hen, index);
        return;
    }
    if (!tail_reach_trail(world, tail->flock, hen)) {
        return;
    }
    Cursor cursor = world->hens.cursor[hen];
    slot = tail_past_gate(tail, cursor, slot);
    if (told && member_marked(world, hen, MARK_OUT_OF_ORDER) && fall_in(world, tail, hen, slot)) {
        return;
    }
    rider_advance(world, hen, tail->trail, told ? slot : cursor);
}

void tail_follow(World *world, const Tail *tail, int32_t first, int32_t count) {
    const MemberId *line = line_members(world, tail->flock);
    for (int32_t i = first; i < first + count; i++) {
        spreading_keep_footing(world, line[i]);
        follow(world, tail, line[i], i, tail_slot(tail, i));
        member_mark(world, line[i], MARKS_TOLD, false);
    }
}
