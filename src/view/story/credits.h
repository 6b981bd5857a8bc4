/* A card for each act of the parade, and then the player's own figures. */
#pragma once
#include "pecking/view/story.h"
#include "view/story/parade.h"

/* The last act runs on under the last card. */
enum { CREDITS_TICKS = (PARADE_ACTS + 1) * ACT_TICKS };

typedef struct {
    const Painter *painter;
    Feats feats;
    Act acts[PARADE_ACTS];
} Credits;

/* Starts from zeroed memory. False on failure, with the cause in SDL_GetError. Close it even so. */
bool credits_open(Credits *credits, const Painter *painter, Feats feats);
void credits_close(Credits *credits);

/* `tick` counts from 0, and is the one that is played, or the last that was. */
void credits_tick(Credits *credits, int32_t tick, Audio *audio);
void credits_draw(Credits *credits, int32_t tick, float blend);
