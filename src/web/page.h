/* All that the page (web/game.js) may ask of the game. It is plain C, which builds anywhere: the
 * frames, the storage and the full screen are the page's own business. */
#pragma once
#include "app/game.h"

/* NULL when it has said on standard error why it cannot. */
Game *page_open(bool narrate);
/* One frame. False when the game has stopped, having said why. */
bool page_step(Game *game);

/* Writes whatever is waiting: a page may be closed with no more frames. */
void page_save(Game *game);
bool page_has_unsaved_level(const Game *game);
/* Tells the player that the browser has stopped keeping her files, or with "" that it has begun
 * again. */
void page_tell_of_storage(Game *game, const char *trouble);

/* Leaves whatever is on the screen for this level. False, with the game as it was, when it has
 * said on standard error why it cannot. */
bool page_play(Game *game, const char *path);

/* The setting, which the page obeys and keeps true to what the browser has done. */
bool page_wants_full_screen(const Game *game);
void page_note_full_screen(Game *game, bool full_screen);
