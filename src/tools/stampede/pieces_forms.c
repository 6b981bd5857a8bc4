/* Set pieces that ask for a form. */
#include "pecking/sim/tuning.h"
#include "tools/stampede/pieces.h"

enum { KICK_TICKS = 8, RISING_TICKS = 70 };

/* Ends a stretch that was taken at this speed in a form, which is let go on open ground. */
static void let_go(Land *land, int32_t from, int32_t speed) {
    int32_t way = (land->x + 3 - from) * TILE;
    land->extra_ticks += way / speed - way / RUN_SPEED + 15;
    land_move(land, STAGE_MOVE_LET_GO, land->x + 3, 0);
    land_flat(land, 5);
}

void piece_tower_cliff(Land *land) {
    int32_t rise = roll(land, 6, by_heat(land, 7, 10));
    land_muster(land, FORM_TOWER);
    land_leap(land, land->x - 4, land->x + 4);
    land->ground -= rise;
    land_corn(land, land->x + 3, 3, 0);
    land_flat(land, 4);
    land_roost(land);
    land_descend(land, rise - roll(land, 1, 3));
}

/* The Tower takes two seconds, and may be passed by. */
void piece_tower_roost(Land *land) {
    int32_t height = roll(land, 8, 11);
    land->road = STAGE_ROAD_HIGH;
    land_muster(land, FORM_TOWER);
    land_leap(land, land->x - 4, land->x + 4);
    land->road = STAGE_ROAD_BOTH;
    land_ledge(land, land->x + 1, 9, height, TILE_SOLID);
    land_heap(land, land->x + 5, height, HEAP_RICH);
    land_corn(land, land->x + 7, 3, height);
    land_flat(land, 4);
    land_descend(land, 2);
    land_flat(land, 5);
    land_roost(land);
}

void piece_bridge_gorge(Land *land) {
    int32_t width = roll(land, by_heat(land, 9, 14), by_heat(land, 13, 20));
    bool is_chasm = roll(land, 0, 1);
    int32_t drop = is_chasm ? 0 : roll(land, 2, 3);
    land_muster(land, FORM_BRIDGE);
    land_corn(land, land->x + 2, width - 4, 0);
    land->ground += drop;
    land_hazard(land, width, is_chasm ? TILE_AIR : TILE_WATER);
    land->ground -= drop;
    land_roost(land);
}

/* The steps at its two ends keep the foxes in. */
void piece_fox_alley(Land *land) {
    land_muster(land, FORM_BALL);
    int32_t from = land->x;
    land_descend(land, 2);
    for (int32_t foxes = roll(land, 2, by_heat(land, 2, 4)); foxes > 0; foxes--) {
        land_place(land, ENTITY_FOX, land->x + 2, 0);
        land_flat(land, 4);
    }
    for (int32_t stacks = roll(land, 2, 3); stacks > 0; stacks--) {
        land_wall(land, land->x + 1, roll(land, 1, 2), 3, TILE_CRACKED);
        land_flat(land, 4);
    }
    land_descend(land, 1);
    let_go(land, from, BALL_SPEED);
    land_roost(land);
}

void piece_ball_lake(Land *land) {
    land_muster(land, FORM_BALL);
    int32_t from = land->x;
    land_descend(land, roll(land, 1, 3));
    land_hazard(land, roll(land, 9, 13), TILE_WATER);
    land_wall(land, land->x + 1, 3, 3, TILE_CRACKED);
    land_flat(land, 5);
    land_hazard(land, roll(land, 8, by_heat(land, 10, 16)), TILE_WATER);
    let_go(land, from, BALL_SPEED);
    land_roost(land);
}

/* A glide clears the lake. Whoever lingers over its fan reaches the island too. */
void piece_kite_flight(Land *land) {
    land_climb(land, 2, 4);
    land_muster(land, FORM_KITE);
    land->ground += 6;
    land_hazard(land, roll(land, 7, 10), TILE_WATER);
    int32_t fan = land->x + 1;
    int32_t island = roll(land, 9, 11);
    land_place(land, ENTITY_FAN, fan, 0)->size = island + 1;
    land->road = STAGE_ROAD_HIGH;
    land_move(land, STAGE_MOVE_RISE, fan, (land->ground - island) * TILE);
    land->road = STAGE_ROAD_BOTH;
    for (int32_t height = 6; height <= island; height++) {
        land_corn(land, fan, 1, height);
    }
    land_flat(land, 3);
    land_ledge(land, fan + 5, 11, island, TILE_SOLID);
    land_heap(land, fan + 13, island, HEAP_RICH);
    land_move(land, STAGE_MOVE_LET_GO, fan + 6, 0);
    land->extra_ticks += RISING_TICKS;
    land_hazard(land, roll(land, 8, 11), TILE_WATER);
    land_flat(land, fan + 26 - land->x);
    land_roost(land);
}

void piece_ramparts(Land *land) {
    land_muster(land, FORM_GIANT);
    int32_t from = land->x - 4;
    for (int32_t walls = roll(land, 2, 3); walls > 0; walls--) {
        int32_t thickness = roll(land, 1, 2);
        land_wall(land, land->x + 1, thickness, roll(land, 4, 6), TILE_STONE);
        land->extra_ticks += KICK_TICKS * thickness;
        land_flat(land, 1 + thickness);
        if (walls > 1) {
            land_corn(land, land->x + 1, 2, 0);
            land_flat(land, 3);
        }
    }
    let_go(land, from, GIANT_SPEED);
    land_roost(land);
}

void piece_thorn_field(Land *land) {
    int32_t width = roll(land, 9, by_heat(land, 10, 14));
    land_muster(land, FORM_GIANT);
    int32_t from = land->x - 4;
    land_corn(land, land->x + 1, width - 2, 3);
    land_hazard(land, width, TILE_SPIKES);
    land_wall(land, land->x + 3, 1, 5, TILE_STONE);
    land_flat(land, 3);
    let_go(land, from, GIANT_SPEED);
    land_roost(land);
}
