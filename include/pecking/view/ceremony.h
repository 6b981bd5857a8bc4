/* The end of a brawl: the result, both pecking orders, the vote, and each team's MVP. */
#pragma once
#include "pecking/sim/world.h"
#include "pecking/view/text.h"

/* The strip along the bottom edge that is left for a menu, in screen units. */
#define CEREMONY_MENU_ROOM 44.0F

typedef struct Ceremony Ceremony;

/* What is worth a sound, in the order it comes. The bell itself is EVENT_ROUND_OVER's. */
typedef enum {
    CEREMONY_CUE_WON, /* also when players are on both teams, or there are none */
    CEREMONY_CUE_LOST,
    CEREMONY_CUE_DRAWN,
    CEREMONY_CUE_ROW,      /* a row of the order drops in: up to ten, 5 ticks apart */
    CEREMONY_CUE_TALLY,    /* the scores count up: every 4 ticks, for a second and a half */
    CEREMONY_CUE_VOTE,     /* votes land: at least 4 ticks apart, for two seconds */
    CEREMONY_CUE_DRUMROLL, /* DRUM_ROLL_TICKS before the crowns land */
    CEREMONY_CUE_CROWNED,
    CEREMONY_CUE_COUNT,
} CeremonyCue;

/* The world is a brawl that is over, and is not read again. Canvas and font must outlive the
 * ceremony. NULL on failure, with the cause in SDL_GetError. */
Ceremony *ceremony_create(Canvas *canvas, Font *font, const World *world);
void ceremony_destroy(Ceremony *ceremony);

/* Call TICKS_PER_SECOND times a second, also once it is finished: the winners go on cheering. */
void ceremony_tick(Ceremony *ceremony);
/* Goes to the moment it finishes, unless that has passed. */
void ceremony_skip(Ceremony *ceremony);
/* True after about ten seconds, when everything has been shown. */
bool ceremony_finished(const Ceremony *ceremony);
/* Whether the last tick calls for this sound. A skip past the crowning has the next tick call for
 * CEREMONY_CUE_CROWNED, and for nothing else that it passed. */
bool ceremony_cued(const Ceremony *ceremony, CeremonyCue cue);

/* Draws in screen space, over the scene and in place of the HUD. */
void ceremony_draw(const Ceremony *ceremony, float blend);
