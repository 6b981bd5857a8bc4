#include "view/brawl/headcount.h"
#include "pecking/sim/crowd.h"
#include "pecking/sim/observe.h"
#include "view/actors/motion.h"
#include <SDL.h>

_Static_assert(BRAWL_MAX_HENS <= UINT16_MAX, "a spot's count fits");
enum { MOST_ON_A_SPOT = 24, SPOT_SIDE = 2 * TILE, SPOTS_ACROSS = 181 };
static const float readiness = 1.7F;

static uint32_t spot_of(Point feet) {
    return ((uint32_t)feet.x / SPOT_SIDE + (uint32_t)feet.y / SPOT_SIDE * SPOTS_ACROSS) %
           HEADCOUNT_SPOTS;
}

/* The most on each spot that keep the sum in bounds. Hens who are alone are always picked. */
static int32_t fair_share(const Headcount *headcount) {
    int32_t spots_with[MOST_ON_A_SPOT + 1] = {0};
    for (int32_t spot = 0; spot < HEADCOUNT_SPOTS; spot++) {
        spots_with[SDL_min(headcount->counts[spot], MOST_ON_A_SPOT)]++;
    }
    int32_t fuller = HEADCOUNT_SPOTS - spots_with[0];
    int32_t share = 0;
    for (int32_t sum = fuller; sum <= BRAWLERS_PICKED && share < MOST_ON_A_SPOT; sum += fuller) {
        fuller -= spots_with[++share];
    }
    return SDL_max(share, 1);
}

void headcount_take(Headcount *headcount, const World *world, Box stage) {
    const Point *feet = crowd_feet(world);
    int32_t hens = world_info(world).hens;
    headcount->on_stage = 0;
    SDL_zeroa(headcount->counts);
    for (MemberId hen = 0; hen < hens; hen++) {
        if (box_holds_place(stage, vec2_from_point(feet[hen]))) {
            headcount->counts[spot_of(feet[hen])]++;
            headcount->on_stage++;
        }
    }
    bool thinned = headcount->on_stage > MOST_BRAWLERS_SHOWN_WHOLE;
    headcount->picked = thinned ? (float)fair_share(headcount) : 0;
}

float headcount_weight(const Headcount *headcount, Point feet) {
    float count = headcount->counts[spot_of(feet)];
    return headcount->picked > 0 && count > headcount->picked ? count / headcount->picked : 1;
}

bool headcount_picks(const Headcount *headcount, MemberId hen, Point feet, bool was_shown) {
    return trait(scrambled(hen), TRAIT_SHOWN) * headcount_weight(headcount, feet) <
           (was_shown ? readiness : 1);
}
