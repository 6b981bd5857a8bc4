/* A plain way to beat the great hawk or the machine on level ground. It reacts a quarter of a
 * second late to all that he does, so a fight that it wins is one that a person can win. */
#pragma once
#include "pecking/sim/world.h"

enum { FIGHTER_REACTION_TICKS = TICKS_PER_SECOND / 4 };

typedef struct {
    int32_t boss;    /* a foe, or NO_FOE if there is none left to fight */
    int32_t heading; /* -1, 0 or 1 */
    int32_t escape;  /* the way that she runs from this attack; 0 between attacks */
} Fighter;

/* She takes on the one who is nearest. Both calls need a leader to be left. */
Fighter fighter_start(const World *world);
/* What to hold in the next tick. Call it once for each. */
uint16_t fighter_buttons(Fighter *fighter, const World *world);
