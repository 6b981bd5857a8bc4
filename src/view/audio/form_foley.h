/* What the events of a form sound like. Each form has its own set of effects. */
#pragma once
#include "view/audio/tick.h"

void hear_form_unlocked(Tick *tick, Event event);
void hear_form_started(Tick *tick, Event event);
void hear_stacking(Tick *tick, Event event);
void hear_form_built(Tick *tick, Event event);
void hear_form_ended(Tick *tick, Event event);
void hear_plunge(Tick *tick, Event event);
