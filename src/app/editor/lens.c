#include "app/editor/lens.h"
#include "pecking/view/painter.h"
#include <math.h>

/* Round a fitted level, in screen units: enough for the grips on its sides. */
static const float fit_margin = 16;

Vec2 lens_to_screen(const Lens *lens, Vec2 place) {
    Vec2 middle = box_centre(lens->frame);
    return (Vec2){middle.x + (place.x - lens->centre.x) * lens->zoom,
                  middle.y + (place.y - lens->centre.y) * lens->zoom};
}

static Vec2 lens_to_level(const Lens *lens, Vec2 on_screen) {
    Vec2 middle = box_centre(lens->frame);
    return (Vec2){lens->centre.x + (on_screen.x - middle.x) / lens->zoom,
                  lens->centre.y + (on_screen.y - middle.y) / lens->zoom};
}

SDL_Point lens_cell_at(const Lens *lens, Vec2 on_screen) {
    Vec2 place = lens_to_level(lens, on_screen);
    return (SDL_Point){(int)floorf(place.x / TILE_UNITS), (int)floorf(place.y / TILE_UNITS)};
}

Box lens_box(const Lens *lens, SDL_Rect cells) {
    Vec2 at =
        lens_to_screen(lens, (Vec2){(float)cells.x * TILE_UNITS, (float)cells.y * TILE_UNITS});
    float side = TILE_UNITS * lens->zoom;
    return (Box){at.x, at.y, (float)cells.w * side, (float)cells.h * side};
}

SDL_Rect lens_cells_in(const Lens *lens, Box on_screen, SDL_Rect map) {
    SDL_Point first = lens_cell_at(lens, (Vec2){on_screen.x, on_screen.y});
    SDL_Point last =
        lens_cell_at(lens, (Vec2){on_screen.x + on_screen.w, on_screen.y + on_screen.h});
    SDL_Rect seen = {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
    SDL_Rect both;
    return SDL_IntersectRect(&seen, &map, &both) ? both : (SDL_Rect){0};
}

Viewpoint lens_viewpoint(const Lens *lens, Vec2 screen_size) {
    return (Viewpoint){lens_to_level(lens, (Vec2){screen_size.x / 2, screen_size.y / 2}),
                       lens->zoom};
}

void lens_pan(Lens *lens, Vec2 by) {
    lens->centre.x -= by.x / lens->zoom;
    lens->centre.y -= by.y / lens->zoom;
}

void lens_zoom(Lens *lens, float factor, Vec2 about) {
    Vec2 place = lens_to_level(lens, about);
    lens->zoom = SDL_clamp(lens->zoom * factor, LENS_LEAST_ZOOM, LENS_MOST_ZOOM);
    Vec2 now = lens_to_screen(lens, place);
    lens_pan(lens, (Vec2){about.x - now.x, about.y - now.y});
}

void lens_look_at(Lens *lens, SDL_Point cell) {
    lens->centre = (Vec2){((float)cell.x + 0.5F) * TILE_UNITS, ((float)cell.y + 0.5F) * TILE_UNITS};
}

void lens_fit(Lens *lens, SDL_Rect map) {
    Vec2 size = {(float)map.w * TILE_UNITS, (float)map.h * TILE_UNITS};
    Box room = box_grown(lens->frame, -fit_margin);
    lens->zoom = SDL_clamp(fminf(room.w / size.x, room.h / size.y), LENS_LEAST_ZOOM, 1.0F);
    lens->centre = (Vec2){size.x / 2, size.y / 2};
}

void lens_confine(Lens *lens, SDL_Rect map) {
    lens->centre.x = SDL_clamp(lens->centre.x, 0, (float)map.w * TILE_UNITS);
    lens->centre.y = SDL_clamp(lens->centre.y, 0, (float)map.h * TILE_UNITS);
}
