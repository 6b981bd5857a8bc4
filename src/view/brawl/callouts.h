/* The words that float up from a player's hen. */
#pragma once
#include "view/brawl/markers.h"

/* Call after markers_tick, for a tick on which the world has moved. `span` is the view's. */
void callouts_tick(Markers *markers, const Troupe *troupe, float span);
