#include "sim/hive/member.h"
#include "sim/hive/flock.h"
#include "sim/hive/rider.h"

void member_change_behaviour(World *world, MemberId hen, BehaviourKind kind, FlockId flock) {
    member_behaviour(world, hen)->end(world, hen);
    world->hens.behaviour[hen] = (uint8_t)kind;
    world->hens.flock[hen] = flock;
    member_mark(world, hen,
                MARK_FLAPS | MARKS_TOLD | MARK_DROPPED | MARK_HELD_UP | MARK_STOPPED | MARK_WAITING,
                false);
    world->hens.waited_ticks[hen] = 0;
    member_behaviour(world, hen)->start(world, hen);
}

void member_join(World *world, MemberId hen, MemberId leader) {
    if (member_kind(world, leader) != BEHAVIOUR_LEADER ||
        world->hens.flock[leader] == world->hens.flock[hen]) {
        return;
    }
    Flock *flock = member_flock(world, leader);
    member_change_behaviour(world, hen, BEHAVIOUR_FOLLOWER, world->hens.flock[leader]);
    if (flock_has_trail(flock)) {
        rider_board(world, hen, flock->trail, flock_boarding_crumb(world, flock));
    }
}

void member_take_lead(World *world, MemberId hen, FlockId given) {
    FlockId flock = given != NO_FLOCK ? given : flock_open(world, world->hens.feet[hen]);
    if (flock == NO_FLOCK) {
        return;
    }
    member_change_behaviour(world, hen, BEHAVIOUR_LEADER, flock);
    /* An heir stays on the old trail until she has ridden it to safety. */
    if (given == NO_FLOCK && flock_has_trail(&world->flocks[flock])) {
        world->hens.gait[hen] = GAIT_LEADING;
    }
}

void member_fall_asleep(World *world, MemberId hen) {
    member_change_behaviour(world, hen, BEHAVIOUR_INACTIVE, NO_FLOCK);
}

void member_remove(World *world, MemberId hen, Hazard cause) {
    member_change_behaviour(world, hen, BEHAVIOUR_FREED, NO_FLOCK);
    emit(world, EVENT_HEN_FREED, hen, world->hens.feet[hen], (int32_t)cause);
}

void member_ignore_event(World *world, MemberId hen) {
    (void)world, (void)hen;
}

void member_ignore_orders(World *world, MemberId hen, Orders orders) {
    (void)world, (void)hen, (void)orders;
}

void member_ignore_lead(World *world, MemberId hen, FlockId given) {
    (void)world, (void)hen, (void)given;
}
