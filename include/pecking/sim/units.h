/* The simulation's measures. All are integers, so every compiler agrees on them. */
#pragma once
#include <stdint.h>

enum {
    TICKS_PER_SECOND = 60,
    /* Lengths are in subunits: 256 to the pixel, 16 pixels to the tile. */
    PIXEL = 256,
    TILE = 16 * PIXEL,
    /* A factor of 1.0, for boost and leash. */
    FACTOR_ONE = 256,
};

/* A place in subunits from the level's top left corner; y grows downward. */
typedef struct {
    int32_t x, y;
} Point;

/* A hen's number. Ids count up from 0 in the order of the level's entities and are never reused. */
typedef int32_t MemberId;
enum { NO_MEMBER = -1 };

/* The cell that holds a coordinate, also left of and above the level. */
static inline int32_t cell_of(int32_t subunits) {
    /* Shifted into the unsigned range, where division rounds down and takes one instruction. */
    const uint32_t shift = 1U << 31;
    return (int32_t)(((uint32_t)subunits + shift) / TILE) - (int32_t)(shift / TILE);
}

/* Where something that stands in this cell has its feet. */
static inline Point feet_in_cell(int32_t column, int32_t row) {
    return (Point){column * TILE + TILE / 2, (row + 1) * TILE};
}
