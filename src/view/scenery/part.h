/* The motions of a theme's parts. Each is a function of the time alone, so it rewinds. */
#pragma once
#include "view/scenery/theme.h"

typedef struct {
    float seconds;
    float wind; /* 1 is a normal wind to the right; in none, things still sway a little */
} Breeze;

/* `placement` is where the part is at rest. */
void part_draw(Canvas *canvas, SpriteId sprite, const Part *part, Placement placement,
               Breeze breeze);

/* How far from there its smoke or sparks may get. */
float part_throw(const Part *part);
