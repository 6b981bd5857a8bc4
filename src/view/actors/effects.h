/* Decides which particles the last tick calls for. */
#pragma once
#include "pecking/sim/events.h"
#include "view/actors/cast.h"
#include "view/actors/particles.h"

void effects_of_event(Particles *particles, const World *world, Event event);
/* Those that come of how hens are shown: dust at their feet, snores, crumbs and confetti. */
void effects_of_cast(Particles *particles, const Cast *cast);
