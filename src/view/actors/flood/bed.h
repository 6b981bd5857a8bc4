/* The way that a flood lies along: a floor and a roof in each column of tiles. It follows the
 * leader's path where she has been, and the lie of the land beyond. */
#pragma once
#include "view/actors/room.h"

enum { BED_COLUMNS = 320, BED_REACH = BED_COLUMNS / 2 - 2 };

/* Heights are the world's y, in units. */
typedef struct {
    int32_t column; /* that it now stands for */
    bool surveyed, visited;
    bool safe;   /* there is safe ground under it */
    bool footed; /* and that is its floor, which is otherwise the arc of a jump */
    float path;  /* where the leader last was in it */
    float floor, roof;
    /* The rest is the flood's to set. */
    float keel; /* the floor with its steps smoothed out */
    float top, top_before;
} Reach;

typedef struct {
    int32_t first, last; /* columns */
} Stretch;

/* Zeroed, it is ready. */
typedef struct {
    Reach reaches[BED_COLUMNS]; /* a ring */
    Stretch open;               /* between walls; no other reach is up to date */
    Stretch firm;               /* the part where a crowd may rest: its gaps are narrow */
    float wall_tops[2];         /* of what ends it, to the left and the right */
    int32_t last_safe;          /* the last safe column that the leader was in */
} Bed;

static inline int32_t bed_index(int32_t column) {
    return (column % BED_COLUMNS + BED_COLUMNS) % BED_COLUMNS;
}

/* Surveys as far as `length` to each side of the leader, for a flood of this height. */
void bed_survey(Bed *bed, const Room *room, Vec2 leader, float height, float length);
