/* Pictures that are drawn upright on whole pixels, again and again at one size, as tiles and the
 * backdrop are. Each is filtered to that size once, and then only copied. */
#pragma once
#include "view/canvas/raster/raster.h"

enum { FITTING_SETS = 512, FITTING_WAYS = 4, FITTINGS_MOST_TEXELS = 8 * 1024 * 1024 };

/* Which part of which picture, at what size in pixels. A part of negative width is mirrored. */
typedef struct {
    const Picture *source;
    SDL_FRect part;
    int width, height;
} Fit;

typedef struct {
    Fit fit;
    Picture *picture; /* NULL until it has been asked for a few times */
    int uses;
    Uint64 last_use;
} Fitting;

/* Empty when zeroed. */
typedef struct {
    Fitting sets[FITTING_SETS][FITTING_WAYS];
    Uint64 uses;
    int texels;
} Fittings;

/* Paints any quad that raster_stamp takes, with the same result but for rounding. */
void fittings_paint(Fittings *fittings, const Sheet *sheet, const Picture *picture,
                    const SDL_Vertex quad[4]);
/* Call before any picture that they have painted is freed. */
void fittings_clear(Fittings *fittings);
