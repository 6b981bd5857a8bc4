/* The particles that come of how hens are shown: dust at their feet, snores, crumbs, confetti. */
#pragma once
#include "view/actors/cast.h"
#include "view/actors/particles.h"

void effects_of_cast(Particles *particles, const Cast *cast);
