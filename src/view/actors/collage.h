/* Pastes placed and tinted sprites together into one new sprite, as SVG text. */
#pragma once
#include "pecking/view/canvas.h"

typedef struct Collage {
    Canvas *canvas;
    char *text; /* NULL once memory has run out */
    size_t length, capacity;
} Collage;

/* What lies outside the box is cut off. */
Collage collage_begin(Canvas *canvas, Box box);
/* As canvas_draw, but the tint's alpha is ignored. Colours must be written as #RRGGBB. */
void collage_add(Collage *collage, SpriteId sprite, Placement placement);
/* Frees the text. The same collage gives the same sprite. Running out of memory on the way fails
 * the canvas. */
SpriteId collage_end(Collage *collage, float detail);
