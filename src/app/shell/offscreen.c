#include "app/shell/offscreen.h"
#include "app/files/shipped_data.h"

static bool open_canvas_and_font(Offscreen *offscreen) {
    char *assets = shipped_path("assets");
    if (assets) {
        offscreen->canvas = canvas_create(offscreen->renderer, assets);
        offscreen->font = offscreen->canvas ? font_create(offscreen->canvas, assets) : NULL;
    }
    SDL_free(assets);
    return offscreen->font != NULL;
}

bool offscreen_open(Offscreen *offscreen, const World *world, int width, int height) {
    *offscreen = (Offscreen){
        .surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888)};
    if (offscreen->surface) {
        offscreen->renderer = SDL_CreateSoftwareRenderer(offscreen->surface);
    }
    if (offscreen->renderer && open_canvas_and_font(offscreen)) {
        offscreen->scene = scene_create(offscreen->canvas, offscreen->font, world);
    }
    if (!offscreen->scene) {
        offscreen_close(offscreen);
    }
    return offscreen->scene != NULL;
}

void offscreen_close(Offscreen *offscreen) {
    scene_destroy(offscreen->scene);
    if (offscreen->font) {
        font_destroy(offscreen->font);
    }
    canvas_destroy(offscreen->canvas);
    if (offscreen->renderer) {
        SDL_DestroyRenderer(offscreen->renderer);
    }
    SDL_FreeSurface(offscreen->surface);
    *offscreen = (Offscreen){0};
}
