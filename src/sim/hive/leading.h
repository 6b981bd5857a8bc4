/* Moves a leader by what she was told, and lays her trail behind her. */
#pragma once
#include "sim/state.h"

/* One tick. A hazard frees her here, so the flock may have another leader, or none, afterwards. */
void leading_move(World *world, Flock *flock);
