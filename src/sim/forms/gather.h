/* How followers get into any form: they close up on the trail, and hop in at its base in line
 * order. With ten each waits for the one before; with more, the hops overlap. */
#pragma once
#include "sim/state.h"

/* Moves a form's followers for one tick, in place of cruise.h. */
void gather_followers(World *world, Flock *flock);

/* How many followers, from the first, are in the form. */
int32_t gather_stacked(const World *world, const Flock *flock);
