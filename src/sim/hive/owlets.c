#include "sim/hive/owlets.h"

void owlets_add(World *world, Point feet) {
    world->owlets[world->totals->owlets++] = feet;
    emit(world, EVENT_OWLET_JOINED, NO_MEMBER, feet, world->totals->owlets);
}

/* A pixel, and more the farther it is. The lag that this leaves is what makes the line ripple. */
static int32_t close_in(int32_t from, int32_t to) {
    return approach(from, to, PIXEL + abs(to - from) / OWLET_EASE);
}

void owlets_move(World *world) {
    Point target = world->totals->firefly;
    for (int32_t i = 0; i < world->totals->owlets; i++) {
        Point *owlet = &world->owlets[i];
        owlet->x = close_in(owlet->x, clamp(owlet->x, target.x - OWLET_GAP, target.x + OWLET_GAP));
        owlet->y = close_in(owlet->y, target.y);
        target = *owlet;
    }
}
