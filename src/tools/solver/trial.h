/* One thread's world, on which strides are tried and judged against the aim. */
#pragma once
#include "pecking/tools/solver.h"
#include "tools/search/quest.h"

typedef struct {
    World *world;
    bool perfect;
    Quest quest; /* its waypoint is NULL when the aim is to win */
    Progress progress;
    int32_t stopping_ticks; /* with nothing held, that complete an arrival */
    uint8_t *reached;       /* a Reach for each cell */
} Trial;

typedef enum { VERDICT_GOES_ON, VERDICT_FAILED, VERDICT_ARRIVED } Verdict;

/* Shares the quest's guides. False when out of memory; close it either way. */
bool trial_open(Trial *trial, const World *start, bool perfect, const Quest *quest);
void trial_close(Trial *trial);

/* Plays one tick. Unless it goes on, the world is of no further use. */
Verdict trial_step(Trial *trial, uint16_t buttons);

/* The cell of a hen's middle. */
Cell cell_of_hen(Point feet);
