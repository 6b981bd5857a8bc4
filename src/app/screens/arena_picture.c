#include "app/screens/arena_picture.h"
#include <math.h>

#define FRAME_WIDTH 5.0F
#define PAN_SECONDS 24.0F

/* For a picture that shows so much of the canvas, from the middle of its bottom edge. */
static Viewpoint panning(const Level *level, Vec2 canvas, Vec2 shown, float seconds) {
    Vec2 size = {(float)level->width * TILE_UNITS, (float)level->height * TILE_UNITS};
    float zoom = fminf(shown.y / size.y, 1);
    float slack = fmaxf(size.x - shown.x / zoom, 0) / 2;
    Vec2 centre = {size.x / 2 - slack * cosf(seconds / PAN_SECONDS * FULL_TURN),
                   size.y - canvas.y / zoom / 2};
    return (Viewpoint){centre, zoom};
}

/* The scene fills the canvas as ever, and that is shrunk until it just covers the box.
 * Of a tall canvas the sky is cut off, and of a wide one the sides. */
static void draw_shrunk(const Game *game, const Sideshow *show, Box box, float seconds) {
    Canvas *canvas = game->painter.canvas;
    Vec2 size = canvas_size(canvas);
    float scale = fmaxf(box.w / size.x, box.h / size.y);
    canvas_clip(canvas, &box);
    canvas_shrink(canvas,
                  (Vec2){box_centre(box).x - size.x * scale / 2, box.y + box.h - size.y * scale},
                  scale);
    scene_draw_from(show->scene,
                    panning(show->level, size, (Vec2){box.w / scale, box.h / scale}, seconds));
    canvas_shrink(canvas, (Vec2){0, 0}, 1);
    canvas_clip(canvas, NULL);
    canvas_use_screen(canvas);
}

void arena_picture_draw(const Game *game, const Sideshow *show, Box frame, float seconds) {
    Box picture = box_grown(frame, -FRAME_WIDTH);
    picture.h -= 2; /* for the slab's lip */
    paint_slab(&game->painter, frame, COLOUR_WOOD);
    canvas_fill_round(game->painter.canvas, box_grown(picture, 1.2F), 2, COLOUR_INK);
    draw_shrunk(game, show, picture, seconds);
}
