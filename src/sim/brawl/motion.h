/* Moves every hen as a body of her own, by the same physics as a leader in a rescue. */
#pragma once
#include "sim/state.h"

/* Bodies move on the crew's threads. What they ran into is then dealt with one hen at a time. */
void motion_step(World *world);
