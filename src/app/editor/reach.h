/* How far a flock gets from an edge. It is measured by playing the real rules on a practice cliff
 * in still air, so it stays true when they are tuned. */
#pragma once
#include "pecking/sim/level.h"
#include "pecking/view/geometry.h"

enum { REACH_MAX_POINTS = 320 };

/* In units, for a flock that goes to the right from an edge at 0, 0. */
typedef struct {
    Form form;
    int32_t followers; /* those asked for, or as many as the form needs */
    Vec2 body;         /* the width and height of what has to fit through */
    float stack;       /* the height of a Tower */
    float across;      /* how far off the next ground may be, at the same height */
    float up;          /* how high the feet get */
    /* The feet on each tick of the longest leap or glide, or of the walk out along a Bridge. */
    Vec2 path[REACH_MAX_POINTS];
    int count;
} Reach;

/* False when out of memory. */
bool reach_measure(Reach *reach, Form form, int32_t followers);
