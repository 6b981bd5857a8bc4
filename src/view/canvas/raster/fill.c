#include "view/canvas/raster/quad.h"

static void shade_row(Uint32 *row, Shade shade, int count, bool opaque) {
    int x = 0;
    for (; opaque && x + LANES <= count; x += LANES) {
        pixels_store(row + x, shade_at(shade, x));
    }
    for (; x < count; x += LANES) {
        lay(row + x, premultiplied(shade_at(shade, x)), count - x);
    }
}

static void fill_plainly(const Sheet *sheet, SDL_Rect box, SDL_Color colour) {
    Pixels pixels = premultiplied(four_of(pixel_of(colour)));
    for (int y = box.y; colour.a > 0 && y < box.y + box.h; y++) {
        lay_run(sheet_at(sheet, box.x, y), pixels, box.w);
    }
}

void raster_fill(const Sheet *sheet, const SDL_Vertex quad[4]) {
    SDL_Rect box = quad_bounds(sheet, quad);
    if (SDL_RectEmpty(&box)) {
        return;
    }
    if (has_one_colour(quad)) {
        fill_plainly(sheet, box, quad[0].color);
        return;
    }
    bool even = has_even_rows(quad);
    bool opaque = (quad[0].color.a & quad[1].color.a & quad[2].color.a & quad[3].color.a) == 255;
    Shading shading = shading_from(quad, box.x, box.y);
    for (int y = box.y; y < box.y + box.h; y++, shading_descend(&shading)) {
        if (even) {
            lay_run(sheet_at(sheet, box.x, y), premultiplied(shade_at(shading.row, 0)), box.w);
        } else {
            shade_row(sheet_at(sheet, box.x, y), shading.row, box.w, opaque);
        }
    }
}
