/* The screens named "opening", "ending" and "credits". Confirm, back, pause or a click skips one.
 */
#pragma once
#include "app/screens/screen_stack.h"
#include "pecking/view/story.h"

/* What the film that is showing needs to know. */
typedef struct {
    Feats feats;
    Place next;
} Showing;

/* Each replaces every screen, and goes on to `next` when it is over or skipped. */
void show_opening(Game *game, Place next);
/* The ending, and then the credits. */
void show_ending(Game *game, Feats feats, Place next);
