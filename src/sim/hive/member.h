/* What a hen does with orders and with the four hive events.
 * She stores only her kind, which indexes a table, so a copied world needs no repair. */
#pragma once
#include "sim/hive/orders.h"
#include "sim/state.h"

/* Every slot is filled, and any event may be sent to any hen at any time, even in mid-relay.
 * In a brawl nobody sleeps or is lost, so the last two are never sent there. */
struct HiveBehaviour {
    void (*start)(World *world, MemberId hen);
    void (*update_orders)(World *world, MemberId hen, Orders orders);
    void (*end)(World *world, MemberId hen);
    /* Ignored unless `leader` is another hen who leads. */
    void (*become_follower)(World *world, MemberId hen, MemberId leader);
    /* `given` is a flock that has lost its leader, or NO_FLOCK to lead alone. */
    void (*become_leader)(World *world, MemberId hen, FlockId given);
    void (*become_inactive)(World *world, MemberId hen);
    void (*free_member)(World *world, MemberId hen, Hazard cause);
    /* update_orders changes nothing but the hen herself, so threads may share a relay. */
    bool obeys_alone;
};

extern const HiveBehaviour inactive_behaviour, follower_behaviour, leader_behaviour,
    freed_behaviour;

static inline BehaviourKind member_kind(const World *world, MemberId hen) {
    return (BehaviourKind)world->hens.behaviour[hen];
}

/* Any call through the result may swap it, so ask again for the next one. */
static inline const HiveBehaviour *member_behaviour(const World *world, MemberId hen) {
    return world->behaviours[member_kind(world, hen)];
}

/* She must be awake. */
static inline Flock *member_flock(const World *world, MemberId hen) {
    return &world->flocks[world->hens.flock[hen]];
}

static inline bool member_marked(const World *world, MemberId hen, Mark mark) {
    return (world->hens.marks[hen] & mark) != 0;
}

static inline void member_mark(World *world, MemberId hen, unsigned marks, bool set) {
    unsigned old = world->hens.marks[hen];
    world->hens.marks[hen] = (uint16_t)(set ? old | marks : old & ~marks);
}

/* A direction of 0 leaves her as she is. */
static inline unsigned marks_facing(unsigned marks, int32_t direction) {
    return (marks | (direction < 0 ? MARK_FACES_LEFT : 0U)) &
           ~(direction > 0 ? MARK_FACES_LEFT : 0U);
}

static inline void member_face(World *world, MemberId hen, int32_t direction) {
    world->hens.marks[hen] = (uint16_t)marks_facing(world->hens.marks[hen], direction);
}

/* -1 or 1. */
static inline int32_t member_facing(const World *world, MemberId hen) {
    return member_marked(world, hen, MARK_FACES_LEFT) ? -1 : 1;
}

/* Ends the old behaviour, then starts the new one in `flock` (NO_FLOCK if she will not be awake).
 */
void member_change_behaviour(World *world, MemberId hen, BehaviourKind kind, FlockId flock);

/* The answers that behaviours share. */
void member_join(World *world, MemberId hen, MemberId leader);
void member_take_lead(World *world, MemberId hen, FlockId given);
void member_fall_asleep(World *world, MemberId hen);
void member_remove(World *world, MemberId hen, Hazard cause);
void member_ignore_event(World *world, MemberId hen);
void member_ignore_orders(World *world, MemberId hen, Orders orders);
void member_ignore_lead(World *world, MemberId hen, FlockId given);
