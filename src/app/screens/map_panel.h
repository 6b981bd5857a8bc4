/* What is written over the map: the chosen level below, and its world and the totals above. */
#pragma once
#include "app/game.h"

Box map_panel_box(Vec2 canvas);
/* The arrow beside the world's name that leads to the world on that side, -1 or 1. */
Box map_arrow_box(int side);

/* `glow` rises to 1 after the level is chosen. */
void map_panel_draw(const Game *game, const Course *course, float glow, float seconds);
void map_heading_draw(const Game *game, const Course *course, bool can_go_back, bool can_go_on);
