/* A world and its HUD, drawn alone on an easel of 640 by 360. */
#pragma once
#include "pecking/view/hud.h"
#include "view/easel.h"

typedef struct {
    Easel easel;
    Font *font;
    World *world;
    Hud *hud;
    HudCues cues;
} Display;

/* It takes over the level. */
Display display_open(Level *level);
void display_close(Display *display);

void display_play(Display *display, unsigned buttons, int ticks);
Easel *display_drawn(Display *display);
/* Whether the HUD paints this pixel. */
bool display_shows(Display *display, SDL_Point place);
