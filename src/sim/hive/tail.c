#include "sim/hive/tail.h"
#include "sim/hive/barrier.h"
#include "sim/hive/flock.h"
#include "sim/hive/line.h"
#include "sim/hive/rider.h"
#include "sim/hive/spreading.h"
#include "sim/hive/trail_pool.h"

/* What holds for the whole line in this tick. */
typedef struct {
    const Flock *flock;
    const Trail *trail;
    bool idle;     /* the leader has stood still for a moment */
    bool squeezed; /* the gate leaves the line too little room to stand in */
} Tail;

Slots tail_slots(int32_t stride, int32_t followers) {
    /* A boosted leader's crumbs are farther apart, so her tail takes fewer of them. */
    int64_t crumb = ((int64_t)CRUMB << SLOT_BITS) * RUN_SPEED / most(stride, RUN_SPEED);
    int64_t packed = (TAIL_CRUMBS - FIRST_SLOT_CRUMBS) * crumb / most(followers - 1, 1);
    int64_t even = SLOT_SPACING_CRUMBS * crumb;
    return (Slots){FIRST_SLOT_CRUMBS * crumb, packed < even ? packed : even};
}

Slots tail_fitted_slots(const Trail *trail, int32_t followers) {
    Slots slots = tail_slots(trail->stride, followers);
    int32_t length = slot_distance(slots, most(followers - 1, 0)) + 1;
    int32_t room = most(cursor_gap(trail->gate, trail_end(trail).leader), 0);
    if (room < length) {
        slots = (Slots){slots.first * room / length, slots.spacing * room / length};
    }
    return slots;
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
    int32_t ahead = cursor_gap(slot, world->hens.cursor[hen]);
    if (!tail->idle) {
        /* She comes back just in time for her slot. */
        return world->hens.gait[hen] != GAIT_RIDING && ahead > FIRST_SLOT_CRUMBS * CRUMB;
    }
    return !member_marked(world, hen, MARK_OUT_OF_ORDER) &&
           (ahead > CRUMB || (tail->squeezed && ahead >= 0)) &&
           trail_can_rest(tail->trail, world->hens.cursor[hen]);
}

/* Behind the gate she keeps going at the leader's own pace, so the tail keeps its shape. */
static Cursor past_the_gate(const Trail *trail, Cursor cursor, Cursor slot) {
    int32_t to_slot = cursor_gap(cursor, slot);
    return cursor_moved(cursor, most(to_slot, least(cursor_gap(cursor, trail->gate), CRUMB)));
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
    slot = past_the_gate(tail->trail, cursor, slot);
    if (told && member_marked(world, hen, MARK_OUT_OF_ORDER) && fall_in(world, tail, hen, slot)) {
        return;
    }
    rider_advance(world, hen, tail->trail, told ? slot : cursor);
}

void tail_move(World *world, Flock *flock) {
    const Trail *trail = flock_trail(world, flock);
    const MemberId *line = line_members(world, flock);
    int32_t count = flock->line.count;
    TrailEnd end = trail_end(trail);
    bool idle = trail->idle_ticks >= SPREAD_AFTER_TICKS;
    /* Squeezing a running line would turn it into a clump after every drop. */
    Slots slots = idle ? tail_fitted_slots(trail, count) : tail_slots(trail->stride, count);
    int32_t nearest = cursor_gap(end.newest, end.leader);
    Tail tail = {
        .flock = flock,
        .trail = trail,
        .idle = idle,
        .squeezed = 3 * slots.first < 2 * tail_slots(trail->stride, count).first,
    };
    for (int32_t i = 0; i < count; i++) {
        Cursor slot = cursor_moved(end.leader, -most(slot_distance(slots, i), nearest));
        follow(world, &tail, line[i], i, slot);
        member_mark(world, line[i], MARK_TOLD_TO_ADVANCE | MARK_TOLD_TO_STACK, false);
    }
}
