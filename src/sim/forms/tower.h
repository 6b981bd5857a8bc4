#pragma once
#include "sim/state.h"

/* In how many rows the first so many followers of a tower stand. */
int32_t tower_rows(const Flock *flock, int32_t stacked);
