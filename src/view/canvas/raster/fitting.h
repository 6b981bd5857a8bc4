/* Pictures whose corners are on whole pixels, and that are drawn again and again in one shape, as
 * tiles are. Each is filtered to that shape once, and then only copied. */
#pragma once
#include "view/canvas/raster/raster.h"

enum { FITTING_SETS = 8192, FITTING_WAYS = 4, FITTINGS_MOST_TEXELS = 8 * 1024 * 1024 };

/* Which part of which picture, in what shape. A part of negative width is mirrored. */
typedef struct {
    const Picture *source;
    SDL_FRect part;
    SDL_Point top, side; /* the edges from its first corner, in pixels */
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
