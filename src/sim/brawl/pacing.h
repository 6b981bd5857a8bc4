/* What the clock brings: waves of corn, changes of weather and the frenzy. */
#pragma once
#include "sim/state.h"

void pacing_begin(World *world);
/* After the census. */
void pacing_step(World *world);

/* 0 when no change is near enough to be forecast. */
int32_t pacing_weather_in_ticks(const World *world);
