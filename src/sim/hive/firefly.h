/* The player. It hovers over the focus leader, and a leader too far from it is lost. */
#pragma once
#include "sim/state.h"

/* Puts it over the focus leader at once. */
void firefly_place(World *world);
void firefly_move(World *world);

/* A lost leader falls asleep, with her followers, as soon as she is on safe ground. */
void firefly_check_lost(World *world, Flock *flock);
