/* Thickens a tail into a wave. The simulation keeps every follower on one thin trail, many to a
 * point; shown, they stand on one another wherever the trail is crowded. */
#pragma once
#include "view/actors/actor.h"

/* Up to this many followers overlap in line order, like a hand of cards. */
enum { LONGEST_TIDY_LINE = 20 };

/* Takes those hens of a flock who are not in a tower, in line order; they are the share `shown` of
 * it. Sets their roles and sorts them from back to front. Returns how high they are piled where the
 * leader stands. */
float wave_arrange(Actor **hens, int32_t count, const Room *room, const FlockInfo *flock,
                   float shown, float seconds);
