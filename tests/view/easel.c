#include "view/easel.h"
#include "support/check.h"

Easel easel_open(int width, int height) {
    Easel easel = {0};
    easel.surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    assert_non_null(easel.surface);
    easel.renderer = SDL_CreateSoftwareRenderer(easel.surface);
    assert_non_null(easel.renderer);
    easel.canvas = canvas_create(easel.renderer, TEST_ASSETS);
    assert_non_null(easel.canvas);
    easel_wipe(&easel);
    return easel;
}

void easel_close(Easel *easel) {
    canvas_destroy(easel->canvas);
    SDL_DestroyRenderer(easel->renderer);
    SDL_FreeSurface(easel->surface);
}

static void finish_frame(Easel *easel) {
    if (!canvas_end_frame(easel->canvas)) {
        fail_msg("%s", SDL_GetError());
    }
}

void easel_wipe(Easel *easel) {
    finish_frame(easel);
    assert_true(canvas_begin_frame(easel->canvas));
    canvas_fill(easel->canvas, canvas_visible(easel->canvas), EASEL_BLANK, EASEL_BLANK);
}

static SDL_Color colour_at(const SDL_Surface *surface, int index) {
    SDL_Color colour = {.a = 255};
    Uint32 pixel = ((const Uint32 *)surface->pixels)[index];
    SDL_GetRGB(pixel, surface->format, &colour.r, &colour.g, &colour.b);
    return colour;
}

SDL_Color easel_pixel(Easel *easel, int x, int y) {
    finish_frame(easel);
    assert_in_range(x, 0, easel->surface->w - 1);
    assert_in_range(y, 0, easel->surface->h - 1);
    return colour_at(easel->surface, y * easel->surface->w + x);
}

int easel_count(Easel *easel, SDL_Color colour) {
    finish_frame(easel);
    int count = 0;
    for (int i = 0; i < easel->surface->w * easel->surface->h; i++) {
        count += same_colour(colour_at(easel->surface, i), colour);
    }
    return count;
}

uint32_t easel_checksum(Easel *easel) {
    finish_frame(easel);
    return SDL_crc32(0, easel->surface->pixels,
                     (size_t)easel->surface->h * (size_t)easel->surface->pitch);
}
