#include "tools/search/distance_field.h"
#include "pecking/sim/arithmetic.h"
#include "pecking/sim/observe.h"

enum { UNREACHABLE = 10000 * TILE, WALL = -1 };

/* A diagonal step costs no more than a straight one. Otherwise every hop toward a high goal would
 * look like progress, and the flock would bounce all the way there. */
static const Cell around[] = {{1, 0},  {-1, 0}, {0, 1},   {0, -1}, {1, 1},
                              {1, -1}, {-1, 1}, {-1, -1}, {0, 0}};
enum { SIDES = 8 };

/* NULL outside the level. */
static int32_t *steps_at(const DistanceField *field, Cell cell) {
    const Level *level = field->level;
    bool inside =
        cell.column >= 0 && cell.column < level->width && cell.row >= 0 && cell.row < level->height;
    return inside ? &field->steps[cell.row * level->width + cell.column] : NULL;
}

static bool is_open(const DistanceField *field, int32_t column, int32_t row) {
    const int32_t *steps = steps_at(field, (Cell){column, row});
    return steps && *steps != WALL;
}

static bool is_open_between(const DistanceField *field, Cell from, Cell to) {
    return is_open(field, to.column, to.row) && is_open(field, from.column, to.row) &&
           is_open(field, to.column, from.row);
}

static bool stops(Tile tile, Form form) {
    bool is_block = tile == TILE_CRACKED || tile == TILE_STONE;
    return tile == TILE_SOLID || (is_block && !form_breaks(form, tile));
}

static void mark_walls(const DistanceField *field, const World *world, Form form) {
    int32_t *steps = field->steps;
    for (int32_t row = 0; row < field->level->height; row++) {
        for (int32_t column = 0; column < field->level->width; column++) {
            *steps++ = stops(world_tile(world, column, row), form) ? WALL : 0;
        }
    }
}

DistanceField distance_field_create(const World *world, Form form, Cell goal) {
    const Level *level = world_level(world);
    size_t cells = (size_t)level->width * (size_t)level->height;
    DistanceField field = {level, calloc(cells, sizeof(int32_t))};
    Cell *queue = malloc(cells * sizeof *queue);
    if (!field.steps || !queue) {
        free(queue);
        distance_field_destroy(&field);
        return field;
    }
    mark_walls(&field, world, form);
    size_t queued = 0;
    queue[queued++] = goal;
    field.steps[goal.row * level->width + goal.column] = 1;
    for (size_t done = 0; done < queued; done++) {
        Cell from = queue[done];
        for (int32_t side = 0; side < SIDES; side++) {
            Cell to = {from.column + around[side].column, from.row + around[side].row};
            int32_t *steps = steps_at(&field, to);
            if (steps && *steps == 0 && is_open_between(&field, from, to)) {
                *steps = field.steps[from.row * level->width + from.column] + 1;
                queue[queued++] = to;
            }
        }
    }
    free(queue);
    return field;
}

void distance_field_destroy(DistanceField *field) {
    free(field->steps);
    field->steps = NULL;
}

int32_t distance_field_at(const DistanceField *field, Point feet) {
    Cell own = {cell_of(feet.x), clamp(cell_of(feet.y - 1), 0, field->level->height - 1)};
    int32_t best = UNREACHABLE;
    for (int32_t side = 0; side <= SIDES; side++) {
        Cell cell = {own.column + around[side].column, own.row + around[side].row};
        const int32_t *steps = steps_at(field, cell);
        if (steps && *steps > 0 && is_open_between(field, own, cell)) {
            Point there = feet_in_cell(cell.column, cell.row);
            int32_t onward = least(*steps - 1, UNREACHABLE / TILE) * TILE;
            best = least(best, onward + most(abs(there.x - feet.x), abs(there.y - feet.y)));
        }
    }
    return best;
}
