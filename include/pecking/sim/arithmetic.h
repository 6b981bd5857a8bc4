/* Small integer helpers, for the rules and for whoever works in their units. */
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

static inline Point moved_by(Point at, Point move) {
    return (Point){at.x + move.x, at.y + move.y};
}

static inline Point offset_between(Point from, Point to) {
    return (Point){to.x - from.x, to.y - from.y};
}

static inline int64_t distance_squared(Point a, Point b) {
    int64_t across = a.x - b.x;
    int64_t down = a.y - b.y;
    return across * across + down * down;
}

/* Rounded down. Found bit by bit, since floating point may differ between machines. */
static inline int32_t distance_between(Point a, Point b) {
    int64_t square = distance_squared(a, b);
    int64_t root = 0;
    for (int64_t bit = 1 << 30; bit > 0; bit /= 2) {
        root += (root + bit) * (root + bit) <= square ? bit : 0;
    }
    return (int32_t)root;
}

/* value * part / whole, without overflow. */
static inline int32_t scaled(int32_t value, int32_t part, int32_t whole) {
    return (int32_t)((int64_t)value * part / whole);
}

/* The move of at most `speed` along the straight line to a place. */
static inline Point step_toward(Point from, Point to, int32_t speed) {
    int32_t distance = distance_between(from, to);
    Point way = offset_between(from, to);
    return distance > speed
               ? (Point){scaled(way.x, speed, distance), scaled(way.y, speed, distance)}
               : way;
}
