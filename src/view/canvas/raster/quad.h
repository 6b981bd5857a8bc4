/* What fills and stamps both ask of a quad: which pixels it touches, and its colour at each. */
#pragma once
#include "view/canvas/raster/lanes.h"
#include "view/canvas/raster/raster.h"

/* The first pixel whose centre is at or past an edge, kept from `least` (0 or more) to `most`. */
static inline int pixel_from(float edge, int least, int most) {
    float past = edge - 0.5F;
    if (!(past > (float)least)) {
        return least;
    }
    if (past >= (float)most) {
        return most;
    }
    return (int)past + ((float)(int)past < past);
}

/* The box around the quad, inside the clip. It may be empty. */
static inline SDL_Rect quad_bounds(const Sheet *sheet, const SDL_Vertex quad[4]) {
    SDL_FPoint least = quad[0].position;
    SDL_FPoint most = least;
    for (int i = 1; i < 4; i++) {
        SDL_FPoint corner = quad[i].position;
        least = (SDL_FPoint){SDL_min(least.x, corner.x), SDL_min(least.y, corner.y)};
        most = (SDL_FPoint){SDL_max(most.x, corner.x), SDL_max(most.y, corner.y)};
    }
    SDL_Rect clip = sheet->clip;
    int left = pixel_from(least.x, clip.x, clip.x + clip.w);
    int top = pixel_from(least.y, clip.y, clip.y + clip.h);
    return (SDL_Rect){left, top, pixel_from(most.x, left, clip.x + clip.w) - left,
                      pixel_from(most.y, top, clip.y + clip.h) - top};
}

static inline Uint32 *sheet_at(const Sheet *sheet, int x, int y) {
    return sheet->pixels + (ptrdiff_t)y * sheet->stride + x;
}

/* A sheet is too large for the nearer caches, and the processor does not foresee a small sprite's
 * rows. So each row of a box asks for the one that lies a few below it. */
static inline __attribute__((always_inline)) void fetch_ahead(const Sheet *sheet, SDL_Rect box,
                                                              int y) {
    enum { ROWS_AHEAD = 6, LINE_PIXELS = 16, WIDEST = 4 * LINE_PIXELS };
    int last = SDL_min(y + ROWS_AHEAD, box.y + box.h - 1);
    int width = SDL_min(box.w, WIDEST);
    for (int row = y == box.y ? y : y + ROWS_AHEAD; row <= last; row++) {
        for (int x = 0; x < width; x += LINE_PIXELS) {
            __builtin_prefetch(sheet_at(sheet, box.x + x, row), 1);
        }
        __builtin_prefetch(sheet_at(sheet, box.x + width - 1, row), 1);
    }
}

static inline bool corners_match(const SDL_Vertex quad[4], int one, int other) {
    return pixel_of(quad[one].color) == pixel_of(quad[other].color);
}

static inline bool has_even_rows(const SDL_Vertex quad[4]) {
    return corners_match(quad, 0, 1) && corners_match(quad, 3, 2);
}

static inline bool has_one_colour(const SDL_Vertex quad[4]) {
    return has_even_rows(quad) && corners_match(quad, 0, 3);
}

/* The colour at one pixel of an upright quad, and its change to the right: a channel a lane. */
typedef struct {
    Reals colour, across;
} Shade;

/* A quad's shade at the left of its first row, and the change from each row to the next. */
typedef struct {
    Shade row, down;
} Shading;

static inline Reals channels_of(SDL_Color colour) {
    return (Reals){colour.b, colour.g, colour.r, colour.a};
}

static inline Shading shading_from(const SDL_Vertex quad[4], int x, int y) {
    SDL_FPoint origin = quad[0].position;
    float width = quad[2].position.x - origin.x;
    float height = quad[2].position.y - origin.y;
    Reals top = channels_of(quad[0].color);
    Reals bottom = channels_of(quad[3].color);
    Reals top_across = (channels_of(quad[1].color) - top) / width;
    Reals bottom_across = (channels_of(quad[2].color) - bottom) / width;
    float right = (float)x + 0.5F - origin.x;
    float below = (float)y + 0.5F - origin.y;
    top += top_across * right;
    bottom += bottom_across * right;
    Shade down = {(bottom - top) / height, (bottom_across - top_across) / height};
    /* The half rounds to the nearest. */
    return (Shading){{top + down.colour * below + 0.5F, top_across + down.across * below}, down};
}

static inline void shading_descend(Shading *shading) {
    shading->row.colour += shading->down.colour;
    shading->row.across += shading->down.across;
}

static inline Pixels shaded_channel(Shade shade, int channel, Reals places) {
    Reals level = shade.colour[channel] + shade.across[channel] * places;
    return (Pixels) __builtin_convertvector(level, Wholes) << 8 * channel;
}

/* Four straight pixels, from so far to the right. Those past the quad's edge are nonsense. */
static inline Pixels shade_at(Shade shade, int right) {
    Reals places = (Reals){0, 1, 2, 3} + (float)right;
    return shaded_channel(shade, 0, places) | shaded_channel(shade, 1, places) |
           shaded_channel(shade, 2, places) | shaded_channel(shade, 3, places);
}
