/* A sprite as the CPU paints it: its texels, and how far each one's colour runs along its row. */
#pragma once
#include <SDL.h>

/* Filtering mixes a texel with those to its right and below. So many steps may be taken from it,
 * each way, before that gives another colour. */
typedef struct {
    Uint8 right, left;
} Runs;

typedef struct Picture {
    struct Picture *next; /* for whoever keeps a list */
    int width, height;
    Runs *runs;
    Uint32 *texels; /* ARGB8888, multiplied by alpha; four more can be read past the end */
} Picture;

/* From a surface that svg_rasterise made, border and all. Free it with SDL_free.
 * NULL when out of memory. */
Picture *picture_create(const SDL_Surface *surface);
/* The same with clear texels. Measure its runs once they are painted. */
Picture *picture_create_clear(int width, int height);
void picture_measure_runs(Picture *picture);
