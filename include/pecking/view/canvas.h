/* Batched drawing in units, on a drawing area of any size and shape. */
#pragma once
#include "pecking/view/geometry.h"
#include <SDL.h>
#include <stdbool.h>

typedef struct Canvas Canvas;
typedef int SpriteId;
enum { NO_SPRITE = -1 };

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

/* A pool of light, which is full within `core` of its middle and gone at `reach`. */
typedef struct {
    Vec2 at;
    float core, reach;
    SDL_Color colour;
} Lamp;

enum { MOST_LAMPS = 24 };

typedef struct {
    SDL_Color dark; /* the light where no lamp reaches */
    int count;
    Lamp lamps[MOST_LAMPS];
} Lighting;

/* How much of a lamp's light gets to a place, from 0 to 1. */
float lamp_strength(const Lamp *lamp, Vec2 place);

/* What the player has asked of everything that is drawn. A new canvas has none of them. */
typedef struct {
    bool no_shake, no_flashes, high_contrast, large_text;
} Comforts;

/* Borrows the renderer. NULL on failure, with the cause in SDL_GetError. */
Canvas *canvas_create(SDL_Renderer *renderer, const char *assets_folder);
void canvas_destroy(Canvas *canvas);

/* Without one the canvas paints a sheet of its own, which it keeps from frame to frame. At a
 * frame's end that replaces whatever else the renderer has drawn. */
bool canvas_has_gpu(const Canvas *canvas);

void canvas_set_comforts(Canvas *canvas, Comforts comforts);
Comforts canvas_comforts(const Canvas *canvas);

/* Low detail is for a machine with no GPU: the same game, with less finery. A new canvas is in high
 * detail. It may be changed between any two frames. */
void canvas_set_low_detail(Canvas *canvas, bool low);
bool canvas_low_detail(const Canvas *canvas);

/* A missing or broken sprite fails the canvas for good, so a run of loads and draws needs one
 * check at its end. False after a failure, with the first cause in SDL_GetError. */
bool canvas_ok(const Canvas *canvas);

/* Follows the size of the drawing area: art is rasterised for it when next drawn. As canvas_ok. */
bool canvas_begin_frame(Canvas *canvas);
/* Hands all drawing to the renderer; the caller presents it or reads it back. As canvas_ok. */
bool canvas_end_frame(Canvas *canvas);
/* For SDL_RENDER_DEVICE_RESET: the next frame makes every texture anew. */
void canvas_forget_textures(Canvas *canvas);

/* The drawing area in screen units: 640 by 360, and more on the side that has room. */
Vec2 canvas_size(const Canvas *canvas);
float canvas_pixels_per_unit(const Canvas *canvas);

/* Chooses the space of the draws that follow. A frame begins in screen space. */
void canvas_use_screen(Canvas *canvas);
void canvas_use_world(Canvas *canvas, Viewpoint viewpoint);
/* Tints all the draws that follow. A frame begins in white light, which changes nothing. */
void canvas_use_light(Canvas *canvas, SDL_Color light);
/* Tints the draws that follow by where they are, on top of that light. The lamps are placed in the
 * current space, and stay where they are on the screen. NULL, or a new frame, ends it. */
void canvas_use_lamps(Canvas *canvas, const Lighting *lighting);
/* Keeps the draws that follow inside a box of screen units, until a call with NULL. */
void canvas_clip(Canvas *canvas, const Box *box);
/* Makes a small picture of the draws that follow: the whole screen, at this scale, with its top
 * left corner here in screen units. The clip is not moved. A scale of 1 at 0, 0 ends it. */
void canvas_shrink(Canvas *canvas, Vec2 corner, float scale);
/* The part of the current space that can be seen. */
Box canvas_visible(const Canvas *canvas);

/* "hen/body" is assets/sprites/hen/body.svg. The id lasts as long as the canvas, and asking again
 * gives the same one. NO_SPRITE, which draws nothing, when it fails the canvas. */
SpriteId canvas_sprite(Canvas *canvas, const char *name);
/* The same drawing at the same size, but sharp when placed at a scale of `detail`. */
SpriteId canvas_sprite_detailed(Canvas *canvas, const char *name, float detail);
/* A new sprite on every call, from a copy of this SVG text. Any call may come in mid-frame. */
SpriteId canvas_sprite_from_svg(Canvas *canvas, const char *svg, float detail);
/* The same, but the same text gives the same id, so that it can be asked for by every scene. */
SpriteId canvas_sprite_shared(Canvas *canvas, const char *svg, float detail);
/* Rasterises it for this zoom now, and not in the frame that first needs it. */
void canvas_prepare(Canvas *canvas, SpriteId sprite, float zoom);
/* The same for one sprite that has been drawn in a world. False when all of those are ready. */
bool canvas_prepare_world(Canvas *canvas, float zoom);
/* Its SVG text, which lasts as long as the canvas. Empty for NO_SPRITE. */
const char *canvas_sprite_svg(const Canvas *canvas, SpriteId sprite);
/* Its viewBox: the units it covers about its anchor. */
Box canvas_sprite_box(const Canvas *canvas, SpriteId sprite);

void canvas_draw(Canvas *canvas, SpriteId sprite, Placement placement);
/* For what shines by itself: neither light nor lamps change it. */
void canvas_draw_glowing(Canvas *canvas, SpriteId sprite, Placement placement);
/* Stretches a sprite over a box. Like the fills below it rounds the box to whole pixels, so boxes
 * that share an edge show neither gap nor overlap. */
void canvas_draw_tile(Canvas *canvas, SpriteId sprite, Box box, SDL_Color tint);
/* The same for a part of its viewBox, such as one piece of a sheet. */
void canvas_draw_part(Canvas *canvas, SpriteId sprite, Box part, Box box, SDL_Color tint);

void canvas_fill(Canvas *canvas, Box box, SDL_Color top, SDL_Color bottom);
/* The colours run clockwise from the top left corner. */
void canvas_fill_corners(Canvas *canvas, Box box, const SDL_Color colours[4]);
/* A box with smooth round corners: panels, pills and buttons. */
void canvas_fill_round(Canvas *canvas, Box box, float radius, SDL_Color colour);
