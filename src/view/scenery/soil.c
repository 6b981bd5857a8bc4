/* Auto-tiling. Pieces lie on a grid offset by half a cell, so each is chosen by the four cells that
 * meet at its middle: the piece at (column, row) is centred on that cell's top left corner. */
#include "view/scenery/painters.h"
#include <math.h>

enum { TOP_LEFT = 1, TOP_RIGHT = 2, BOTTOM_RIGHT = 4, BOTTOM_LEFT = 8, ALL_CORNERS = 15 };
enum { STRIP_MIDDLES = 3, STRIP_RIGHT_END = 4 };
static const SDL_Point corner_cells[4] = {{-1, -1}, {0, -1}, {0, 0}, {-1, 0}};

/* Where each set of filled corners is on a sheet. Edges come in two drawings. */
static const SDL_Point sheet_places[ALL_CORNERS][2] = {
    [BOTTOM_RIGHT] = {{0, 0}, {0, 0}},
    [BOTTOM_LEFT] = {{3, 0}, {3, 0}},
    [TOP_RIGHT] = {{0, 3}, {0, 3}},
    [TOP_LEFT] = {{3, 3}, {3, 3}},
    [BOTTOM_LEFT | BOTTOM_RIGHT] = {{1, 0}, {2, 0}},
    [TOP_LEFT | TOP_RIGHT] = {{1, 3}, {2, 3}},
    [TOP_RIGHT | BOTTOM_RIGHT] = {{0, 1}, {0, 2}},
    [TOP_LEFT | BOTTOM_LEFT] = {{3, 1}, {3, 2}},
    [ALL_CORNERS - BOTTOM_RIGHT] = {{1, 1}, {1, 1}},
    [ALL_CORNERS - BOTTOM_LEFT] = {{2, 1}, {2, 1}},
    [ALL_CORNERS - TOP_RIGHT] = {{1, 2}, {1, 2}},
    [ALL_CORNERS - TOP_LEFT] = {{2, 2}, {2, 2}},
};

static int corners_where(CellTest *test, const Land *land, int32_t column, int32_t row) {
    int corners = 0;
    for (int i = 0; i < 4; i++) {
        corners |= test(land, column + corner_cells[i].x, row + corner_cells[i].y) << i;
    }
    return corners;
}

static Box piece_box(int32_t column, int32_t row) {
    Box box = cell_box(column, row);
    return (Box){box.x - TILE_UNITS / 2, box.y - TILE_UNITS / 2, box.w, box.h};
}

static void draw_rim(const Terrain *terrain, SpriteId sheet, int corners, SDL_Point cell,
                     SDL_Color tint) {
    Dice dice = dice_for(terrain->salt + SALT_SOIL, cell.x, cell.y);
    /* Cells that touch only at a point are drawn as two separate corners. */
    bool diagonal = corners == (TOP_LEFT | BOTTOM_RIGHT) || corners == (TOP_RIGHT | BOTTOM_LEFT);
    int upper = diagonal ? corners & (TOP_LEFT | TOP_RIGHT) : corners;
    const int pieces[] = {upper, corners - upper};
    for (int i = 0; i < 2 && pieces[i]; i++) {
        SDL_Point place = sheet_places[pieces[i]][dice_below(&dice, 2)];
        canvas_draw_part(terrain->canvas, sheet, cell_box(place.x, place.y),
                         piece_box(cell.x, cell.y), tint);
    }
}

/* Fills inner pieces from this column on, as many at once as are shaded alike. Returns the count.
 */
static int32_t fill_soil(const Terrain *terrain, int32_t column, int32_t row, int32_t last) {
    const Land *land = &terrain->land;
    int upper = land_cell(land, column - 1, row - 1).depth;
    int lower = land_cell(land, column - 1, row).depth;
    int32_t end = column;
    while (end <= last && land_cell(land, end, row - 1).depth == upper &&
           land_cell(land, end, row).depth == lower) {
        end++;
    }
    int32_t count = SDL_max(end - column, 1);
    SDL_Color colours[4];
    for (int i = 0; i < 4; i++) {
        float darkness = land_darkness(land, column + corner_cells[i].x, row + corner_cells[i].y);
        colours[i] = colour_mix(terrain->art->soil, terrain->art->deep_soil, darkness);
    }
    Box box = piece_box(column, row);
    box.w *= (float)count;
    canvas_fill_corners(terrain->canvas, box, colours);
    return count;
}

void paint_soil(const Terrain *terrain, CellRange cells) {
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right;) {
            bool inner = corners_where(land_solid, &terrain->land, column, row) == ALL_CORNERS;
            column += inner ? fill_soil(terrain, column, row, cells.right) : 1;
        }
    }
    /* Rims go second, so that fills and sprites make one batch each. */
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            int corners = corners_where(land_solid, &terrain->land, column, row);
            if (corners != 0 && corners != ALL_CORNERS) {
                draw_rim(terrain, terrain->soil, corners, (SDL_Point){column, row}, COLOUR_WHITE);
            }
        }
    }
}

void paint_cave_wall(const Terrain *terrain, int32_t column, int32_t row, float seconds) {
    (void)seconds;
    int caves = corners_where(land_cave, &terrain->land, column, row);
    if (!caves) {
        return;
    }
    int corners = caves | corners_where(land_solid, &terrain->land, column, row);
    SDL_Color colour = terrain->art->cave_wall;
    if (corners == ALL_CORNERS) {
        SDL_Color colours[4];
        for (int i = 0; i < 4; i++) {
            colours[i] = caves & 1 << i ? colour : terrain->art->cave_shadow;
        }
        canvas_fill_corners(terrain->canvas, piece_box(column, row), colours);
    } else {
        draw_rim(terrain, terrain->wall, corners, (SDL_Point){column, row}, colour);
    }
}

static void draw_facing(const Terrain *terrain, SpriteId sheet, int32_t column, int32_t row) {
    Box whole = canvas_sprite_box(terrain->canvas, sheet);
    Box cell = cell_box(column, row);
    Box part = {cell.x - whole.w * floorf(cell.x / whole.w),
                cell.y - whole.h * floorf(cell.y / whole.h), cell.w, cell.h};
    float darkness = land_darkness(&terrain->land, column, row);
    canvas_draw_part(terrain->canvas, sheet, part, cell,
                     colour_faded(COLOUR_WHITE, 1 - darkness / 2));
}

void paint_soil_facing(const Terrain *terrain, int32_t column, int32_t row, float seconds) {
    (void)seconds;
    if (terrain->soil_facing != NO_SPRITE && land_solid(&terrain->land, column, row)) {
        draw_facing(terrain, terrain->soil_facing, column, row);
    }
}

void paint_cave_facing(const Terrain *terrain, int32_t column, int32_t row, float seconds) {
    (void)seconds;
    if (terrain->cave_facing != NO_SPRITE && land_cave(&terrain->land, column, row)) {
        draw_facing(terrain, terrain->cave_facing, column, row);
    }
}

/* A strip runs along the top of a row of cells, and overhangs at each end. */
static void draw_strip(const Terrain *terrain, SpriteId strip, CellTest *covers, int32_t column,
                       int32_t row) {
    bool left = covers(&terrain->land, column - 1, row);
    bool right = covers(&terrain->land, column, row);
    if (!left && !right) {
        return;
    }
    Dice dice = dice_for(terrain->salt + SALT_STRIP, column, row);
    int place = !left ? 0 : !right ? STRIP_RIGHT_END : 1 + dice_below(&dice, STRIP_MIDDLES);
    Box part = canvas_sprite_box(terrain->canvas, strip);
    part.x += (float)place * TILE_UNITS;
    part.w = TILE_UNITS;
    Box box = {piece_box(column, row).x, cell_box(column, row).y + part.y, part.w, part.h};
    canvas_draw_part(terrain->canvas, strip, part, box, COLOUR_WHITE);
}

bool grows_grass(const Land *land, int32_t column, int32_t row) {
    if (!land_solid(land, column, row)) {
        return false;
    }
    Tile above = land_tile(land, column, row - 1);
    bool buried = tile_is_block(above) && land_cave(land, column, row - 1);
    return !buried && above != TILE_SOLID && above != TILE_WATER && above != TILE_SPIKES;
}

void paint_grass(const Terrain *terrain, int32_t column, int32_t row, float seconds) {
    (void)seconds;
    draw_strip(terrain, terrain->grass, grows_grass, column, row);
}

static bool is_plank(const Land *land, int32_t column, int32_t row) {
    return land_tile(land, column, row) == TILE_ONE_WAY;
}

void paint_plank(const Terrain *terrain, int32_t column, int32_t row, float seconds) {
    (void)seconds;
    draw_strip(terrain, terrain->plank, is_plank, column, row);
}
