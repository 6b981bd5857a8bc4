/* Spatial hashing for control boxes: buckets of square cells, each wider than a box. */
#pragma once
#include "sim/state.h"

enum { GRID_CELL = 4 * TILE };
_Static_assert(GRID_CELL >= 2 * CONTROL_BOX, "a control box must touch at most two cells each way");

/* `buckets` is a power of two. */
static inline uint32_t grid_bucket(Point at, int32_t buckets) {
    uint32_t column = (uint32_t)at.x / GRID_CELL;
    uint32_t row = (uint32_t)at.y / GRID_CELL;
    return (column + row * 0x9E3779B1U) & ((uint32_t)buckets - 1);
}

typedef struct {
    uint32_t items[4];
    int32_t count;
} Buckets;

/* The distinct buckets that hold whatever is in the control box around a point. */
static inline Buckets grid_buckets_around(Point centre, int32_t buckets) {
    Buckets around = {.count = 0};
    for (int32_t corner = 0; corner < 4; corner++) {
        Point at = {centre.x + (corner % 2 ? CONTROL_BOX : -CONTROL_BOX),
                    centre.y + (corner / 2 ? CONTROL_BOX : -CONTROL_BOX)};
        around.items[around.count] = grid_bucket(at, buckets);
        int32_t first = 0;
        while (around.items[first] != around.items[around.count]) {
            first++;
        }
        around.count += first == around.count;
    }
    return around;
}
