#include "sim/things/blocks.h"
#include "sim/hive/sleepers.h"
#include "sim/things/occupants.h"

/* Looking for hens in a hole means a pass over all of them. */
enum { RETURN_RETRY_TICKS = 12 };

static Crumble *find_crumble(const World *world, int32_t column, int32_t row) {
    for (int32_t i = 0; i < world->totals->crumble_count; i++) {
        if (world->crumbles[i].column == column && world->crumbles[i].row == row) {
            return &world->crumbles[i];
        }
    }
    return NULL;
}

/* NULL while too many are under way; this one then holds for now. */
static Crumble *start_crumble(World *world, int32_t column, int32_t row) {
    Crumble *crumble = find_crumble(world, column, row);
    if (!crumble && world->totals->crumble_count < world->capacity.crumbles) {
        crumble = &world->crumbles[world->totals->crumble_count++];
        *crumble = (Crumble){column, row, 0};
    }
    return crumble;
}

static void break_tile(World *world, int32_t column, int32_t row) {
    emit(world, EVENT_TILE_BROKEN, NO_MEMBER, feet_in_cell(column, row),
         (int32_t)world_tile(world, column, row));
    tile_set_gone(world, column, row, true);
    sleepers_unsettle(world, column, row);
}

static bool smash(World *world, int32_t column, int32_t row) {
    if (world_tile(world, column, row) == TILE_CRUMBLING) {
        Crumble *crumble = start_crumble(world, column, row);
        if (!crumble) {
            return false;
        }
        crumble->ticks = CRUMBLE_TICKS;
    }
    break_tile(world, column, row);
    return true;
}

bool blocks_smash(World *world, Cells cells, TileSet tiles) {
    bool any = false;
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            any |= tiles & 1U << world_tile(world, column, row) && smash(world, column, row);
        }
    }
    return any;
}

void blocks_tread(World *world, Cells floor, Point feet) {
    for (int32_t column = floor.left; column <= floor.right && feet.y % TILE == 0; column++) {
        if (world_tile(world, column, floor.top) == TILE_CRUMBLING &&
            !find_crumble(world, column, floor.top) && start_crumble(world, column, floor.top)) {
            emit(world, EVENT_TILE_TREMBLED, NO_MEMBER, feet_in_cell(column, floor.top), 0);
        }
    }
}

/* True once the floor is back. It waits for whoever is in its place. */
static bool crumble_on(World *world, Crumble *crumble) {
    Cells cell = {crumble->column, crumble->row, crumble->column, crumble->row};
    if (++crumble->ticks == CRUMBLE_TICKS) {
        break_tile(world, cell.left, cell.top);
    }
    if (crumble->ticks < CRUMBLE_TICKS + CRUMBLE_RETURN_TICKS) {
        return false;
    }
    if (occupants_hold_open(world, cell) || occupants_include_follower(world, cell)) {
        crumble->ticks -= RETURN_RETRY_TICKS;
        return false;
    }
    tile_set_gone(world, cell.left, cell.top, false);
    emit(world, EVENT_TILE_RETURNED, NO_MEMBER, feet_in_cell(cell.left, cell.top), 0);
    return true;
}

void blocks_crumble(World *world) {
    int32_t kept = 0;
    for (int32_t i = 0; i < world->totals->crumble_count; i++) {
        if (!crumble_on(world, &world->crumbles[i])) {
            world->crumbles[kept++] = world->crumbles[i];
        }
    }
    world->totals->crumble_count = kept;
}

int32_t world_tile_strain(const World *world, int32_t column, int32_t row) {
    const Crumble *crumble = find_crumble(world, column, row);
    return crumble && crumble->ticks < CRUMBLE_TICKS
               ? (crumble->ticks + 1) * FACTOR_ONE / CRUMBLE_TICKS
               : 0;
}
