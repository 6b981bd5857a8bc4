/* What bosses sound like. */
#pragma once
#include "view/audio/tick.h"

/* Sounds a foe's event in a boss's own voice. False if it is no boss's, or he has none for it. */
bool hear_as_boss(Tick *tick, Event event);
/* What has no event: a roused boss's engine, and the moment at which his mark stays put. */
void hear_showdown(Tick *tick);
