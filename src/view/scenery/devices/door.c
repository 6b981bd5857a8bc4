/* A shutter that rolls up into its lintel, so that it needs no room above. */
#include "view/scenery/devices/painters.h"

static const float lintel_height = 6;
/* The badge rides at a hen's eye level until the lintel stops it. */
static const float badge_height = 24;

static void draw_frame(const DeviceArt *art, Box doorway, CellRange rows) {
    Box frame = canvas_sprite_box(art->canvas, art->door_frame);
    for (int32_t row = rows.top; row <= rows.bottom; row++) {
        Box box = {doorway.x + doorway.w / 2 + frame.x, cell_box(0, row).y, frame.w, frame.h};
        canvas_draw_tile(art->canvas, art->door_frame, box, COLOUR_WHITE);
    }
}

static void draw_shutter(const DeviceArt *art, const DeviceLook *look, Box doorway, float bottom) {
    Box seen = canvas_visible(art->canvas);
    float top = fmaxf(doorway.y, seen.y);
    int32_t first = (int32_t)(fmaxf(bottom - seen.y - seen.h, 0) / TILE_UNITS);
    for (int32_t cell = first; bottom - (float)cell * TILE_UNITS > top; cell++) {
        float foot = bottom - (float)cell * TILE_UNITS;
        float height = fminf(TILE_UNITS, foot - doorway.y);
        Box part = {0, TILE_UNITS - height, TILE_UNITS, height};
        Box box = {doorway.x, foot - height, TILE_UNITS, height};
        canvas_draw_part(art->canvas, art->door, part, box, COLOUR_WHITE);
        canvas_draw_part(art->canvas, art->door_band, part, box, look->badge.colour);
    }
    canvas_draw(art->canvas, art->door_foot, placed_at((Vec2){look->at.x, bottom}));
}

static Box doorway_of(const Entity *door) {
    Box doorway = cell_box(door->x, door->y - door->size + 1);
    doorway.h *= (float)door->size;
    return doorway;
}

static float shutter_bottom(const DeviceLook *look) {
    return mix(look->at.y, doorway_of(look->entity).y + lintel_height + 2, ramp(look->on, 0, 1));
}

void paint_door(const DeviceArt *art, const DeviceLook *look) {
    const Entity *door = look->entity;
    Box doorway = doorway_of(door);
    CellRange rows = cells_under(canvas_visible(art->canvas));
    rows.top = SDL_max(rows.top, door->y - door->size + 1);
    rows.bottom = SDL_min(rows.bottom, door->y);

    draw_frame(art, doorway, rows);
    draw_shutter(art, look, doorway, shutter_bottom(look));
    canvas_draw(art->canvas, art->door_lintel,
                painted_at((Vec2){look->at.x, doorway.y}, look->badge.colour));
}

void paint_door_badge(const DeviceArt *art, const DeviceLook *look) {
    float y = fmaxf(shutter_bottom(look) - badge_height, doorway_of(look->entity).y - 1);
    draw_badge(art, look->badge, (Vec2){look->at.x, y}, look->on);
}
