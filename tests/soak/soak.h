/* The whole game, run one checked tick at a time. */
#pragma once
#include "soak/census.h"
#include "soak/hands.h"
#include "support/watch.h"

typedef struct {
    Rig *rig;
    Hands hands;
    Census screens, levels;
    Watch watch;
    int32_t watched_age, watched_tick; /* of the play screen and its world, when last checked */
    int64_t random_ticks, led_ticks, frames;
    bool is_wandering; /* only then does a tick count as a visit to its level */
    int32_t stay;      /* the ticks of random input that each visit gets */
} Soak;

/* One tick with nothing more pressed. */
void soak_tick(Soak *soak, bool drawn);
/* So many ticks of random input, wherever it leads. */
void soak_wander(Soak *soak, int32_t ticks);
/* Lets go, and leaves whatever is open for the map, which is quick to open. */
void soak_go_home(Soak *soak);

/* At least so many stays make a lap. */
int32_t tour_visit_count(const Game *game);
/* Starts a visit at every level and screen, and names each level in the census. */
void tour_lap(Soak *soak);
