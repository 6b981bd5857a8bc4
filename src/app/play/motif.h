/* What sets a level apart in its campaign: the first thing in it that no earlier level has. */
#pragma once
#include "pecking/sim/level.h"

/* The later in this list, the more it sets a level apart. A form's motif is MOTIF_FORM + form. */
typedef enum {
    MOTIF_STROLL, /* the first level, if it has nothing else */
    MOTIF_LEAP,   /* nothing is new */
    MOTIF_SPIKES,
    MOTIF_CROWD,
    MOTIF_TWO_FLOCKS,
    MOTIF_FORM, /* by itself: nothing is new, and there are several forms to play with */
} Motif;

/* `seen` starts at 0, and gathers a bit for each motif as the levels are passed in order. */
Motif motif_of(const Level *level, uint32_t *seen);
