/* Small integer helpers. */
#pragma once
#include "pecking/sim/units.h"
#include <stdbool.h>
#include <stdlib.h>

static inline int32_t least(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t most(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t clamp(int32_t value, int32_t low, int32_t high) {
    return least(most(value, low), high);
}

static inline int32_t sign(int32_t value) {
    return (value > 0) - (value < 0);
}

/* Moves toward a target by at most a step, and never past it. */
static inline int32_t approach(int32_t value, int32_t target, int32_t step) {
    return value + clamp(target - value, -step, step);
}

static inline int32_t count_down(int32_t timer) {
    return timer > 0 ? timer - 1 : 0;
}

static inline bool same_point(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool within(Point a, Point b, int32_t across, int32_t up_or_down) {
    return abs(a.x - b.x) <= across && abs(a.y - b.y) <= up_or_down;
}
