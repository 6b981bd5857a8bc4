/* Thickens a tail into a wave. The simulation keeps every follower on one thin trail, many to a
 * point; shown, they stand on one another wherever the trail is crowded. */
#pragma once
#include "view/actors/actor.h"

/* Sets the roles of the hens of one flock who are not in a tower. They come back to front, and
 * those at the back ride highest. */
void wave_arrange(Actor *const *hens, int32_t count, const Level *level, const FlockInfo *flock,
                  float seconds);
