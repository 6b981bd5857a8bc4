/* The canvas's life, its frames and its spaces. */
#include "pecking/view/gpu.h"
#include "pecking/view/palette.h"
#include "view/canvas/state.h"
#include <math.h>

static void prepare_indices(Canvas *canvas) {
    static const int two_triangles[6] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < 6 * BATCH_QUADS; i++) {
        canvas->indices[i] = i / 6 * 4 + two_triangles[i % 6];
    }
}

static void prepare_discs(Canvas *canvas) {
    const char *disc = "<svg viewBox='-2 -2 4 4'><circle r='2' fill='#FFFFFF'/></svg>";
    for (int i = 0; i < DISCS; i++) {
        canvas->discs[i] = canvas_sprite_from_svg(canvas, disc, (float)(1 << i));
    }
}

Canvas *canvas_create(SDL_Renderer *renderer, const char *assets_folder) {
    Canvas *canvas = SDL_calloc(1, sizeof *canvas);
    if (!canvas) {
        SDL_OutOfMemory();
        return NULL;
    }
    canvas->renderer = renderer;
    canvas->has_gpu = renderer_has_gpu(renderer);
    canvas->atlas.renderer = canvas->has_gpu ? renderer : NULL;
    canvas->assets_folder = SDL_strdup(assets_folder);
    if (!canvas->assets_folder) {
        SDL_OutOfMemory();
        canvas_fail(canvas, assets_folder);
    }
    prepare_indices(canvas);
    prepare_discs(canvas);
    if (!canvas_begin_frame(canvas)) {
        canvas_destroy(canvas);
        return NULL;
    }
    return canvas;
}

void canvas_destroy(Canvas *canvas) {
    if (!canvas) {
        return;
    }
    canvas_forget_textures(canvas);
    for (int i = 0; i < canvas->sprite_count; i++) {
        SDL_free(canvas->sprites[i].name);
        SDL_free(canvas->sprites[i].svg);
    }
    SDL_free(canvas->sprites);
    SDL_free(canvas->assets_folder);
    SDL_free(canvas);
}

void canvas_fail(Canvas *canvas, const char *what) {
    if (!canvas->failure[0]) {
        SDL_snprintf(canvas->failure, sizeof canvas->failure, "%s: %s", what, SDL_GetError());
    }
}

void canvas_set_comforts(Canvas *canvas, Comforts comforts) {
    canvas->comforts = comforts;
}

Comforts canvas_comforts(const Canvas *canvas) {
    return canvas->comforts;
}

void canvas_set_low_detail(Canvas *canvas, bool low) {
    canvas->low_detail = low;
}

bool canvas_has_gpu(const Canvas *canvas) {
    return canvas->has_gpu;
}

bool canvas_low_detail(const Canvas *canvas) {
    return canvas->low_detail;
}

bool canvas_ok(const Canvas *canvas) {
    if (canvas->failure[0]) {
        SDL_SetError("%s", canvas->failure);
        return false;
    }
    return true;
}

static void follow_drawing_area(Canvas *canvas) {
    int width = 0;
    int height = 0;
    if (SDL_GetRendererOutputSize(canvas->renderer, &width, &height) != 0) {
        canvas_fail(canvas, "cannot measure the drawing area");
    }
    if (width != canvas->width || height != canvas->height) {
        canvas_drop_sheet(canvas);
    }
    canvas->width = SDL_max(width, 1);
    canvas->height = SDL_max(height, 1);
    float fit = fminf((float)canvas->width / VIEW_WIDTH, (float)canvas->height / VIEW_HEIGHT);
    if (ceilf(fit * TILE_UNITS) != ceilf(canvas->pixels_per_unit * TILE_UNITS)) {
        canvas_forget_textures(canvas);
    }
    canvas->pixels_per_unit = fit;
}

bool canvas_begin_frame(Canvas *canvas) {
    follow_drawing_area(canvas);
    canvas->sprites_drawn_before = canvas->sprites_drawn;
    canvas->sprites_drawn = 0;
    canvas_use_screen(canvas);
    canvas_use_light(canvas, COLOUR_WHITE);
    canvas_use_lamps(canvas, NULL);
    canvas_clip(canvas, NULL);
    canvas_shrink(canvas, (Vec2){0, 0}, 1);
    return canvas_ok(canvas);
}

void canvas_forget_textures(Canvas *canvas) {
    canvas->batch_quads = 0;
    canvas_drop_sheet(canvas);
    fittings_clear(&canvas->fittings);
    atlas_clear(&canvas->atlas);
    for (int i = 0; i < canvas->sprite_count; i++) {
        SDL_zeroa(canvas->sprites[i].grades);
    }
}

Vec2 canvas_size(const Canvas *canvas) {
    return (Vec2){(float)canvas->width / canvas->pixels_per_unit,
                  (float)canvas->height / canvas->pixels_per_unit};
}

float canvas_pixels_per_unit(const Canvas *canvas) {
    return canvas->pixels_per_unit;
}

void canvas_use_screen(Canvas *canvas) {
    canvas->scale = canvas->pixels_per_unit;
    canvas->offset = (Vec2){0, 0};
    canvas->grade = grade_for(1);
    canvas->in_world = false;
}

void canvas_use_world(Canvas *canvas, Viewpoint viewpoint) {
    canvas->scale = canvas->pixels_per_unit * viewpoint.zoom;
    /* Scrolling by whole pixels keeps each tile's rounding the same, so the ground never boils. */
    canvas->offset = (Vec2){roundf((float)canvas->width / 2 - viewpoint.centre.x * canvas->scale),
                            roundf((float)canvas->height / 2 - viewpoint.centre.y * canvas->scale)};
    canvas->grade = grade_for(viewpoint.zoom);
    canvas->in_world = true;
}

void canvas_use_light(Canvas *canvas, SDL_Color light) {
    canvas->light = light;
}

Box canvas_visible(const Canvas *canvas) {
    return (Box){-canvas->offset.x / canvas->scale, -canvas->offset.y / canvas->scale,
                 (float)canvas->width / canvas->scale, (float)canvas->height / canvas->scale};
}
