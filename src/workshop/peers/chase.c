#include "chase.h"
#include <stdlib.h>

enum { SHELF_INSET = 2, SHELF_RISE = 3 };
enum { START_LEFT = 200, START_SPAN = 7001, START_APART = 20 };
enum { ROUND_TICKS = 300, OUTWARD_TICKS = 200, LEAP_EVERY = 90 };

static int32_t terrace_top(int32_t terrace) {
    static const int32_t depths[] = {2, 3, 5, 4, 6, 5, 3, 4};
    return MAP_HEIGHT - depths[(size_t)terrace % (sizeof depths / sizeof *depths)];
}

static int32_t ground_under(int32_t x) {
    return terrace_top(x / (TERRACE_WIDTH * CELL)) * CELL;
}

void chase_slabs(Slab slabs[SLAB_COUNT]) {
    for (int32_t terrace = 0; terrace < TERRACES; terrace++) {
        int32_t left = terrace * TERRACE_WIDTH;
        int32_t top = terrace_top(terrace);
        *slabs++ = (Slab){left, top, TERRACE_WIDTH, MAP_HEIGHT - top};
        if (terrace % 2 == 0) {
            *slabs++ =
                (Slab){left + SHELF_INSET, top - SHELF_RISE, TERRACE_WIDTH - 2 * SHELF_INSET, 1};
        }
    }
    *slabs++ = (Slab){0, 0, 1, MAP_HEIGHT};
    *slabs = (Slab){MAP_WIDTH - 1, 0, 1, MAP_HEIGHT};
}

/* The chain zigzags over the map, too loosely for any box to be at rest. */
Spot chase_start(int32_t nth) {
    int32_t unwound = (int32_t)((int64_t)nth * START_APART % (START_SPAN + START_SPAN));
    int32_t x = START_LEFT + abs(START_SPAN - unwound);
    int32_t behind = ground_under(x - BOX_WIDTH / 2);
    int32_t ahead = ground_under(x + BOX_WIDTH / 2);
    int32_t y = (behind < ahead ? behind : ahead) - BOX_HEIGHT / 2 - 1;
    return (Spot){x, y};
}

Wish chase_first_wish(int32_t tick, bool is_at_wall) {
    return (Wish){.heading = tick % ROUND_TICKS < OUTWARD_TICKS ? 1 : -1,
                  .leaps = is_at_wall || tick % LEAP_EVERY == 0};
}

bool chase_contains(Spot spot) {
    return spot.x > CELL && spot.x < (MAP_WIDTH - 1) * CELL && spot.y > 0 &&
           spot.y <= ground_under((int32_t)spot.x);
}
