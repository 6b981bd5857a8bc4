/* Puts followers to sleep at their leader's feet, last first, to weigh a plate down. */
#pragma once
#include "sim/state.h"

/* One as the button goes down, and more while it is held. She must stand on lasting ground. */
void drop_if_told(World *world, Flock *flock);
