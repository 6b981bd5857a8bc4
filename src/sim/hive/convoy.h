/* In a long line, neighbours are nearly always doing the same thing. A convoy is a row of such
 * hens, with ids in a row too. What rider.h asks of the trail and the terrain for each hen is asked
 * once for a convoy, and what is left is arithmetic that compilers vectorise. Each hen still gets
 * her own cursor and feet, to the bit those that rider.h would give her. */
#pragma once
#include "sim/hive/rider.h"

enum { CONVOY_HENS = 32 };

/* Where gcc can choose at load, a function with such loops is also built for AVX2. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) &&                            \
    !defined(__SANITIZE_THREAD__)
#define VECTORISED __attribute__((flatten, target_clones("avx2", "default")))
#else
#define VECTORISED
#endif

typedef struct {
    MemberId first;
    Gait gait;
    TrailId trail;
    Cursor rear, front; /* the whole crumbs that the last and the foremost are on, or just past */
    unsigned any_marks; /* those that any of them has */
} Convoy;

/* Whether the next so many of a line begin with a convoy: all or none told to advance, and none
 * going back or near a shut door. */
bool convoy_find(const World *world, const MemberId *line, int32_t count, Convoy *convoy);

static inline bool convoy_is_halted(Convoy convoy) {
    return !(convoy.any_marks & MARK_TOLD_TO_ADVANCE);
}

/* Each of these moves all of a convoy for one tick. When it returns false it has moved nobody,
 * and they must go one by one. */

/* As rider_advance, for hens who ride or hop. */
bool convoy_advance(World *world, Convoy convoy, const Cursor slots[CONVOY_HENS]);
/* As rider_ride_out, while the exit is still some way off. */
bool convoy_ride_out(World *world, Convoy convoy);
/* As rider_flutter, in open air. */
bool convoy_flutter(World *world, Convoy convoy);

/* Clears MARKS_TOLD, once they have moved. */
void convoy_forget_orders(World *world, Convoy convoy);
