#include "app/solve/reach_picture.h"
#include "app/shell/offscreen.h"
#include "pecking/formats/replay.h"
#include "pecking/view/painter.h"
#include <SDL_image.h>
#include <math.h>

/* In pixels. */
enum { NARROWEST = 1280, LONGEST_SIDE = 8192, MOST_PIXELS = 4000000, LEGEND_HEIGHT = 64 };
enum { LARGEST_SCALE = 3, CELLS_PER_RULE = 10 };

static const SDL_Color washes[] = {
    [REACH_NONE] = {0x1E, 0x12, 0x24, 0xA8},
    [REACH_PASSED] = {0xFF, 0xF7, 0xA0, 0x48},
    [REACH_STOOD] = {0xFF, 0xE0, 0x4A, 0xC0},
};

static SDL_Point picture_size(Box whole) {
    float scale = fminf(fmaxf(1, NARROWEST / whole.w), LONGEST_SIDE / fmaxf(whole.w, whole.h));
    scale = fminf(fminf(scale, LARGEST_SCALE), sqrtf(MOST_PIXELS / (whole.w * whole.h)));
    return (SDL_Point){(int)fmaxf(whole.w * scale, NARROWEST),
                       (int)(whole.h * scale) + LEGEND_HEIGHT};
}

static Box cells_box(int32_t column, int32_t row, int32_t columns) {
    return (Box){(float)column * TILE_UNITS, (float)row * TILE_UNITS, (float)columns * TILE_UNITS,
                 TILE_UNITS};
}

static void wash_row(Canvas *canvas, const Level *level, const Solver *solver, int32_t row) {
    for (int32_t start = 0, end = 0; start < level->width; start = end) {
        Reach reach = solver_reach(solver, (Cell){start, row});
        while (end < level->width && solver_reach(solver, (Cell){end, row}) == reach) {
            end++;
        }
        canvas_fill(canvas, cells_box(start, row, end - start), washes[reach], washes[reach]);
    }
}

static void mark(Canvas *canvas, Vec2 centre, float size) {
    canvas_fill_round(canvas, box_around(centre, size, size), size / 2, COLOUR_CREAM);
    size *= 0.7F;
    canvas_fill_round(canvas, box_around(centre, size, size), size / 2, COLOUR_COMB);
}

/* Numbers the columns and rows, so that a cell can be read off for a waypoint. */
static void draw_rulers(const Offscreen *offscreen, const Level *level, float pixel) {
    int32_t step = CELLS_PER_RULE * (1 + (int32_t)(pixel / 2));
    TextStyle style = {.size = 11 * pixel, .colour = COLOUR_CREAM, .align = ALIGN_CENTRE};
    for (int32_t column = step; column < level->width; column += step) {
        Vec2 at = {box_centre(cells_box(column, 0, 1)).x, -style.size};
        text_draw(offscreen->font, grouped(column).text, at, style);
    }
    style.align = ALIGN_LEFT;
    for (int32_t row = 0; row < level->height; row += step) {
        Vec2 at = {4 * pixel, box_centre(cells_box(0, row, 1)).y};
        text_draw(offscreen->font, grouped(row).text, at, style);
    }
}

static void draw_legend(const Offscreen *offscreen) {
    static const char *const labels[] = {
        [REACH_NONE] = "Not reached", [REACH_PASSED] = "In the air", [REACH_STOOD] = "Stood here"};
    Canvas *canvas = offscreen->canvas;
    float pixel = 1 / canvas_pixels_per_unit(canvas);
    float height = LEGEND_HEIGHT * pixel;
    TextStyle style = {.size = height / 4, .colour = COLOUR_CREAM};
    canvas_use_screen(canvas);
    canvas_fill(canvas, (Box){0, 0, canvas_size(canvas).x, height}, COLOUR_PLUM, COLOUR_PLUM);
    Vec2 at = {height / 2, height / 2};
    for (int reach = REACH_STOOD; reach >= REACH_NONE; reach--, at.x += 4 * height) {
        Box swatch = box_around(at, height / 2, height / 2);
        canvas_fill(canvas, swatch, COLOUR_MIST, COLOUR_MIST);
        canvas_fill(canvas, swatch, washes[reach], washes[reach]);
        text_draw(offscreen->font, labels[reach], (Vec2){at.x + height / 2, at.y}, style);
    }
    mark(canvas, at, height / 2);
    text_draw(offscreen->font, "Came nearest", (Vec2){at.x + height / 2, at.y}, style);
}

static bool draw(const Offscreen *offscreen, const Level *level, const Solver *solver,
                 Cell nearest) {
    Canvas *canvas = offscreen->canvas;
    canvas_begin_frame(canvas);
    scene_draw_whole(offscreen->scene);
    Viewpoint viewpoint = scene_whole_viewpoint(offscreen->scene);
    canvas_use_world(canvas, viewpoint);
    canvas_use_light(canvas, COLOUR_WHITE);
    Box sky = canvas_visible(canvas);
    sky.h = -sky.y;
    canvas_fill(canvas, sky, washes[REACH_NONE], washes[REACH_NONE]);
    for (int32_t row = 0; row < level->height; row++) {
        wash_row(canvas, level, solver, row);
    }
    float pixel = 1 / (viewpoint.zoom * canvas_pixels_per_unit(canvas));
    mark(canvas, box_centre(cells_box(nearest.column, nearest.row, 1)), 24 * pixel);
    draw_rulers(offscreen, level, pixel);
    draw_legend(offscreen);
    return canvas_end_frame(canvas) && SDL_RenderFlush(offscreen->renderer) == 0;
}

bool reach_picture_save(const Level *level, const Solver *solver, Cell nearest, const char *path) {
    World *world = world_create(level, DEFAULT_SEED);
    if (!world) {
        return SDL_OutOfMemory() == 0;
    }
    SDL_Point size = picture_size(scene_whole_box(level));
    Offscreen offscreen;
    bool saved = offscreen_open(&offscreen, world, size.x, size.y);
    if (saved) {
        saved =
            draw(&offscreen, level, solver, nearest) && IMG_SavePNG(offscreen.surface, path) == 0;
        offscreen_close(&offscreen);
    }
    world_destroy(world);
    return saved;
}
