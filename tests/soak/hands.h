/* A player with no plan: random keys, mouse and pad, sent as SDL's own events. */
#pragma once
#include "app/rig.h"
#include "support/dice.h"

/* Starts from zeroed memory and a seed for its dice. */
typedef struct {
    Dice dice;
    bool held[SDL_NUM_SCANCODES];
    SDL_Point pointer;
    Uint8 mouse_button; /* that is down, or 0 */
    SDL_Joystick *pad;  /* NULL while it is unplugged */
} Hands;

/* Whatever they do in one tick, which suits the screen on top. Often nothing. */
void hands_stir(Hands *hands, const Game *game);
/* Releases everything, and unplugs the pad. */
void hands_let_go(Hands *hands);
