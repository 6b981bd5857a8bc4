#include "pecking/sim/observe.h"
#include "view/scenery/painters.h"
#include <math.h>

/* Smaller than this, in pixels to a tile, plants and pebbles would be specks. */
static const float least_tile_for_dressing = 6;

/* Ground carries on this many columns past the sides, which only a freak shape of picture shows. */
enum { FARTHEST_OUTSIDE = 1024 };

static SpriteId facing_sprite(const ThemeArt *art, Canvas *canvas, const char *name) {
    return name ? theme_sprite(art, canvas, name) : NO_SPRITE;
}

bool terrain_load(Terrain *terrain, Canvas *canvas, const World *world, uint32_t salt) {
    const ThemeArt *art = theme_art(world_level(world)->theme);
    *terrain = (Terrain){.canvas = canvas, .world = world, .art = art, .salt = salt};
    terrain->soil = theme_sprite(art, canvas, "ground/soil");
    terrain->wall = theme_sprite(art, canvas, "ground/wall");
    terrain->grass = theme_sprite(art, canvas, "ground/grass");
    terrain->plank = theme_sprite(art, canvas, "ground/plank");
    terrain->post = theme_sprite(art, canvas, "ground/post");
    terrain->brace = theme_sprite(art, canvas, "ground/brace");
    terrain->spikes = theme_sprite(art, canvas, "ground/spikes");
    terrain->wave = theme_sprite(art, canvas, "ground/wave");
    terrain->foam = theme_sprite(art, canvas, "ground/foam");
    terrain->soil_facing = facing_sprite(art, canvas, art->soil_facing);
    terrain->cave_facing = facing_sprite(art, canvas, art->cave_facing);
    terrain->corn = canvas_sprite(canvas, "things/corn");
    terrain->glow = canvas_sprite_detailed(canvas, "sky/glow", 0.5F);
    kit_load(&terrain->props, canvas, art, art->props);
    kit_load(&terrain->cave_props, canvas, art, art->cave_props);
    kit_load(&terrain->plants, canvas, art, art->plants);
    kit_load(&terrain->cave_plants, canvas, art, art->cave_plants);
    kit_load(&terrain->shore_plants, canvas, art, art->shore_plants);
    kit_load(&terrain->water_plants, canvas, art, art->water_plants);
    kit_load(&terrain->cave_hanging, canvas, art, art->cave_hanging);
    kit_load(&terrain->cave_marks, canvas, art, art->cave_marks);
    kit_load(&terrain->treasures, canvas, art, art->treasures);
    kit_load(&terrain->hanging, canvas, art, art->hanging);
    kit_load(&terrain->buried, canvas, art, art->buried);
    blocks_load(&terrain->blocks, canvas, world);
    return land_survey(&terrain->land, world_level(world));
}

void terrain_free(Terrain *terrain) {
    land_free(&terrain->land);
}

void terrain_tick(Terrain *terrain, Clock clock, float wind) {
    terrain->wind = wind;
    blocks_tick(&terrain->blocks, clock);
}

/* The cells from which something that reaches so far can be seen. The sky has none. */
static CellRange cells_in_view(const Terrain *terrain, float reach) {
    CellRange cells = cells_under(box_grown(canvas_visible(terrain->canvas), reach));
    cells.top = SDL_max(cells.top, -1);
    cells.left = SDL_max(cells.left, -FARTHEST_OUTSIDE);
    cells.right = SDL_min(cells.right, terrain->land.level->width + FARTHEST_OUTSIDE);
    return cells;
}

static void paint(const Terrain *terrain, CellPainter *painter, float reach, float seconds) {
    CellRange cells = cells_in_view(terrain, reach);
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            painter(terrain, column, row, seconds);
        }
    }
}

static bool shows_dressing(const Terrain *terrain) {
    const Canvas *canvas = terrain->canvas;
    float zoom = canvas_size(canvas).x / canvas_visible(canvas).w;
    return zoom * canvas_pixels_per_unit(canvas) * TILE_UNITS >= least_tile_for_dressing;
}

static bool row_hides_backdrop(const Land *land, CellRange cells, int32_t row) {
    for (int32_t column = cells.left; column <= cells.right; column++) {
        if (!land_solid(land, column, row) && !land_cave(land, column, row)) {
            return false;
        }
    }
    return true;
}

float terrain_covers_from(const Terrain *terrain) {
    CellRange cells = cells_in_view(terrain, 2 * TILE_UNITS);
    if (cells.left == -FARTHEST_OUTSIDE) {
        return INFINITY;
    }
    int32_t row = cells.bottom;
    while (row >= cells.top && row_hides_backdrop(&terrain->land, cells, row)) {
        row--;
    }
    /* The first full row may have round corners. */
    return (float)(row + 2) * TILE_UNITS;
}

void terrain_draw_behind(const Terrain *terrain, float seconds) {
    paint(terrain, paint_cave_wall, TILE_UNITS, seconds);
    if (shows_dressing(terrain)) {
        paint(terrain, paint_cave_facing, 0, seconds);
        paint(terrain, paint_cave_mark, 2 * TILE_UNITS, seconds);
        paint(terrain, paint_prop, terrain->props.reach + TILE_UNITS, seconds);
        paint(terrain, paint_hanging, terrain->cave_hanging.reach, seconds);
    }
    paint(terrain, paint_water_behind, TILE_UNITS, seconds);
    paint(terrain, paint_support, POST_MAX_CELLS * TILE_UNITS, seconds);
    paint_pits(terrain, cells_in_view(terrain, TILE_UNITS));
    if (shows_dressing(terrain)) {
        paint(terrain, paint_plant, 3 * TILE_UNITS, seconds);
    }
}

void terrain_draw_ground(const Terrain *terrain, float seconds) {
    paint(terrain, paint_plank, TILE_UNITS, seconds);
    blocks_draw_mortar(&terrain->blocks, cells_in_view(terrain, TILE_UNITS));
    paint_soil(terrain, cells_in_view(terrain, TILE_UNITS));
    if (shows_dressing(terrain)) {
        paint(terrain, paint_soil_facing, 0, seconds);
        paint(terrain, paint_buried, 2 * TILE_UNITS, seconds);
    }
    blocks_draw(&terrain->blocks, cells_in_view(terrain, TILE_UNITS), seconds);
    paint(terrain, paint_grass, TILE_UNITS, seconds);
}

void terrain_draw_corn_and_spikes(const Terrain *terrain, float seconds) {
    paint(terrain, paint_spikes, TILE_UNITS, seconds);
    paint(terrain, paint_corn, TILE_UNITS, seconds);
}

void terrain_draw_water(const Terrain *terrain, float seconds) {
    paint(terrain, paint_water_before, 0, seconds);
}
