#include "sim/hive/slots.h"

Slots slots_running(int32_t stride, int32_t followers) {
    /* A boosted leader's crumbs are farther apart, so her tail takes fewer of them. */
    int32_t crumb = scaled(CRUMB << SLOT_BITS, RUN_SPEED, most(stride, RUN_SPEED));
    int32_t packed = (TAIL_CRUMBS - FIRST_SLOT_CRUMBS) * crumb / most(followers - 1, 1);
    return (Slots){FIRST_SLOT_CRUMBS * crumb, least(packed, SLOT_SPACING_CRUMBS * crumb)};
}

Slots slots_standing(const Trail *trail, int32_t followers) {
    Slots slots = slots_running(trail->stride, followers);
    int32_t length = slot_distance(slots, most(followers - 1, 0)) + 1;
    int32_t room = most(cursor_gap(trail->gate, trail_end(trail).leader), 0);
    if (room < length) {
        slots = (Slots){scaled(slots.first, room, length), scaled(slots.spacing, room, length)};
    }
    return slots;
}
