/* A pit is a run of columns with no bottom. It darkens from just under its rim, so that it is seen
 * for what it is long before the level's bottom edge comes into view. */
#include "view/scenery/painters.h"
#include <math.h>

/* In units. */
static const float gloom_depth = 3 * TILE_UNITS;
static const float shallowest_pit = TILE_UNITS;

static bool is_bottomless(const Land *land, int32_t column) {
    Tile lowest = land_tile(land, column, land->level->height - 1);
    return lowest != TILE_SOLID && lowest != TILE_WATER;
}

/* The last bottomless column in this direction; the level's edge stands for all beyond it. */
static int32_t pit_end(const Land *land, int32_t column, int32_t step) {
    while (column + step >= 0 && column + step < land->level->width &&
           is_bottomless(land, column + step)) {
        column += step;
    }
    return column;
}

/* The lowest floor in this column, or the level's bottom edge. */
static float bank_height(const Land *land, int32_t column) {
    int32_t row = land->level->height;
    while (land_solid(land, column, row - 1)) {
        row--;
    }
    return (float)row * TILE_UNITS;
}

static void paint_pit(const Terrain *terrain, int32_t first, int32_t last, CellRange cells) {
    const Land *land = &terrain->land;
    float rim = fmaxf(bank_height(land, pit_end(land, first, -1) - 1),
                      bank_height(land, pit_end(land, last, 1) + 1));
    rim = fminf(rim, (float)land->level->height * TILE_UNITS - shallowest_pit);
    float depth = fminf(gloom_depth, ((float)land->level->height * TILE_UNITS - rim) / 2);
    SDL_Color dark = terrain->art->pit;
    SDL_Color dim = colour_faded(dark, 0.72F);
    /* It reaches under the banks, whose outline wanders. */
    Box band = {cell_box(first, 0).x - 2, rim, (float)(last - first + 1) * TILE_UNITS + 4, depth};
    canvas_fill(terrain->canvas, band, colour_faded(dark, 0), dim);
    band.y += depth;
    canvas_fill(terrain->canvas, band, dim, dark);
    band.y += depth;
    band.h = cell_box(0, cells.bottom + 1).y - band.y;
    canvas_fill(terrain->canvas, band, dark, dark);
}

void paint_pits(const Terrain *terrain, CellRange cells) {
    for (int32_t first = cells.left; first <= cells.right; first++) {
        int32_t end = first;
        while (end <= cells.right && is_bottomless(&terrain->land, end)) {
            end++;
        }
        if (end > first) {
            paint_pit(terrain, first, end - 1, cells);
            first = end;
        }
    }
}
