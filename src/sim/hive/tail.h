/* The snake tail: each follower has a slot on her leader's trail, and rides toward it. */
#pragma once
#include "sim/hive/convoy.h"
#include "sim/hive/slots.h"

/* What holds for a whole line in this tick. */
typedef struct {
    const Flock *flock;
    const Trail *trail;
    Slots slots;
    Cursor leader, gate;
    int32_t nearest; /* how close behind the leader anyone may come */
    bool idle;       /* the leader has stood still for a moment */
    bool squeezed;   /* the gate leaves the line too little room to stand in */
} Tail;

Tail tail_of(const World *world, const Flock *flock);

static inline Cursor tail_slot(const Tail *tail, int32_t index) {
    return cursor_moved(tail->leader, -most(slot_distance(tail->slots, index), tail->nearest));
}

/* Behind the gate she keeps going at the leader's own pace, so the tail keeps its shape. */
static inline Cursor tail_past_gate(const Tail *tail, Cursor cursor, Cursor slot) {
    int32_t to_slot = cursor_gap(cursor, slot);
    return cursor_moved(cursor, most(to_slot, least(cursor_gap(cursor, tail->gate), CRUMB)));
}

/* Whether a standing line has left her too little room where she is. */
static inline bool tail_is_crowded(const Tail *tail, Cursor cursor, Cursor slot) {
    return cursor_gap(slot, cursor) > (tail->squeezed ? -1 : CRUMB);
}

/* Brings a follower onto her own flock's trail. False while that takes up her tick. */
bool tail_reach_trail(World *world, const Flock *flock, MemberId hen);
/* The same for a convoy that is not on it yet. False if they must go one by one. */
bool tail_bring_convoy(World *world, const Flock *flock, Convoy convoy);

/* Moves so many of a line from an index on for one tick, one by one, whatever they are doing. */
void tail_follow(World *world, const Tail *tail, int32_t first, int32_t count);
