/* How large a crowd is shown. Its area grows by about 1.55 times with each doubling. */
#pragma once
#include "view/actors/motion.h"

enum {
    /* A flood rises from inside the wave between these two, so it is never seen to begin. */
    FLOOD_BEGINS = 500,
    FLOOD_IS_WHOLE = 1000,
    FLOOD_STOPS_GROWING = 150000,
};

typedef struct {
    float height, length; /* on the run, in units */
} Stature;

static inline float thousands_in(float hens) {
    return fminf(hens, FLOOD_STOPS_GROWING) / FLOOD_IS_WHOLE;
}

static inline Stature stature_of(float hens) {
    return (Stature){160 * powf(thousands_in(hens), 0.29F) *
                         ramp(hens, FLOOD_BEGINS, FLOOD_IS_WHOLE),
                     340 * powf(thousands_in(hens), 0.34F)};
}

/* How much wider the view is than for a thousand. It lags the flood, which thus fills more of it.
 */
static inline float widening_for(float hens) {
    return powf(fmaxf(thousands_in(hens), 1), 0.15F);
}
