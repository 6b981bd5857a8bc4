/* The best run, played again in a second world beside the real one. What its leader does is noted
 * tick by tick, so a rewind only turns back the pages, and the second world never goes back. */
#pragma once
#include "pecking/formats/replay.h"
#include "pecking/view/apparition.h"

typedef struct Ghost Ghost;

/* Takes over the replay. NULL, which the next two accept, when that is NULL or memory is short. */
Ghost *ghost_create(const Level *level, Replay *replay);
void ghost_destroy(Ghost *ghost);

/* Call after each step and each rewind of the real world, with the tick of its clock. */
void ghost_keep_up(Ghost *ghost, int32_t tick);

/* Between the last two ticks that it was given. She fades once her run is over, or if it stops
 * going as it was recorded. */
Apparition ghost_apparition(const Ghost *ghost, float blend);
