/* What the hens of a brawl are called. */
#pragma once
#include "pecking/sim/units.h"

typedef struct {
    char text[32];
} HenName;

/* The same for a seed and an id, and different for every id below BRAWL_MAX_HENS. The lowest ids
 * have the shortest names, so a small round has only those. */
HenName hen_name(uint32_t seed, MemberId hen);
