/* Every control and its key, on the device last used. */
#pragma once
#include "app/screens/screen.h"

/* In two columns. The forms that this level does not allow are dimmed. */
void controls_list_draw(const Game *game, const Level *level, Box box);
