/* Keeps a snapshot of the whole state at each checkpoint, and goes back to them on retry. */
#pragma once
#include "sim/state.h"

/* Sets aside all the room that they will need, so that no tick allocates. */
bool checkpoints_allocate(World *world);
void checkpoints_free(World *world);

/* Makes a snapshot due. False, and nothing changes, when too few hens are left to win. */
bool checkpoints_touch(World *world);
/* For the end of a tick, when the state is whole. It waits until the leaders are on safe ground. */
void checkpoints_keep_if_due(World *world);
/* Whether all that retry could reach from an earlier snapshot of this run is still kept. */
bool checkpoints_still_serve(const World *world, const void *snapshot);

/* Back to the latest, or to the one before if asked again soon; with none left, to the start. */
void checkpoints_retry(World *world);
