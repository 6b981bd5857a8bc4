/* What drawing needs to know about a level's shape, worked out once. */
#pragma once
#include "pecking/sim/level.h"
#include "pecking/view/geometry.h"

/* Depth is the distance to the nearest open cell, in steps. */
enum { DEPTH_STEPS_PER_CELL = 5, DEPTH_MAX = 31, WATER_DEPTH_MAX = 7 };

typedef struct {
    uint8_t depth : 5;
    uint8_t water_depth : 3;       /* cells of water above, up to WATER_DEPTH_MAX */
    bool cave : 1;                 /* open, with a wall of earth behind it */
    bool reserved : 1;             /* a prop here would crowd a coop, a sign or the like */
    bool roofed : 1, explored : 1; /* find_caves's own */
} LandCell;

typedef struct {
    const Level *level;
    LandCell *cells;
    float usual_ground; /* the height, in units, at which the backdrop is at rest */
} Land;

/* A box of cells, corners included. */
typedef struct {
    int32_t left, top, right, bottom;
} CellRange;

/* False when out of memory. The level must outlive it. Free it in either case. */
bool land_survey(Land *land, const Level *level);
void land_free(Land *land);

/* The cells that a box touches. */
CellRange cells_under(Box box);

/* Any cell may be asked for. Soil and water carry on past the sides and the bottom. */
static inline Tile land_tile(const Land *land, int32_t column, int32_t row) {
    const Level *level = land->level;
    int32_t near_column = column < 0 ? 0 : column < level->width ? column : level->width - 1;
    int32_t near_row = row < level->height ? row : level->height - 1;
    Tile tile = level_tile(level, near_column, near_row);
    bool inside = near_column == column && near_row == row;
    return inside || tile == TILE_SOLID || tile == TILE_WATER ? tile : TILE_AIR;
}

static inline bool tile_is_block(Tile tile) {
    return tile == TILE_CRACKED || tile == TILE_STONE || tile == TILE_CRUMBLING;
}

static inline bool land_solid(const Land *land, int32_t column, int32_t row) {
    return land_tile(land, column, row) == TILE_SOLID;
}

/* Any cell may be asked for, as with land_tile. */
static inline LandCell land_cell(const Land *land, int32_t column, int32_t row) {
    const Level *level = land->level;
    int32_t near_column = column < 0 ? 0 : column < level->width ? column : level->width - 1;
    int32_t near_row = row < level->height ? row : level->height - 1;
    return row < 0 ? (LandCell){0} : land->cells[near_row * level->width + near_column];
}

typedef bool CellTest(const Land *land, int32_t column, int32_t row);

static inline bool land_cave(const Land *land, int32_t column, int32_t row) {
    return land_cell(land, column, row).cave;
}

/* For the survey. The cell must be inside the level. */
static inline LandCell *land_cell_at(const Land *land, int32_t column, int32_t row) {
    return &land->cells[row * land->level->width + column];
}

/* From 0 beside open cells to 1 in deep soil. */
float land_darkness(const Land *land, int32_t column, int32_t row);

static inline Box cell_box(int32_t column, int32_t row) {
    return (Box){(float)column * TILE_UNITS, (float)row * TILE_UNITS, TILE_UNITS, TILE_UNITS};
}

static inline Vec2 cell_foot(int32_t column, int32_t row) {
    return (Vec2){((float)column + 0.5F) * TILE_UNITS, (float)(row + 1) * TILE_UNITS};
}
