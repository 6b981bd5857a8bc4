/* An arena, drawn small in a wooden frame: all its height, panning from end to end. */
#pragma once
#include "app/game.h"
#include "app/play/sideshow.h"

void arena_picture_draw(const Game *game, const Sideshow *show, Box frame, float seconds);
