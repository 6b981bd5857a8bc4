/* The figures and notices over the picture of a world. It never changes the world. */
#pragma once
#include "pecking/sim/world.h"
#include "pecking/view/painter.h"

typedef struct Hud Hud;

enum { COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND };

typedef struct {
    KeyCap tower, peck;
} PlayerKeys;

/* What the HUD cannot learn from the world. */
typedef struct {
    KeyCap tower, bridge, ball, kite, giant;
    KeyCap peck, switch_flock, rewind, retry, pause;
    float retry_progress; /* of holding retry, from 0 to 1 */
    bool replaying;
    bool hides_name; /* something else is shown where the level's name would be */
    /* A brawl's. A key with no name stands for the one above. */
    PlayerKeys players[MAX_PLAYERS];
    int32_t countdown_ticks; /* until the round's first tick: from COUNTDOWN_TICKS down to 0 */
    bool hides_figures;      /* a Stampede shows its own hens and clock */
    bool hides_checkpoints;  /* and passes one every few seconds, which is no news */
} HudCues;

/* The level's number, such as "1-2", may be empty. Everything given must outlive the HUD.
 * NULL on failure, with the cause in SDL_GetError. */
Hud *hud_create(Canvas *canvas, Font *font, const World *world, const char *number);
void hud_destroy(Hud *hud);

/* Call once after each world_step. */
void hud_tick(Hud *hud);
/* Call in its place after each rewind_back, with the ticks that can still be rewound. */
void hud_rewound(Hud *hud, int32_t reach);
/* Shows a line of text for a few seconds, in place of any that is showing. */
void hud_announce(Hud *hud, const char *text);

/* Draws in screen space. With NULL cues, prompts name the keys of a QWERTY keyboard. */
void hud_draw(Hud *hud, const HudCues *cues, float blend);
