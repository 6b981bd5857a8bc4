/* Hens pass through one another, so those who share a spot are shown stepping apart, and a throng
 * is shown climbing on its own back. */
#pragma once
#include "view/brawl/brawler.h"

/* The farthest that a hen is shown from where she is, to each side and upward. */
#define JOSTLE_REACH 18.0F
#define JOSTLE_HEIGHT 34.0F

typedef struct {
    Brawler *hen;
    int32_t storey;
    float x;
} Footprint;

Footprint footprint_of(Brawler *hen);
/* Sets the offset and the shade in each hen's role, and sorts the footprints. A player's hen is
 * always shown where she is. */
void jostle(Footprint *prints, int32_t count, const Room *room);
