/* The assist that puts a toggle in place of each hold: it holds buttons down for the player. */
#pragma once
#include "app/input/controls.h"

/* None is held when zeroed. */
typedef struct {
    Controls down;
    int32_t jump_ticks, drop_ticks; /* since each was pressed */
} Latches;

/* Peck, drop, rewind and retry go down at one press and up at the next. Any other press also ends
 * the last three. Jump stays down for as long as a full jump takes. */
void latches_press(Latches *latches, Controls pressed);
void latches_tick(Latches *latches);
/* What counts as held, given what really is. */
Controls latches_held(const Latches *latches, Controls held);
/* Held down, drop would let a second hen go before a slow hand could stop it. So it is tapped for
 * her, and this is true between the taps. */
bool latches_rest_drop(const Latches *latches);
