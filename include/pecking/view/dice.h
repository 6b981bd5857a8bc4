/* Chance for looks only. Dice made from the same numbers roll the same on every machine, so a
 * rock is placed by rolling for its cell and need not be stored. The rules never use these. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t state;
} Dice;

/* Every bit of the value changes about half the bits of the result. */
static inline uint32_t dice_scramble(uint32_t value) {
    value = (value ^ value >> 16) * 0x7FEB352DU;
    value = (value ^ value >> 15) * 0x846CA68BU;
    return value ^ value >> 16;
}

/* The salt tells apart different uses of one cell, hen or tick. */
static inline Dice dice_for(uint32_t salt, int32_t a, int32_t b) {
    return (Dice){dice_scramble(dice_scramble(dice_scramble(salt) + (uint32_t)a) + (uint32_t)b)};
}

static inline uint32_t dice_roll(Dice *dice) {
    dice->state += 0x9E3779B9U;
    return dice_scramble(dice->state);
}

/* From 0 to count - 1. */
static inline int dice_below(Dice *dice, int count) {
    return (int)(dice_roll(dice) % (uint32_t)count);
}

static inline float dice_between(Dice *dice, float low, float high) {
    return low + (high - low) * (float)(dice_roll(dice) >> 8) / (float)(1 << 24);
}

static inline bool dice_chance(Dice *dice, float probability) {
    return dice_between(dice, 0, 1) < probability;
}
