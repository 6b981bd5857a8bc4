#include "view/canvas/raster/picture.h"
#include "view/canvas/raster/lanes.h"

enum { LONGEST_RUN = 255 };

static void measure_row(const Uint32 *row, const Uint32 *below, Runs *runs, int width) {
    for (int start = 0, end = 0; start < width; start = ++end) {
        while (end + 1 < width && row[end + 1] == row[start] && below[end + 1] == below[start]) {
            end++;
        }
        if (end > start && row[start] == below[start]) {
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

Picture *picture_create_clear(int width, int height) {
    size_t area = (size_t)width * (size_t)height;
    Picture *picture =
        SDL_calloc(1, sizeof *picture + (area + LANES) * sizeof(Uint32) + area * sizeof(Runs));
    if (!picture) {
        SDL_OutOfMemory();
        return NULL;
    }
    Uint32 *texels = (Uint32 *)(picture + 1);
    *picture = (Picture){NULL, width, height, (Runs *)(texels + area + LANES), texels};
    return picture;
}

void picture_measure_runs(Picture *picture) {
    int width = picture->width;
    for (int at = 0; at < (picture->height - 1) * width; at += width) {
        measure_row(picture->texels + at, picture->texels + at + width, picture->runs + at, width);
    }
}

Picture *picture_create(const SDL_Surface *surface) {
    Picture *picture = picture_create_clear(surface->w, surface->h);
    if (!picture) {
        return NULL;
    }
    for (int y = 0; y < surface->h; y++) {
        copy_row(picture->texels + y * surface->w,
                 (const Uint32 *)surface->pixels + y * (surface->pitch / 4), surface->w);
    }
    picture_measure_runs(picture);
    return picture;
}
