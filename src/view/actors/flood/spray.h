/* What a moving flood throws up. Each piece is a function of the time, so none is stored. */
#pragma once
#include "view/actors/flood/flood_look.h"

/* Stray hens, who leap out of its top and fall back. */
void spray_lay_behind(const FloodView *view);
/* The lip that curls off its crest, feathers and dust. */
void spray_lay_in_front(const FloodView *view);
