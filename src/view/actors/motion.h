/* Small curves and steady per-character variety, shared by everything that animates. */
#pragma once
#include "pecking/view/geometry.h"
#include <math.h>

static inline float mix(float from, float to, float amount) {
    return from + (to - from) * amount;
}

static inline Vec2 mix_places(Vec2 from, Vec2 to, float amount) {
    return (Vec2){mix(from.x, to.x, amount), mix(from.y, to.y, amount)};
}

static inline float clamped(float value, float least, float most) {
    if (value < least) {
        return least;
    }
    return value > most ? most : value;
}

/* Closes this share of the gap, by no more than the limit. */
static inline float ease(float value, float goal, float share, float limit) {
    return value + clamped((goal - value) * share, -limit, limit);
}

/* 0 up to `from`, 1 past `to`, and an S between. */
static inline float ramp(float value, float from, float to) {
    float t = clamped((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

/* A hop: 0 outside 0 to 1, and 1 in the middle. */
static inline float arch(float t) {
    return t > 0 && t < 1 ? 4 * t * (1 - t) : 0;
}

static inline float fraction(float value) {
    return value - floorf(value);
}

/* The short way round. */
static inline float mix_angles(float from, float to, float amount) {
    return from + remainderf(to - from, FULL_TURN) * amount;
}

/* Rises from `start` to `peak`, holds until `hold`, and is gone by `end`. */
static inline float swell(float t, float start, float peak, float hold, float end) {
    return ramp(t, start, peak) - ramp(t, hold, end);
}

typedef struct {
    float value, speed;
} Spring;

/* One tick. `keep` is the share of its speed that is left after it. */
static inline void spring_toward(Spring *spring, float goal, float stiffness, float keep) {
    spring->speed = (spring->speed + (goal - spring->value) * stiffness) * keep;
    spring->value += spring->speed;
}

typedef enum { TRAIT_LAYER, TRAIT_SIDE, TRAIT_SHOWN, TRAIT_RHYTHM, TRAIT_TEMPER } Trait;

/* From 0 to 1, and always the same for one number. Each trait steps by another irrational share
 * of the range, so any run of numbers covers it evenly, without the clumps and holes of chance. */
static inline float trait(int32_t number, Trait which) {
    static const uint32_t steps[] = {0x9E3779B9, 0x6A09E667, 0xBB67AE85, 0x510E527F, 0xC13FA9A9};
    return (float)(((uint32_t)number * steps[which] + 0x80000000U) >> 8) / (1 << 24);
}

/* Over a big crowd, two traits line up and show as stripes. This number's traits do not. */
static inline int32_t scrambled(int32_t number) {
    return number % 4093 * (number % 4091);
}
