/* The end of a round: the result, and each team's most valuable hen. */
#pragma once
#include "sim/state.h"

/* Does nothing until time is up or one team has everyone. */
void vote_if_round_is_over(World *world);
