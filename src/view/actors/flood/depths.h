/* Adds up a flood's drifts into the top of each column, and cuts that to fit its bed. */
#pragma once
#include "view/actors/flood/flood.h"

/* Moves each top toward where it should be. */
void depths_follow(Flood *flood);
/* Puts it there at once. */
void depths_settle(Flood *flood);
