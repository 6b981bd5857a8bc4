#include "tools/stampede/land.h"
#include "pecking/sim/tuning.h"
#include <assert.h>

enum { POND_DEPTH = 4, BUILDING_TICKS = 65, TOWER_BUILDING_TICKS = 125 };

int32_t luck_between(uint64_t *luck, int32_t low, int32_t high) {
    uint64_t bits = *luck += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return low + (int32_t)((bits >> 32) % (uint32_t)(high - low + 1));
}

static int32_t middle_of(int32_t column) {
    return feet_in_cell(column, 0).x;
}

void land_put(Land *land, int32_t x, int32_t height, Tile tile) {
    int32_t row = land->ground - height;
    assert(x >= 0 && x < LAND_WIDTH && row >= 0 && row < LAND_HEIGHT);
    land->tiles[row][x] = (uint8_t)tile;
    land->highest = least(land->highest, row);
}

static void lay_column(Land *land, int32_t top) {
    for (int32_t row = top; row < LAND_HEIGHT; row++) {
        land_put(land, land->x, land->ground - row, TILE_SOLID);
    }
    land->lowest = most(land->lowest, land->ground);
    land->x++;
}

void land_flat(Land *land, int32_t width) {
    for (int32_t i = 0; i < width; i++) {
        lay_column(land, land->ground);
    }
}

/* Steepest in the middle, as a hill is. */
void land_descend(Land *land, int32_t steps) {
    for (int32_t step = 0; step < steps; step++) {
        bool is_end = step == 0 || step >= steps - 2;
        land->ground++;
        land_flat(land, roll(land, 2, 3) + is_end);
    }
    land_flat(land, 2);
}

void land_climb(Land *land, int32_t rise, int32_t tread) {
    land_leap(land, land->x - 3, land->x + 2);
    land->ground -= rise;
    land_flat(land, tread);
}

void land_hazard(Land *land, int32_t width, Tile tile) {
    for (int32_t i = 0; i < width; i++) {
        int32_t from_bank = least(i, width - 1 - i);
        int32_t depth = tile == TILE_WATER ? least(2 + from_bank / 2, POND_DEPTH) : 1;
        for (int32_t down = 0; down < depth; down++) {
            land_put(land, land->x, -down, tile);
        }
        lay_column(land, tile == TILE_AIR ? LAND_HEIGHT : land->ground + depth);
    }
}

void land_ditch(Land *land, int32_t width, Tile tile) {
    land_leap(land, land->x - 1, land->x + width + 2);
    for (int32_t i = 0; i < 4; i++) {
        land_corn(land, land->x + i, 1, i == 1 || i == 2 ? 3 : 2);
    }
    land_hazard(land, width, tile);
}

void land_roost(Land *land) {
    int32_t half = by_heat(land, 3, 6);
    land_heap(land, land->x + half, 0, HEAP_EASY);
    land_flat(land, 2 * half + roll(land, 1, 2));
}

void land_muster(Land *land, Form form) {
    land_place(land, ENTITY_SIGN, land->x + 2, 0)->count = (int32_t)form;
    land_move(land, STAGE_MOVE_FORM, land->x + 4, (int32_t)form);
    land->extra_ticks += form == FORM_TOWER ? TOWER_BUILDING_TICKS : BUILDING_TICKS;
    land_flat(land, form == FORM_TOWER ? 6 : 8);
}

void land_ledge(Land *land, int32_t x, int32_t width, int32_t height, Tile tile) {
    int32_t depth = tile == TILE_SOLID ? 2 : 1;
    for (int32_t down = 0; down < depth; down++) {
        for (int32_t i = down; i < width - down; i++) {
            land_put(land, x + i, height - down, tile);
        }
    }
}

void land_wall(Land *land, int32_t x, int32_t width, int32_t height, Tile tile) {
    for (int32_t up = 1; up <= height; up++) {
        land_ledge(land, x, width, up, tile);
    }
}

void land_corn(Land *land, int32_t x, int32_t width, int32_t height) {
    land_ledge(land, x, width, height + 1, TILE_CORN);
}

Entity *land_place(Land *land, EntityType type, int32_t x, int32_t height) {
    assert(land->entity_count < LAND_MAX_ENTITIES);
    Entity *entity = &land->entities[land->entity_count++];
    *entity = (Entity){.type = type, .x = x, .y = land->ground - height - 1, .boost = FACTOR_ONE};
    return entity;
}

void land_heap(Land *land, int32_t x, int32_t height, HeapShare share) {
    land_place(land, ENTITY_HEN, x, height)->count = (int32_t)share;
}

void land_move(Land *land, StageMoveKind kind, int32_t x, int32_t to) {
    assert(land->stage.move_count < STAMPEDE_MAX_MOVES);
    land->stage.moves[land->stage.move_count++] = (StageMove){kind, middle_of(x), to, land->road};
}

void land_leap(Land *land, int32_t from, int32_t to) {
    land_move(land, STAGE_MOVE_LEAP, from + 1, middle_of(to));
    land->stage.moves[land->stage.move_count - 1].x -= TILE / 4;
}

void land_spring(Land *land, int32_t x, int32_t to) {
    land_place(land, ENTITY_SPRING, x, 0);
    land_move(land, STAGE_MOVE_BOUNCE, x - 1, middle_of(to));
}

int32_t land_par_ticks(const Land *land) {
    return (land->x - land->entities[0].x) * TILE / RUN_SPEED + land->extra_ticks;
}
