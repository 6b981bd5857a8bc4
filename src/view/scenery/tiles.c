/* Tiles that are not earth: the supports of planks, spikes, corn and water. */
#include "pecking/sim/observe.h"
#include "view/scenery/painters.h"
#include <math.h>

enum { POST_SPACING = 4, WATER_DARK_CELLS = 4 };
static const float wave_length = 32;
static const float grass_overhang = 2.5F;
static const float water_opacity = 0.55F;

/* The row on which a post under this plank would stand, or its own row if none is near. */
static int32_t footing_row(const Land *land, int32_t column, int32_t row) {
    for (int32_t below = row + 1; below <= row + POST_MAX_CELLS; below++) {
        Tile tile = land_tile(land, column, below);
        if (tile == TILE_SOLID || tile == TILE_ONE_WAY || below > land->level->height) {
            return below;
        }
    }
    return row;
}

/* An end against a wall gets a brace. Other ends, and long spans, get posts. */
void paint_support(const Terrain *terrain, int32_t column, int32_t row, float seconds) {
    (void)seconds;
    const Land *land = &terrain->land;
    if (land_tile(land, column, row) != TILE_ONE_WAY) {
        return;
    }
    SDL_Color light = land_cave(land, column, row) ? terrain->art->cave_tint : COLOUR_WHITE;
    int planks_beside = 0;
    int planks_near = 0;
    for (int32_t side = -1; side <= 1; side += 2) {
        if (land_solid(land, column + side, row)) {
            Vec2 wall = cell_foot(column, row - 1);
            wall.x += (float)side * TILE_UNITS / 2;
            canvas_draw(terrain->canvas, terrain->brace,
                        (Placement){wall, {(float)-side, 1}, 0, light});
            return;
        }
        planks_beside += land_tile(land, column + side, row) == TILE_ONE_WAY;
        planks_near += land_tile(land, column + 2 * side, row) == TILE_ONE_WAY;
    }
    if (planks_beside == 2 && (planks_near < 2 || column % POST_SPACING != 0)) {
        return;
    }
    int32_t footing = footing_row(land, column, row);
    for (int32_t below = row; below < footing; below++) {
        canvas_draw_tile(terrain->canvas, terrain->post, cell_box(column, below), light);
    }
}

void paint_spikes(const Terrain *terrain, int32_t column, int32_t row, float seconds) {
    (void)seconds;
    if (land_tile(&terrain->land, column, row) == TILE_SPIKES) {
        canvas_draw(terrain->canvas, terrain->spikes, placed_at(cell_foot(column, row)));
    }
}

void paint_corn(const Terrain *terrain, int32_t column, int32_t row, float seconds) {
    if (world_tile(terrain->world, column, row) != TILE_CORN) {
        return;
    }
    float phase = seconds * 3 - (float)column * 0.8F + (float)row * 0.5F;
    Vec2 at = cell_foot(column, row);
    at.y += 1.3F * sinf(phase) - TILE_UNITS / 2 - 0.5F;
    canvas_draw_glowing(terrain->canvas, terrain->glow,
                        (Placement){at, {0.42F, 0.42F}, 0, colour_faded(COLOUR_FIREFLY, 0.7F)});
    canvas_draw(terrain->canvas, terrain->corn,
                (Placement){at, {1, 1}, 0.14F * cosf(phase), COLOUR_WHITE});
}

static bool is_water(const Land *land, int32_t column, int32_t row) {
    return land_tile(land, column, row) == TILE_WATER;
}

static bool is_surface(const Land *land, int32_t column, int32_t row) {
    return !is_water(land, column, row - 1) && !land_solid(land, column, row - 1);
}

static void draw_wave(const Terrain *terrain, SpriteId sprite, Box box, float shift,
                      SDL_Color tint) {
    float along = box.x + shift;
    Box part = {along - wave_length * floorf(along / wave_length), 0, box.w, TILE_UNITS};
    canvas_draw_part(terrain->canvas, sprite, part, box, tint);
}

/* The colour at the top of water so many cells down. The cell with the wave is all one colour. */
static SDL_Color water_colour(const ThemeArt *art, int depth) {
    return colour_faded(
        colour_mix(art->water, art->deep_water, (float)(depth - 1) / WATER_DARK_CELLS),
        water_opacity);
}

/* Opaque, and spread under the banks, whose round corners would let the backdrop through. */
void paint_water_behind(const Terrain *terrain, int32_t column, int32_t row, float seconds) {
    const Land *land = &terrain->land;
    if (!is_water(land, column, row)) {
        return;
    }
    for (int32_t side = -1; side <= 1; side++) {
        if (side != 0 && !land_solid(land, column + side, row)) {
            continue;
        }
        Box box = cell_box(column + side, row);
        box.x += side < 0 ? TILE_UNITS / 2 : 0;
        box.w = side == 0 ? TILE_UNITS : TILE_UNITS / 2;
        if (is_surface(land, column, row)) {
            Box swell = {box.x, box.y - 1, box.w, box.h};
            draw_wave(terrain, terrain->wave, swell, seconds * 6, terrain->art->deep_water);
            box.y += TILE_UNITS / 2;
            box.h -= TILE_UNITS / 2;
        }
        box.h += land_solid(land, column, row + 1) ? TILE_UNITS / 4 : 0;
        canvas_fill(terrain->canvas, box, terrain->art->deep_water, terrain->art->deep_water);
    }
}

void paint_water_before(const Terrain *terrain, int32_t column, int32_t row, float seconds) {
    if (!is_water(&terrain->land, column, row)) {
        return;
    }
    Box box = cell_box(column, row);
    int depth = land_cell(&terrain->land, column, row).water_depth;
    SDL_Color top = water_colour(terrain->art, depth);
    if (is_surface(&terrain->land, column, row)) {
        draw_wave(terrain, terrain->wave, box, seconds * -9, top);
        float left = grows_grass(&terrain->land, column - 1, row) ? grass_overhang : 0;
        float right = grows_grass(&terrain->land, column + 1, row) ? grass_overhang : 0;
        Box between_banks = {box.x + left, box.y, box.w - left - right, box.h};
        draw_wave(terrain, terrain->foam, between_banks, seconds * -9, COLOUR_WHITE);
    } else {
        canvas_fill(terrain->canvas, box, top, water_colour(terrain->art, depth + 1));
    }
}
