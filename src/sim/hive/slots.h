/* Where on her leader's trail each follower belongs. */
#pragma once
#include "sim/hive/trail.h"

/* How far behind the leader each slot is, in crumbs with 24 bits of fraction:
 * 16 would be too few for a line of 100,000. */
typedef struct {
    int32_t first, spacing;
} Slots;

enum { SLOT_BITS = 8 }; /* beyond a cursor's own */
_Static_assert(TAIL_CRUMBS < INT32_MAX / (CRUMB << SLOT_BITS), "the last slot must fit");

/* A short line is evenly spaced; a long one is packed into TAIL_CRUMBS. */
Slots slots_running(int32_t stride, int32_t followers);
/* The slots of a standing line: squeezed, if need be, between the gate and the leader. */
Slots slots_standing(const Trail *trail, int32_t followers);

static inline int32_t slot_distance(Slots slots, int32_t index) {
    return (slots.first + slots.spacing * index) >> SLOT_BITS;
}
