/* What foes, bosses and pecks at them sound like. */
#pragma once
#include "view/audio/tick.h"

/* False if the event is no foe's, or his kind has no sound of its own for it. */
bool hear_in_own_voice(Tick *tick, Event event);
/* What has no event: a roused boss's engine, and the moment at which his mark stays put. */
void hear_showdown(Tick *tick);
void hear_lunge(Tick *tick, Event event);
