/* In a huge brawl most hens are hidden behind others. This counts those on each spot, and picks
 * the few who are shown for them all. */
#pragma once
#include "pecking/sim/world.h"
#include "pecking/view/geometry.h"

enum {
    HEADCOUNT_SPOTS = 8192,
    MOST_BRAWLERS_SHOWN_WHOLE = 1200, /* on the stage */
    BRAWLERS_PICKED = 1100,           /* of more than that, about so many */
};

typedef struct {
    int32_t on_stage;
    float picked;                     /* on a spot; 0 when all are */
    uint16_t counts[HEADCOUNT_SPOTS]; /* by a hash of the spot */
} Headcount;

void headcount_take(Headcount *headcount, const World *world, Box stage);
/* How many hens each who is picked on this spot stands for: 1 or more. */
float headcount_weight(const Headcount *headcount, Point feet);
/* One who was shown is picked more readily, so that nobody flickers as the count wavers. */
bool headcount_picks(const Headcount *headcount, MemberId hen, Point feet, bool was_shown);
