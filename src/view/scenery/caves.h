/* Finds the open cells that should have a wall of earth behind them instead of the sky. */
#pragma once
#include "view/scenery/land.h"

/* Sets each cell's `cave`. False when out of memory. */
bool find_caves(Land *land);
