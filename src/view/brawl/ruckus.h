/* The stars, feathers, hats and hearts that a brawl throws up. */
#pragma once
#include "view/actors/particles.h"
#include "view/brawl/troupe.h"

/* Call after troupe_tick, for a tick on which the world has moved. However wild the crowd, some
 * particles are always left for what happens to players. */
void ruckus_tick(Particles *particles, const Troupe *troupe);
