/* Wind, rain, fog and storm. Gusts and lightning follow from the seed and the time alone. */
#pragma once
#include "sim/state.h"

void weather_step(World *world);
