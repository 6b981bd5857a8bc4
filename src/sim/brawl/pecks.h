/* Pecks, hits and captures. A player's hen and any other peck by the same rules. */
#pragma once
#include "sim/state.h"

/* After everyone has moved. Every peck that is due lands, so two hens can hit each other at once.
 */
void pecks_step(World *world);

/* She changes to the captor's team, and follows her. Safe for any hen at any time in a tick. */
void pecks_capture(World *world, MemberId hen, MemberId captor);
