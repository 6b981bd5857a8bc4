/* Seeded randomness for property tests: a failure names its seed, and happens again. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Dice;

/* From low to high, both included. */
static inline int32_t roll(Dice *dice, int32_t low, int32_t high) {
    dice->state = dice->state * 6364136223846793005U + 1442695040888963407U;
    uint32_t bits = (uint32_t)((dice->state ^ dice->state >> 22) >> 29);
    return low + (int32_t)(bits % (uint32_t)(high - low + 1));
}

static inline bool one_in(Dice *dice, int32_t chances) {
    return roll(dice, 1, chances) == 1;
}
