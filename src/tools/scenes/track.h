/* The ground that most scenes run on: one stretch of obstacles, over and over, in lanes. */
#pragma once
#include "pecking/sim/observe.h"

enum {
    TRACK_STRETCH = 51, /* columns */
    TRACK_START = 2,    /* a column of each stretch where a flock can start */
    TRACK_RUN = 4,      /* stretches that the benchmark's run fits in */
    TRACK_USUAL = 10,   /* stretches for a minute of running */
};

/* With so many zeroed entities. NULL when out of memory. */
Level *track_level(int32_t stretches, int32_t lanes, int32_t entities);

/* The row that a hen on a lane's plain ground stands in. */
int32_t track_row(int32_t lane);
Entity track_flock(int32_t column, int32_t lane, int32_t hens);

/* Whether a heap in this column of the first lane would be woken by a runner, and in which row. */
bool track_has_bed(int32_t column, int32_t *row);

/* Runs right, and jumps at each obstacle. */
Input track_input(const FlockInfo *flock);

/* Three quarters of the way that a runner has gone by now. */
int32_t track_pace(const World *world);
