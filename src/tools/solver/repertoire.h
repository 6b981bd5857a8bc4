/* The strides worth trying from a foothold. */
#pragma once
#include "tools/solver/stride.h"

enum { REPERTOIRE_MAX = 48 };

typedef struct {
    Stride strides[REPERTOIRE_MAX];
    int32_t count;
} Repertoire;

/* The plainest come first. A thorough list adds those that are seldom needed, and a few made up
 * from the seed, so that timings which no usual stride has are met sooner or later. */
void repertoire_list(Repertoire *repertoire, const World *world, bool thorough, uint64_t seed);
