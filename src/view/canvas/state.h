/* The inside of a canvas, shared by its frame, sprite and drawing code. */
#pragma once
#include "pecking/view/canvas.h"
#include "view/canvas/atlas.h"
#include "view/canvas/raster/fitting.h"

enum {
    BATCH_QUADS = 4096,
    /* A sprite is rasterised again for a close view, and for each halving of the zoom. */
    GRADES = 6,
    /* The corners of round boxes come from discs of radius 2, 4, 8 and so on. */
    DISCS = 6,
};

typedef struct {
    char *name; /* NULL when it came from text */
    char *svg;
    Box view_box;
    float detail;
    bool in_world;              /* it has been drawn there */
    AtlasRegion grades[GRADES]; /* finest first; empty until first drawn */
} Sprite;

struct Canvas {
    Comforts comforts;
    bool low_detail;
    SDL_Renderer *renderer;
    bool has_gpu;
    char *assets_folder;
    char failure[512]; /* empty while all is well */

    int width, height; /* in pixels */
    float pixels_per_unit;

    /* The current space: pixel = unit * scale + offset. */
    float scale;
    Vec2 offset;
    int grade;
    bool in_world;
    SDL_Color light;
    bool lamplit;
    Lighting lighting; /* in pixels */
    float shrinking;
    Vec2 shrunk_corner; /* in pixels */

    int sprites_drawn, sprites_drawn_before; /* in this frame and the last */

    Atlas atlas;
    Sprite *sprites;
    int sprite_count, sprite_capacity;
    SpriteId discs[DISCS];

    /* Without a GPU. The sheet has pixels only while the texture is locked. */
    SDL_Texture *sheet_texture;
    Sheet sheet;
    Fittings fittings;

    /* With one. */
    SDL_Texture *batch_texture;
    int batch_quads;
    SDL_Vertex vertices[4 * BATCH_QUADS];
    int indices[6 * BATCH_QUADS];
};

/* Keeps "<what>: <SDL_GetError>" if it is the first failure. */
void canvas_fail(Canvas *canvas, const char *what);

/* sprites.c. The coarsest grade that is sharp at this zoom. */
int grade_for(float zoom);
/* The sprite's picture for the current space, rasterised if need be. NULL after a failure. */
const AtlasRegion *canvas_region(Canvas *canvas, SpriteId sprite);

/* output.c. The quad is in pixels, and may be changed. An empty region makes it a fill. */
void canvas_add_quad(Canvas *canvas, const AtlasRegion *region, SDL_Vertex quad[4]);
void canvas_drop_sheet(Canvas *canvas);

/* lamps.c */
SDL_Color canvas_light_at(const Canvas *canvas, Vec2 pixel);
