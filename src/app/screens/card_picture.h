/* The little scene on a level's card: its motif, its weather, and an hour of the day. */
#pragma once
#include "app/screens/level_card.h"

void card_picture_draw(const Painter *painter, LevelCard card, Box frame, float seconds);
