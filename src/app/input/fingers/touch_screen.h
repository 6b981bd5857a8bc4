/* Fingers in the running game: their buttons over whichever screen is on top, and their taps. */
#pragma once
#include "app/screens/screen.h"

/* Ready for use when zeroed. */
typedef struct {
    bool swiping;      /* the pointing finger landed beside a menu's entries */
    Vec2 swiped_from;  /* where it last turned the page */
    uint32_t narrated; /* a mark of the buttons that were last told */
} TouchScreen;

/* Call first with every event. A finger that works a menu is turned into the mouse, with
 * SDL_TOUCH_MOUSEID, so that no screen needs to know of fingers. */
void touch_screen_translate(Game *game, SDL_Event *event);

/* Draws the buttons, if it was a finger that the player last used. */
void touch_screen_draw(Game *game);
/* As thumb_board_right_margin, of the buttons that are drawn. */
float touch_screen_right_margin(const Game *game);
