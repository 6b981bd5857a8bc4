/* Paints the canvas's quads with the CPU, for a renderer with no GPU behind it. It is several times
 * faster than SDL's triangles or llvmpipe because it knows the art: shapes of flat colour, which
 * it paints in runs, filtering only their edges. */
#pragma once
#include "view/canvas/raster/picture.h"

/* Painting reads and rewrites up to this many pixels past the end of a row, so they must exist. */
enum { SHEET_MARGIN = 4 };

/* Borrowed ARGB8888 pixels. Where they are not opaque, colour is multiplied by alpha. */
typedef struct {
    Uint32 *pixels;
    int stride;    /* in pixels */
    SDL_Rect clip; /* nothing outside it changes */
} Sheet;

/* A quad's corners run clockwise from the top left, and it covers the pixels whose centres it has.
 * This one is upright, and is shaded between its corners' colours. */
void raster_fill(const Sheet *sheet, const SDL_Vertex quad[4]);

/* A parallelogram, whose texture coordinates are an upright box of the picture's texels.
 * Unless it is upright too, its corners must have one colour. */
void raster_stamp(const Sheet *sheet, const Picture *picture, const SDL_Vertex quad[4]);

/* Paints the box around a quad, as far as a picture covers it when laid with its first texel on
 * the pixel `origin`. The quad's colours are as for raster_stamp. */
void raster_copy(const Sheet *sheet, const Picture *picture, SDL_Point origin,
                 const SDL_Vertex quad[4]);
