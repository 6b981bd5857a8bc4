#include "view/scenery/land.h"
#include <SDL.h>
#include <math.h>

enum { DIAGONAL_STEPS = 7 };
/* In cells. A thinner roof is a ledge, and a shorter passage an overhang. */
enum { CAVE_MIN_ROOF = 2, CAVE_MIN_LENGTH = 7, CAVE_MAX_HEIGHT = 16 };

static LandCell *cell_at(const Land *land, int32_t column, int32_t row) {
    return &land->cells[row * land->level->width + column];
}

LandCell land_cell(const Land *land, int32_t column, int32_t row) {
    if (row < 0) {
        return (LandCell){0};
    }
    return *cell_at(land, SDL_clamp(column, 0, land->level->width - 1),
                    SDL_min(row, land->level->height - 1));
}

float land_darkness(const Land *land, int32_t column, int32_t row) {
    int beyond_rim = land_cell(land, column, row).depth - DIAGONAL_STEPS;
    float share = (float)SDL_max(beyond_rim, 0) / (DEPTH_MAX - DIAGONAL_STEPS);
    return share * (2 - share);
}

/* Half of a chamfer distance transform: each cell learns from those the sweep has passed. */
static void sweep_depth(Land *land, int32_t step) {
    const Level *level = land->level;
    for (int32_t row = step > 0 ? 0 : level->height - 1; row >= 0 && row < level->height;
         row += step) {
        for (int32_t column = step > 0 ? 0 : level->width - 1; column >= 0 && column < level->width;
             column += step) {
            LandCell *cell = cell_at(land, column, row);
            if (cell->depth == 0) {
                continue;
            }
            int straight = SDL_min(land_cell(land, column - step, row).depth,
                                   land_cell(land, column, row - step).depth);
            int diagonal = SDL_min(land_cell(land, column - 1, row - step).depth,
                                   land_cell(land, column + 1, row - step).depth);
            int depth = SDL_min(straight + DEPTH_STEPS_PER_CELL, diagonal + DIAGONAL_STEPS);
            cell->depth = (unsigned)SDL_min(depth, cell->depth) & DEPTH_MAX;
        }
    }
}

static void measure_depth(Land *land) {
    for (int32_t i = 0; i < land->level->width * land->level->height; i++) {
        land->cells[i].depth = land->level->tiles[i] == TILE_SOLID ? DEPTH_MAX : 0;
    }
    sweep_depth(land, 1);
    sweep_depth(land, -1);
}

/* The first row from this one down that differs from it in being solid, or the level's height. */
static int32_t end_of_stretch(const Land *land, int32_t column, int32_t row) {
    bool solid = land_solid(land, column, row);
    while (row < land->level->height && land_solid(land, column, row) == solid) {
        row++;
    }
    return row;
}

/* A gap is roofed when the earth over it is thick for its height, or reaches the level's top. */
static void mark_roofed_gaps(Land *land, int32_t column) {
    int32_t roof = land_solid(land, column, 0) ? 0 : end_of_stretch(land, column, 0);
    while (roof < land->level->height) {
        int32_t gap = end_of_stretch(land, column, roof);
        int32_t floor = end_of_stretch(land, column, gap);
        int32_t thickness = gap - roof;
        bool roofed = thickness >= CAVE_MIN_ROOF &&
                      floor - gap <= (roof == 0 ? CAVE_MAX_HEIGHT
                                                : SDL_min(2 * thickness + 1, CAVE_MAX_HEIGHT));
        for (int32_t row = gap; roofed && row < floor; row++) {
            cell_at(land, column, row)->cave = true;
        }
        roof = floor;
    }
}

static void unmark_overhangs(Land *land, int32_t row) {
    for (int32_t start = 0; start < land->level->width; start++) {
        int32_t end = start;
        while (end < land->level->width && cell_at(land, end, row)->cave) {
            end++;
        }
        bool shut_in = level_tile(land->level, start - 1, row) == TILE_SOLID &&
                       level_tile(land->level, end, row) == TILE_SOLID;
        bool kept = shut_in || end - start >= CAVE_MIN_LENGTH;
        for (; start < end; start++) {
            cell_at(land, start, row)->cave = kept;
        }
    }
}

static void reserve_room_for_things(Land *land) {
    const Level *level = land->level;
    for (int32_t i = 0; i < level->entity_count; i++) {
        const Entity *entity = &level->entities[i];
        int32_t reach = entity->type == ENTITY_COOP ? 2 : 1;
        int32_t last = SDL_min(entity->x + reach, level->width - 1);
        for (int32_t column = SDL_max(entity->x - reach, 0); column <= last; column++) {
            cell_at(land, column, entity->y)->reserved = true;
        }
    }
}

/* The height that two thirds of the level's lowest floors are at or above. */
static float find_usual_ground(const Land *land) {
    const Level *level = land->level;
    int32_t floors_in_row[LEVEL_MAX_HEIGHT + 1] = {0};
    int32_t floors = 0;
    for (int32_t column = 0; column < level->width; column++) {
        int32_t row = level->height - 1;
        while (row > 0 && !(land_solid(land, column, row) && !land_solid(land, column, row - 1))) {
            row--;
        }
        floors_in_row[row] += row > 0;
        floors += row > 0;
    }
    int32_t row = 0;
    for (int32_t seen = 0; row < level->height && 3 * seen <= 2 * floors;) {
        seen += floors_in_row[++row];
    }
    return (float)row * TILE_UNITS;
}

bool land_survey(Land *land, const Level *level) {
    *land = (Land){.level = level};
    land->cells = SDL_calloc((size_t)level->width * (size_t)level->height, sizeof(LandCell));
    if (!land->cells) {
        SDL_OutOfMemory();
        return false;
    }
    measure_depth(land);
    for (int32_t column = 0; column < level->width; column++) {
        mark_roofed_gaps(land, column);
    }
    for (int32_t row = 0; row < level->height; row++) {
        unmark_overhangs(land, row);
    }
    reserve_room_for_things(land);
    land->usual_ground = find_usual_ground(land);
    return true;
}

void land_free(Land *land) {
    SDL_free(land->cells);
    land->cells = NULL;
}

CellRange cells_under(Box box) {
    return (CellRange){(int32_t)floorf(box.x / TILE_UNITS), (int32_t)floorf(box.y / TILE_UNITS),
                       (int32_t)floorf((box.x + box.w) / TILE_UNITS),
                       (int32_t)floorf((box.y + box.h) / TILE_UNITS)};
}
