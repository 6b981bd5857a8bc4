/* Eases the rest of a hen's stance, once her feet are placed for the tick. */
#pragma once
#include "view/actors/actor.h"

/* From a hen's feet up to the middle of her body, which she tilts about. */
#define HEN_MIDDLE 7.0F

/* By her role and by how she really moved. `duck` is 1 under the lowest ceiling. */
void limbs_follow_motion(Actor *actor, bool aloft, float duck);
void limbs_settle_in(Actor *actor, const Seat *seat);
