#include "view/display.h"
#include "support/check.h"
#include "support/sketch.h"

Display display_open(Level *level) {
    Display display = {.easel = easel_open(640, 360), .world = world_begin(level)};
    display.font = font_create(display.easel.canvas, TEST_ASSETS);
    display.hud = hud_create(display.easel.canvas, display.font, display.world, "");
    assert_true(display.font && display.hud);
    return display;
}

void display_close(Display *display) {
    hud_destroy(display->hud);
    font_destroy(display->font);
    easel_close(&display->easel);
    world_finish(display->world);
}

void display_play(Display *display, unsigned buttons, int ticks) {
    for (int i = 0; i < ticks; i++) {
        hold(display->world, buttons, 1);
        hud_tick(display->hud);
    }
}

Easel *display_drawn(Display *display) {
    easel_wipe(&display->easel);
    hud_draw(display->hud, &display->cues, 0);
    return &display->easel;
}

bool display_shows(Display *display, SDL_Point place) {
    return !same_colour(easel_pixel(display_drawn(display), place.x, place.y), EASEL_BLANK);
}
