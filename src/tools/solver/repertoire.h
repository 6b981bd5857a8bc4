/* The strides worth trying from a foothold. */
#pragma once
#include "tools/solver/stride.h"

enum { REPERTOIRE_MAX = 48 };

typedef struct {
    Stride strides[REPERTOIRE_MAX];
    int32_t count;
} Repertoire;

/* The plainest come first. The last few are made up from the seed, so that timings which no usual
 * stride has are met sooner or later. */
void repertoire_list(Repertoire *repertoire, const World *world, uint64_t seed);
