/* How a rewind shows: the light turns violet, and streaks run to the left along the top and bottom.
 */
#pragma once
#include "pecking/view/canvas.h"

typedef struct {
    Canvas *canvas;
    SpriteId streak;
    float strength_before, strength; /* from 0 to 1 */
    int32_t ticks;                   /* for which it has shown */
} RewindLook;

/* A missing sprite fails the canvas. */
RewindLook rewind_look_load(Canvas *canvas);
/* Call once a tick. It fades in while rewinding, and out afterward. */
void rewind_look_tick(RewindLook *look, bool rewinding);

/* What becomes of a light. */
SDL_Color rewind_look_light(const RewindLook *look, SDL_Color light, float blend);
/* Draws in screen space. */
void rewind_look_draw(const RewindLook *look, float blend);
