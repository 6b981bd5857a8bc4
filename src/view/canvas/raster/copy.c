/* The quickest way to paint a picture: a texel to a pixel, with nothing to filter. */
#include "view/canvas/raster/quad.h"

/* A run shorter than this, in pixels, is quicker blended with its neighbours. */
enum { SHORTEST_RUN = 12 };

typedef struct {
    Uint32 *pixels;
    const Uint32 *texels;
    const Runs *runs;
    int count;
} Row;

static inline void copy_row(Row row, Factors tint, bool tinted) {
    for (int x = 0; x < row.count;) {
        int left = row.count - x;
        int run = row.runs[x].right + 2;
        if (run >= SHORTEST_RUN) {
            run = SDL_min(run, left);
            if (row.texels[x] != 0) {
                lay_run(row.pixels + x, scaled(four_of(row.texels[x]), tint), run);
            }
            x += run;
        } else {
            Pixels four = pixels_load(row.texels + x);
            four = tinted ? scaled(four, tint) : four;
            four = left < LANES ? four & first_lanes(left) : four;
            pixels_store(row.pixels + x, over(four, pixels_load(row.pixels + x)));
            x += LANES;
        }
    }
}

static void copy_shaded_row(Row row, Shade shade) {
    for (int x = 0; x < row.count; x += LANES) {
        lay(row.pixels + x, scaled(pixels_load(row.texels + x), tint_of(shade_at(shade, x))),
            row.count - x);
    }
}

void raster_copy(const Sheet *sheet, const Picture *picture, SDL_Point first,
                 const SDL_Vertex quad[4]) {
    SDL_Rect box = quad_bounds(sheet, quad);
    if (SDL_RectEmpty(&box)) {
        return;
    }
    int at = (first.y + box.y - (int)quad[0].position.y) * picture->width + first.x + box.x -
             (int)quad[0].position.x;
    bool even = has_one_colour(quad);
    bool tinted = pixel_of(quad[0].color) != 0xFFFFFFFFU;
    Factors tint = tint_of(four_of(pixel_of(quad[0].color)));
    Shading shading = even ? (Shading){0} : shading_from(quad, box.x, box.y);
    for (int y = box.y; y < box.y + box.h; y++, at += picture->width) {
        Row row = {sheet_at(sheet, box.x, y), picture->texels + at, picture->runs + at, box.w};
        if (even) {
            copy_row(row, tint, tinted);
        } else {
            copy_shaded_row(row, shading.row);
            shading_descend(&shading);
        }
    }
}
