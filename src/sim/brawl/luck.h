/* The brawl's random numbers. Each is a hash of the seed and of what it is for, so hens can draw
 * them in any order, on any thread. */
#pragma once
#include "sim/state.h"

typedef enum {
    LUCK_FIRST_RANK,
    LUCK_START,
    LUCK_RETURN,
    LUCK_SPOT,
    LUCK_RING,
    LUCK_WHIM,
    LUCK_REST,
    LUCK_WAVE,
    LUCK_WEATHER,
} Luck;

/* From 0 to range - 1, and the same whenever `who` and `when` are. */
static inline int32_t luck(const World *world, Luck purpose, int32_t who, int32_t when,
                           int32_t range) {
    const uint32_t words[] = {world->totals->seed, (uint32_t)purpose, (uint32_t)who,
                              (uint32_t)when};
    uint64_t bits = 0;
    for (size_t i = 0; i < sizeof words / sizeof words[0]; i++) {
        bits = (bits + words[i] + 1) * 0x9E3779B97F4A7C15U;
        bits ^= bits >> 32;
    }
    return (int32_t)((bits >> 32) * (uint32_t)range >> 32);
}

/* The nth hen to be served in this tick, so that no team always gets there first. */
static inline MemberId hen_in_turn(const World *world, int32_t nth) {
    bool backward = world->brawl.round->tick % 2 != 0;
    return backward ? world->capacity.hens - 1 - nth : nth;
}
