/* What goes on under every screen: time played, writes that are due, and the toasts' clock. */
#pragma once
#include <stdint.h>

typedef struct Game Game;

/* Once a frame, with the nanoseconds since the last. */
void keeping_frame(Game *game, int64_t elapsed);
