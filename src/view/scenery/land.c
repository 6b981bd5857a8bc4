#include "view/scenery/land.h"
#include "view/scenery/caves.h"
#include <SDL.h>
#include <math.h>

enum { DIAGONAL_STEPS = 7 };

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
            LandCell *cell = land_cell_at(land, column, row);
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

/* Water that is joined along a row is equally deep, also where it runs under an island. */
static void measure_water(Land *land, int32_t row) {
    for (int32_t start = 0; start < land->level->width; start++) {
        int32_t end = start;
        int depth = 0;
        for (; level_tile(land->level, end, row) == TILE_WATER; end++) {
            if (land_tile(land, end, row - 1) == TILE_WATER) {
                depth = SDL_max(depth, land_cell(land, end, row - 1).water_depth + 1);
            }
        }
        for (; start < end; start++) {
            land_cell_at(land, start, row)->water_depth =
                (unsigned)SDL_min(depth, WATER_DEPTH_MAX) & WATER_DEPTH_MAX;
        }
    }
}

static void reserve_room_for_things(Land *land) {
    const Level *level = land->level;
    for (int32_t i = 0; i < level->entity_count; i++) {
        const Entity *entity = &level->entities[i];
        if (entity->type == ENTITY_LEADER || entity->type == ENTITY_TEAM) {
            continue;
        }
        bool wide = entity_is_device(entity) || entity->type == ENTITY_FOX; /* he has a den */
        int32_t reach = entity->type == ENTITY_COOP ? 2 : wide;
        int32_t last = SDL_min(entity->x + reach, level->width - 1);
        for (int32_t column = SDL_max(entity->x - reach, 0); column <= last; column++) {
            land_cell_at(land, column, entity->y)->reserved = true;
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
    if (!land->cells || !find_caves(land)) {
        SDL_OutOfMemory();
        return false;
    }
    measure_depth(land);
    for (int32_t row = 0; row < level->height; row++) {
        measure_water(land, row);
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
