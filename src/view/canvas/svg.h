/* From SVG text to pixels that can be filtered without fringes. */
#pragma once
#include "pecking/view/geometry.h"
#include <SDL.h>

/* False when the text has no viewBox with an area. */
bool svg_view_box(const char *svg, Box *view_box);

/* An ARGB8888 picture `width` pixels wide, inside a border of one pixel that repeats its edge.
 * NULL on failure, with the cause in SDL_GetError. */
SDL_Surface *svg_rasterise(const char *svg, int width);
