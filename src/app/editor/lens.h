/* The part of a level that the editor looks at, and the way between cells and the screen. */
#pragma once
#include "pecking/view/geometry.h"
#include <SDL.h>

#define LENS_LEAST_ZOOM 0.0625F
#define LENS_MOST_ZOOM 3.0F

typedef struct {
    Box frame;   /* the room that the panels leave, in screen units */
    Vec2 centre; /* the place in the level that is in the middle of the frame */
    float zoom;
} Lens;

Vec2 lens_to_screen(const Lens *lens, Vec2 place);
/* It may be outside the level. */
SDL_Point lens_cell_at(const Lens *lens, Vec2 on_screen);
/* Where these cells are on the screen. */
Box lens_box(const Lens *lens, SDL_Rect cells);
/* The cells of the level that are in a box on the screen, wholly or in part. May be empty. */
SDL_Rect lens_cells_in(const Lens *lens, Box on_screen, SDL_Rect map);
Viewpoint lens_viewpoint(const Lens *lens, Vec2 screen_size);

/* Drags the level so far across the screen. */
void lens_pan(Lens *lens, Vec2 by);
/* What is at `about` on the screen stays there. */
void lens_zoom(Lens *lens, float factor, Vec2 about);
void lens_look_at(Lens *lens, SDL_Point cell);
/* Shows all of the level, or as much as the least zoom can. */
void lens_fit(Lens *lens, SDL_Rect map);
/* Keeps the middle of the frame on the level, so that it cannot be lost. */
void lens_confine(Lens *lens, SDL_Rect map);

static inline SDL_Rect cell_alone(SDL_Point cell) {
    return (SDL_Rect){cell.x, cell.y, 1, 1};
}

static inline bool same_cell(SDL_Point a, SDL_Point b) {
    return a.x == b.x && a.y == b.y;
}
