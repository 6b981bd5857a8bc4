/* Where a stage is set, in what weather, and the words that it shows. */
#pragma once
#include "pecking/sim/level.h"

typedef struct {
    Theme theme;
    Weather weather;
    int32_t wind;
    const char *first_name, *last_name;
} Backdrop;

Backdrop backdrop_for(uint32_t seed, int32_t stage, bool is_last);

/* Both are for the caller to free, and NULL when out of memory. */
char *backdrop_name(const Backdrop *backdrop);
char *sign_for(Form form);
