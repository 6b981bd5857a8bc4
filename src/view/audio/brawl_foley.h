/* What a brawl sounds like. Players' hens have loud effects of their own, which the crowd's
 * softer ones can neither use up nor drown. */
#pragma once
#include "view/audio/tick.h"

/* True if the event concerns no player, and has been given the crowd's sound for it. */
bool overhear(Tick *tick, Event event);

void hear_hit(Tick *tick, Event event);
void hear_capture(Tick *tick, Event event);
void hear_followers_won(Tick *tick, Event event);
void hear_rank(Tick *tick, Event event);

/* What has no event: a peck aimed at a player, and the clock running out. */
void hear_round(Tick *tick);
