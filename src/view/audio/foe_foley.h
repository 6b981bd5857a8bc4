/* What foes, and pecks at them, sound like. */
#pragma once
#include "view/audio/tick.h"

/* A warning, an attack, a scare or a rout, in the voice of a fox or a hawk. */
void hear_foe(Tick *tick, Event event);
void hear_lunge(Tick *tick, Event event);
