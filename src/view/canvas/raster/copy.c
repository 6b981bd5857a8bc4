/* The quickest way to paint a picture: a texel to a pixel, with nothing to filter. */
#include "view/canvas/raster/quad.h"

/* A run shorter than this, in pixels, is quicker blended with its neighbours. */
enum { SHORTEST_RUN = 12, SHORT_ROW = 40 };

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
                lay_run(row.pixels + x, modulated(four_of(row.texels[x]), tint), run);
            }
            x += run;
        } else {
            Pixels four = pixels_load(row.texels + x);
            four = tinted ? modulated(four, tint) : four;
            four = left < LANES ? four & first_lanes(left) : four;
            pixels_store(row.pixels + x, over(four, pixels_load(row.pixels + x)));
            x += LANES;
        }
    }
}

/* Too short to have a run worth looking for. */
static inline void copy_short_row(Row row, Factors tint) {
    int x = 0;
    for (; x + LANES <= row.count; x += LANES) {
        Pixels four = modulated(pixels_load(row.texels + x), tint);
        pixels_store(row.pixels + x, over(four, pixels_load(row.pixels + x)));
    }
    if (x < row.count) {
        lay(row.pixels + x, modulated(pixels_load(row.texels + x), tint), row.count - x);
    }
}

static void copy_shaded_row(Row row, Shade shade) {
    for (int x = 0; x < row.count; x += LANES) {
        lay(row.pixels + x, modulated(pixels_load(row.texels + x), tint_of(shade_at(shade, x))),
            row.count - x);
    }
}

void raster_copy(const Sheet *sheet, const Picture *picture, SDL_Point origin,
                 const SDL_Vertex quad[4]) {
    SDL_Rect bounds = quad_bounds(sheet, quad);
    SDL_Rect laid = {origin.x, origin.y, picture->width, picture->height};
    SDL_Rect box;
    if (!SDL_IntersectRect(&bounds, &laid, &box)) {
        return;
    }
    int at = (box.y - origin.y) * picture->width + box.x - origin.x;
    bool even = has_one_colour(quad);
    bool tinted = pixel_of(quad[0].color) != 0xFFFFFFFFU;
    Factors tint = tint_of(four_of(pixel_of(quad[0].color)));
    Shading shading = even ? (Shading){0} : shading_from(quad, box.x, box.y);
    for (int y = box.y; y < box.y + box.h; y++, at += picture->width) {
        fetch_ahead(sheet, box, y);
        Row row = {sheet_at(sheet, box.x, y), picture->texels + at, picture->runs + at, box.w};
        if (even && box.w <= SHORT_ROW) {
            copy_short_row(row, tint);
        } else if (even) {
            copy_row(row, tint, tinted);
        } else {
            copy_shaded_row(row, shading.row);
            shading_descend(&shading);
        }
    }
}
