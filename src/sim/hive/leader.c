/* A hen with a flock. She takes the HiveMind's orders, and relays them down her line. */
#include "sim/forms/form.h"
#include "sim/hive/barrier.h"
#include "sim/hive/flock.h"
#include "sim/hive/hive_mind.h"
#include "sim/hive/line.h"
#include "sim/hive/member.h"
#include "sim/hive/recovery.h"
#include "sim/hive/relay.h"
#include "sim/hive/trail_pool.h"
#include "sim/things/devices.h"

static void leader_start(World *world, MemberId hen) {
    member_flock(world, hen)->leader = hen;
    hive_mind_add_leader(world, hen);
}

static void leader_end(World *world, MemberId hen) {
    Flock *flock = member_flock(world, hen);
    hive_mind_remove_leader(world, hen);
    flock->leader = NO_MEMBER;
    flock->body.boost = FACTOR_ONE;
    flock->hijack_ticks = 0;
    flock->perch = flock->spring = NO_DEVICE;
    flock->intent = (Intent){0};
}

static void take_orders(World *world, Flock *flock, Orders orders) {
    Intent *intent = &flock->intent;
    intent->direction = (int32_t)orders.direction;
    intent->holds_jump = orders.holds_jump;
    intent->holds_down = orders.vertical > 0;
    intent->holds_drop = orders.holds_drop;
    intent->holds_peck = orders.holds_peck;
    /* The tick of the press, and then the buffer. */
    if (orders.wants_jump) {
        intent->jump_ticks = 1 + JUMP_BUFFER_TICKS;
    }
    bool is_in_form = form_is_gathering(flock) && flock->form == orders.wants_form;
    if (orders.wants_form != FORM_LINE && orders.ends_form == is_in_form) {
        intent->form = orders.wants_form;
        intent->form_ticks = 1 + JUMP_BUFFER_TICKS;
    }
    flock->awaits_orders = flock->awaits_orders && orders.direction == 0 && !orders.wants_jump;
    member_face(world, flock->leader, orders.direction);
    form_toggle_if_told(world, flock);
    member_mark(world, flock->leader, MARK_FLAPS, orders.holds_jump);
}

/* To halt them before that would leave them on the bank, or hanging over it. */
static bool line_is_aboard(const World *world, const Flock *flock) {
    MemberId last = line_last(world, flock);
    const Trail *trail = flock_trail(world, flock);
    return trail->platform == NO_DEVICE || last == NO_MEMBER ||
           (world->hens.trail[last] == flock->trail &&
            cursor_gap(trail->gate, world->hens.cursor[last]) >= 0);
}

static void leader_relay_orders(World *world, MemberId hen, Orders orders) {
    Flock *flock = member_flock(world, hen);
    perch_take_orders(world, flock, orders);
    bool halts = flock_is_hijacked(flock) && line_is_aboard(world, flock);
    if (!flock_is_listening(flock)) {
        orders = (Orders){0};
        flock->intent = (Intent){0};
    }
    take_orders(world, flock, orders);
    unsigned moves = form_is_gathering(flock) ? MARKS_TOLD : MARK_TOLD_TO_ADVANCE;
    orders.urges = (uint8_t)((halts ? 0U : moves) | (orders.holds_jump ? MARK_FLAPS : 0U));
    relay_down_line(world, world->hens.flock[hen], orders);
}

static void leader_join_with_flock(World *world, MemberId hen, MemberId leader) {
    if (leader == hen || member_kind(world, leader) != BEHAVIOUR_LEADER) {
        return;
    }
    Flock *own = member_flock(world, hen);
    Flock *joined = member_flock(world, leader);
    hive_mind_pass_focus(world, hen, leader);
    /* They all ride their old trail to its end, and cross over there. */
    if (flock_has_trail(own)) {
        Cursor exit = flock_dismount(world, own);
        trail_close(world, own->trail, exit, joined->trail, flock_boarding_crumb(world, joined));
    }
    member_change_behaviour(world, hen, BEHAVIOUR_FOLLOWER, world->hens.flock[leader]);
    line_hand_over(world, own, 0, joined);
    flock_close(world, own);
}

static void leader_sleep_with_flock(World *world, MemberId hen) {
    Flock *flock = member_flock(world, hen);
    emit(world, EVENT_FLOCK_SLEPT, hen, world->hens.feet[hen], 1 + flock->line.count);
    trail_close(world, flock->trail, flock_dismount(world, flock), NO_TRAIL, 0);
    while (flock->line.count > 0) {
        MemberId last = line_last(world, flock);
        member_behaviour(world, last)->become_inactive(world, last);
    }
    member_fall_asleep(world, hen);
    flock_close(world, flock);
}

/* The last in line is usually farthest from whatever caught the leader. One who is shut out by a
 * door is passed over, or she would take the lead away from the rest. */
static MemberId choose_heir(const World *world, const Flock *flock) {
    for (int32_t i = flock->line.count - 1; i >= 0; i--) {
        MemberId hen = line_members(world, flock)[i];
        if (!barrier_parts(world, flock, hen)) {
            return hen;
        }
    }
    return line_last(world, flock);
}

static void leader_free_member(World *world, MemberId hen, Hazard cause) {
    FlockId id = world->hens.flock[hen];
    Flock *flock = &world->flocks[id];
    form_end(world, flock);
    MemberId heir = choose_heir(world, flock);
    if (heir == NO_MEMBER) {
        member_remove(world, hen, cause);
        trail_close(world, flock->trail, 0, NO_TRAIL, 0);
        flock_close(world, flock);
        return;
    }
    hive_mind_pass_focus(world, hen, heir);
    member_remove(world, hen, cause);
    member_behaviour(world, heir)->become_leader(world, heir, id);
    recovery_begin(world, flock, haven_after(cause));
    emit(world, EVENT_PROMOTED, heir, world->hens.feet[heir], 0);
}

const HiveBehaviour leader_behaviour = {
    .start = leader_start,
    .update_orders = leader_relay_orders,
    .end = leader_end,
    .become_follower = leader_join_with_flock,
    .become_leader = member_ignore_lead,
    .become_inactive = leader_sleep_with_flock,
    .free_member = leader_free_member,
};
