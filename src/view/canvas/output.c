/* Where the canvas's quads go: in batches to a GPU, or else on to a sheet that the CPU paints and
 * that the renderer is handed whole. */
#include "view/canvas/state.h"
#include <math.h>
#include <string.h>

static void flush_batch(Canvas *canvas) {
    int quads = canvas->batch_quads;
    canvas->batch_quads = 0;
    if (quads == 0) {
        return;
    }
    SDL_SetRenderDrawBlendMode(canvas->renderer, SDL_BLENDMODE_BLEND);
    if (SDL_RenderGeometry(canvas->renderer, canvas->batch_texture, canvas->vertices, 4 * quads,
                           canvas->indices, 6 * quads) != 0) {
        canvas_fail(canvas, "cannot draw");
    }
}

static void add_to_batch(Canvas *canvas, SDL_Texture *texture, const SDL_Vertex quad[4]) {
    if (texture != canvas->batch_texture || canvas->batch_quads == BATCH_QUADS) {
        flush_batch(canvas);
        canvas->batch_texture = texture;
    }
    memcpy(&canvas->vertices[4 * canvas->batch_quads++], quad, 4 * sizeof *quad);
}

/* A streaming texture lends the same memory at every lock, so the sheet keeps its picture. */
static bool lock_sheet(Canvas *canvas) {
    if (canvas->failure[0]) {
        return false;
    }
    if (!canvas->sheet_texture) {
        canvas->sheet_texture = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_ARGB8888,
                                                  SDL_TEXTUREACCESS_STREAMING,
                                                  canvas->width + SHEET_MARGIN, canvas->height);
    }
    void *pixels = NULL;
    int pitch = 0;
    if (!canvas->sheet_texture ||
        SDL_LockTexture(canvas->sheet_texture, NULL, &pixels, &pitch) != 0) {
        canvas_fail(canvas, "cannot draw");
        return false;
    }
    canvas->sheet.pixels = pixels;
    canvas->sheet.stride = pitch / (int)sizeof(Uint32);
    return true;
}

static void hand_over_sheet(Canvas *canvas) {
    SDL_Rect whole = {0, 0, canvas->width, canvas->height};
    canvas->sheet.pixels = NULL;
    SDL_UnlockTexture(canvas->sheet_texture);
    if (SDL_RenderCopy(canvas->renderer, canvas->sheet_texture, &whole, &whole) != 0) {
        canvas_fail(canvas, "cannot draw");
    }
}

void canvas_add_quad(Canvas *canvas, const AtlasRegion *region, SDL_Vertex quad[4]) {
    for (int i = 0; canvas->shrinking != 1 && i < 4; i++) {
        quad[i].position.x = quad[i].position.x * canvas->shrinking + canvas->shrunk_corner.x;
        quad[i].position.y = quad[i].position.y * canvas->shrinking + canvas->shrunk_corner.y;
    }
    if (canvas->has_gpu) {
        add_to_batch(canvas, region->texture, quad);
    } else if (!canvas->sheet.pixels && !lock_sheet(canvas)) {
        return;
    } else if (region->picture) {
        fittings_paint(&canvas->fittings, &canvas->sheet, region->picture, quad);
    } else {
        raster_fill(&canvas->sheet, quad);
    }
}

/* Any float, NaN too, becomes a number that SDL can add to another. */
static int to_pixels(float whole) {
    const float farthest = 1 << 28;
    return (int)fminf(fmaxf(whole, -farthest), farthest);
}

void canvas_clip(Canvas *canvas, const Box *box) {
    SDL_Rect whole = {0, 0, canvas->width, canvas->height};
    SDL_Rect pixels = whole;
    if (box) {
        float scale = canvas->pixels_per_unit;
        pixels = (SDL_Rect){to_pixels(roundf(box->x * scale)), to_pixels(roundf(box->y * scale)),
                            to_pixels(ceilf(box->w * scale)), to_pixels(ceilf(box->h * scale))};
    }
    if (canvas->has_gpu) {
        flush_batch(canvas);
        SDL_RenderSetClipRect(canvas->renderer, box ? &pixels : NULL);
    } else if (!SDL_IntersectRect(&pixels, &whole, &canvas->sheet.clip)) {
        canvas->sheet.clip = (SDL_Rect){0};
    }
}

void canvas_shrink(Canvas *canvas, Vec2 corner, float scale) {
    canvas->shrinking = scale;
    canvas->shrunk_corner =
        (Vec2){corner.x * canvas->pixels_per_unit, corner.y * canvas->pixels_per_unit};
}

bool canvas_end_frame(Canvas *canvas) {
    flush_batch(canvas);
    if (canvas->sheet.pixels) {
        hand_over_sheet(canvas);
    }
    SDL_RenderFlush(canvas->renderer);
    return canvas_ok(canvas);
}

void canvas_drop_sheet(Canvas *canvas) {
    if (canvas->sheet_texture) {
        SDL_DestroyTexture(canvas->sheet_texture);
    }
    canvas->sheet_texture = NULL;
    canvas->sheet.pixels = NULL;
}
