/* Batched drawing in units, on a drawing area of any size and shape. */
#pragma once
#include "pecking/view/geometry.h"
#include <SDL.h>
#include <stdbool.h>

typedef struct Canvas Canvas;
typedef int SpriteId;

/* A sprite's anchor is the origin of its SVG's viewBox. It is scaled and turned about that. */
typedef struct {
    Vec2 at;
    Vec2 scale;  /* a negative x mirrors it */
    float angle; /* radians, clockwise */
    SDL_Color tint;
} Placement;

static inline Placement placed_at(Vec2 at) {
    return (Placement){at, {1, 1}, 0, {255, 255, 255, 255}};
}

/* Borrows the renderer. NULL on failure, with the cause in SDL_GetError. */
Canvas *canvas_create(SDL_Renderer *renderer, const char *assets_folder);
void canvas_destroy(Canvas *canvas);

/* Rasterises the art again if the drawing area changed. False as canvas_create's NULL. */
bool canvas_begin_frame(Canvas *canvas);
/* Hands all drawing to the renderer; the caller presents it or reads it back. */
void canvas_end_frame(Canvas *canvas);
/* For SDL_RENDER_DEVICE_RESET: the next frame makes every texture anew. */
void canvas_forget_textures(Canvas *canvas);

/* The drawing area in screen units: 640 by 360, and more on the side that has room. */
Vec2 canvas_size(const Canvas *canvas);
float canvas_pixels_per_unit(const Canvas *canvas);

/* Chooses the space of the draws that follow. A frame begins in screen space. */
void canvas_use_screen(Canvas *canvas);
void canvas_use_world(Canvas *canvas, Viewpoint viewpoint);
/* The part of the current space that can be seen. */
Box canvas_visible(const Canvas *canvas);

/* "hen/body" is assets/sprites/hen/body.svg. The id lasts as long as the canvas. */
SpriteId canvas_sprite(Canvas *canvas, const char *name);
void canvas_draw(Canvas *canvas, SpriteId sprite, Placement placement);
void canvas_fill(Canvas *canvas, Box box, SDL_Color top, SDL_Color bottom);
/* A box with smooth round corners: panels, pills and buttons. */
void canvas_fill_round(Canvas *canvas, Box box, float radius, SDL_Color colour);
