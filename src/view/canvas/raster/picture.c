#include "view/canvas/raster/picture.h"
#include "view/canvas/raster/lanes.h"
#include <stdlib.h>

/* Rows that differ by no more than this in any channel are a gradient, and not an edge. */
enum { UNSEEN_STEP = 3, LONGEST_RUN = 255 };

static bool look_alike(Uint32 one, Uint32 other) {
    for (int shift = 0; one != other && shift < 32; shift += 8) {
        if (abs((int)(one >> shift & 0xFF) - (int)(other >> shift & 0xFF)) > UNSEEN_STEP) {
            return false;
        }
    }
    return true;
}

static void measure_runs(const Uint32 *row, const Uint32 *below, Runs *runs, int width) {
    for (int start = 0, end = 0; start < width; start = ++end) {
        while (end + 1 < width && row[end + 1] == row[start] && below[end + 1] == below[start]) {
            end++;
        }
        if (end > start && look_alike(row[start], below[start])) {
            for (int x = start; x < end; x++) {
                runs[x] = (Runs){(Uint8)SDL_min(end - x - 1, LONGEST_RUN),
                                 (Uint8)SDL_min(x - start, LONGEST_RUN)};
            }
        }
    }
}

static void copy_row(Uint32 *to, const Uint32 *from, int width) {
    memcpy(to, from, (size_t)width * sizeof *to);
    /* What this spoils past the row's end is not yet written. */
    for (int x = 0; x < width; x += LANES) {
        pixels_store(to + x, premultiplied(pixels_load(to + x)));
    }
}

Picture *picture_create(const SDL_Surface *surface) {
    int width = surface->w;
    size_t area = (size_t)width * (size_t)surface->h;
    Picture *picture =
        SDL_calloc(1, sizeof *picture + (area + 2 * LANES) * sizeof(Uint32) + area * sizeof(Runs));
    if (!picture) {
        SDL_OutOfMemory();
        return NULL;
    }
    Uint32 *texels = (Uint32 *)(picture + 1) + LANES;
    *picture = (Picture){NULL, width, surface->h, (Runs *)(texels + area + LANES), texels};
    for (int y = 0; y < surface->h; y++) {
        Uint32 *row = texels + y * width;
        copy_row(row, (const Uint32 *)surface->pixels + y * (surface->pitch / 4), width);
        if (y > 0) {
            measure_runs(row - width, row, picture->runs + (y - 1) * width, width);
        }
    }
    return picture;
}
