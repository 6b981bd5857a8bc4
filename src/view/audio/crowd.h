/* How numbers of hens are heard. Ears tell 1 hen from 4 as easily as 100 from 400. */
#pragma once
#include <math.h>
#include <stdint.h>

static inline int doublings(int32_t hens) {
    return hens < 1 ? 0 : ilogb(hens) + 1;
}

/* Rises from 0 at the first number to 1 at the second, by as much for each doubling. */
static inline float crowd_level(int32_t hens, float few, float many) {
    return fminf(logf(fmaxf((float)hens / few, 1)) / logf(many / few), 1);
}
