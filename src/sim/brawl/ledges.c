/* Cuts an arena's floors into ledges, and finds the one that a hen is on. */
#include "sim/layout.h"
#include "sim/tiles.h"

int32_t spring_in_cell(const World *world, int32_t column, int32_t row) {
    Numbers near = things_between(world, column * TILE, column * TILE);
    for (int32_t i = 0; i < near.count; i++) {
        const Entity *entity = &world->level->entities[near.items[i]];
        if (entity->type == ENTITY_SPRING && entity->y == row) {
            return near.items[i];
        }
    }
    return NO_SPRING;
}

static bool can_stand_in(const World *world, int32_t column, int32_t row) {
    return FLOORS & 1U << world_tile(world, column, row + 1) &&
           !((WALLS | 1 << TILE_SPIKES | 1 << TILE_WATER) & 1U << world_tile(world, column, row));
}

/* The last column of the floor that starts in this cell. */
static int32_t floor_end(const World *world, int32_t column, int32_t row) {
    while (spring_in_cell(world, column, row) == NO_SPRING &&
           can_stand_in(world, column + 1, row) &&
           spring_in_cell(world, column + 1, row) == NO_SPRING) {
        column++;
    }
    return column;
}

static void add_floor(Chart *chart, const World *world, Cells floor) {
    int32_t cells = floor.right - floor.left + 1;
    int32_t pieces = (cells + LEDGE_CELLS - 1) / LEDGE_CELLS;
    for (int32_t piece = 0; piece < pieces && chart->ledge_count + pieces - piece <= MAX_LEDGES;
         piece++) {
        /* Rounded to the nearest, so that the two halves of a mirrored arena are cut alike. */
        chart->ledges[chart->ledge_count++] = (Ledge){
            .row = floor.top,
            .left = floor.left + (2 * piece * cells + pieces) / (2 * pieces),
            .right = floor.left + (2 * (piece + 1) * cells + pieces) / (2 * pieces) - 1,
            .floor_left = floor.left,
            .floor_right = floor.right,
            .is_spring = spring_in_cell(world, floor.left, floor.top) != NO_SPRING,
        };
    }
}

bool ledges_find(Chart *chart, const World *world) {
    const Level *level = world->level;
    chart->ledges = calloc((size_t)least(level->width * level->height, MAX_LEDGES), sizeof(Ledge));
    chart->row_starts = calloc((size_t)level->height + 1, sizeof(int32_t));
    if (!chart->ledges || !chart->row_starts) {
        return false;
    }
    for (int32_t row = 0; row < level->height; row++) {
        for (int32_t column = 0; column < level->width; column++) {
            if (can_stand_in(world, column, row)) {
                Cells floor = {column, row, floor_end(world, column, row), row};
                add_floor(chart, world, floor);
                column = floor.right;
            }
        }
        chart->row_starts[row + 1] = chart->ledge_count;
    }
    return true;
}

LedgeId ledge_from(const Chart *chart, int32_t column, int32_t row) {
    LedgeId low = chart->row_starts[row];
    LedgeId high = chart->row_starts[row + 1];
    while (low < high) {
        LedgeId middle = low + (high - low) / 2;
        if (chart->ledges[middle].right < column) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

LedgeId ledge_in_cell(const World *world, int32_t column, int32_t row) {
    const Chart *chart = &world->brawl.chart;
    if (row < 0 || row >= world->level->height) {
        return NO_LEDGE;
    }
    LedgeId ledge = ledge_from(chart, column, row);
    bool is_there = ledge < chart->row_starts[row + 1] && chart->ledges[ledge].left <= column;
    return is_there ? ledge : NO_LEDGE;
}

LedgeId ledge_under(const World *world, Point feet) {
    static const int32_t parts[] = {0, -HEN_HALF_WIDTH, HEN_HALF_WIDTH - 1};
    LedgeId ledge = NO_LEDGE;
    for (size_t i = 0; i < 3 && ledge == NO_LEDGE && feet.y % TILE == 0; i++) {
        ledge = ledge_in_cell(world, cell_of(feet.x + parts[i]), cell_of(feet.y - 1));
    }
    return ledge;
}
