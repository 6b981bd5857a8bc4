/* Hens pass through one another, so those who share a spot are shown stepping apart, and a throng
 * is shown climbing on its own back. */
#pragma once
#include "view/brawl/brawler.h"

/* The farthest that a hen is shown from where she is, to each side and upward. */
#define JOSTLE_REACH 44.0F
#define JOSTLE_HEIGHT 64.0F

typedef struct {
    Brawler *hen;
    int32_t storey;
    float x;
    float weight; /* how many hens she is shown for */
} Footprint;

/* How high so many hens are piled on one spot. */
float pile_height(float throng);

Footprint footprint_of(Brawler *hen, float weight);
/* Sets the offset and the shade in each hen's role, and sorts the footprints. A player's hen gives
 * way only to another player's, and her target to nobody. */
void jostle(Footprint *prints, int32_t count, const Room *room);
