/* A bell wakes the first hen of each heap that it targets, as a leader. She wakes the rest. */
#include "sim/hive/member.h"
#include "sim/things/devices.h"

static void wake_first_of(World *world, int32_t entity) {
    MemberId hen = world->layout.numbers[entity];
    MemberId end = hen + world->level->entities[entity].count;
    while (hen < end && member_kind(world, hen) == BEHAVIOUR_FREED) {
        hen++;
    }
    if (hen < end && member_kind(world, hen) == BEHAVIOUR_INACTIVE &&
        world->hens.gait[hen] == GAIT_ROOSTING && !member_marked(world, hen, MARK_DROPPED)) {
        member_behaviour(world, hen)->become_leader(world, hen, NO_FLOCK);
    }
}

static void ring(World *world, const Flock *flock, const Device *bell) {
    int32_t target = device_entity(world, bell)->target;
    emit(world, EVENT_BELL_RUNG, flock->leader, bell->at, bell->entity);
    for (int32_t i = 0; target != NO_ID && i < world->level->entity_count; i++) {
        if (world->level->entities[i].type == ENTITY_HEN &&
            world->level->entities[i].id == target) {
            wake_first_of(world, i);
        }
    }
}

void bell_touch(World *world, Flock *flock, int32_t entity, Point at) {
    (void)at;
    Device *bell = device_of(world, entity);
    if (bell->timer == 0) {
        ring(world, flock, bell);
    }
    /* Standing under it does not ring it again. */
    bell->timer = BELL_REST_TICKS;
}
