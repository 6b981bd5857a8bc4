/* Seeded random play over a seeded random course, for tests of what the player sees. */
#pragma once
#include "pecking/sim/observe.h"

typedef struct {
    World *world;
    Input input; /* that of the last step */
    uint32_t random;
    int32_t hold_ticks;
} Romp;

/* Steps, cliffs, tunnels, ledges, spikes and sleeping heaps. The first leader has the followers.
 * End it with world_finish. */
Romp romp_begin(uint32_t seed, int32_t leaders, int32_t followers);
/* Presses anything but retry. */
void romp_step(Romp *romp);
