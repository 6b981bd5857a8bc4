/* Sleeping hens who share a cell, laid out as a pile that fits its ground and its ceiling. */
#pragma once
#include "view/actors/actor.h"

typedef struct {
    MemberId hen;
    Point feet;
    Vec2 offset;
    int32_t facing;
    int32_t wake_delay;
    bool snores; /* one hen on top of each pile */
} Sleeper;

/* Sleepers that the piles in one place have no room to show. */
typedef struct {
    MemberId hen; /* one of them */
    int32_t count;
} Mound;

enum { MOST_SLEEPERS = 3000, MOST_MOUNDS = 64, HEAP_CELLS = 4096 };
/* Piles this near to the first of them are one mound. */
#define MOUND_REACH (15 * TILE_UNITS)

typedef struct {
    Point feet;
    MemberId hen;
    int32_t count, listed;
} HeapCell;

typedef struct {
    Sleeper sleepers[MOST_SLEEPERS]; /* back to front */
    int32_t sleeper_count;
    Mound mounds[MOST_MOUNDS];
    int32_t mound_count;
    HeapCell cells[HEAP_CELLS]; /* scratch: a hash table */
} Heaps;

/* Lists the sleepers in the box who are worth showing, and the mounds that may reach into it. It
 * glances at every hen, so call it only when some woke or slept, or the box has moved on. */
void heaps_gather(Heaps *heaps, const Room *room, Box box);
