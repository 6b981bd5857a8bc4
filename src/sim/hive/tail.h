/* The snake tail: each follower has a slot on her leader's trail, and rides toward it. */
#pragma once
#include "sim/hive/trail.h"

/* How far behind the leader each slot is, in crumbs with 24 bits of fraction:
 * 16 would be too few for a line of 100,000. */
typedef struct {
    int64_t first, spacing;
} Slots;

enum { SLOT_BITS = 8 }; /* beyond a cursor's own */

/* A short line is evenly spaced; a long one is packed into TAIL_CRUMBS. */
Slots tail_slots(int32_t stride, int32_t followers);

static inline int32_t slot_distance(Slots slots, int32_t index) {
    return (int32_t)((slots.first + slots.spacing * index) >> SLOT_BITS);
}

/* The slots of a standing line: squeezed, if need be, between the gate and the leader. */
Slots tail_fitted_slots(const Trail *trail, int32_t followers);

/* Brings a follower onto her own flock's trail. False while that takes up her tick. */
bool tail_reach_trail(World *world, const Flock *flock, MemberId hen);

/* Moves a flock's followers for one tick, as a line. */
void tail_move(World *world, Flock *flock);
