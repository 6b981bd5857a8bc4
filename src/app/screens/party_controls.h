/* A brawl's controls, with a column for each player's own keys or buttons. */
#pragma once
#include "app/game.h"

void party_controls_draw(const Game *game, Box box);
