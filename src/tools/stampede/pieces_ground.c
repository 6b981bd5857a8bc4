/* Set pieces with one way through, on foot. */
#include "tools/stampede/pieces.h"

static int32_t ditch_width(Land *land) {
    return roll(land, by_heat(land, 2, 3), land->heat >= 6 && !land->windy ? 4 : 3);
}

void piece_hill(Land *land) {
    int32_t foot = land->ground;
    for (int32_t steps = roll(land, 2, 3); steps > 0; steps--) {
        land_climb(land, roll(land, 1, 2), 6);
        land_corn(land, land->x - 4, 2, 0);
    }
    land_roost(land);
    land_descend(land, foot - land->ground + roll(land, -1, 1));
}

void piece_downhill(Land *land) {
    for (int32_t slopes = 2; slopes > 0; slopes--) {
        land_descend(land, roll(land, 2, 4));
        land_corn(land, land->x - 2, 3, 0);
        land_roost(land);
    }
}

void piece_brooks(Land *land) {
    Tile tile = roll(land, 0, 1) && land->heat > 0 ? TILE_SPIKES : TILE_WATER;
    for (int32_t brooks = roll(land, 2, 3); brooks > 0; brooks--) {
        land_ditch(land, ditch_width(land), tile);
        land_flat(land, by_heat(land, 7, 4));
        land_descend(land, roll(land, 0, 1));
    }
    land_roost(land);
}

void piece_stepping_stones(Land *land) {
    int32_t stones = roll(land, 3, by_heat(land, 3, 5));
    int32_t height = 0;
    for (int32_t stone = 0; stone < stones; stone++) {
        int32_t width = by_heat(land, 6, 4);
        int32_t next = clamp(height + roll(land, -1, 1), 0, 2);
        int32_t gap = next > height ? 2 : 3;
        height = next;
        land_leap(land, land->x - 1, land->x + gap + width / 2);
        land_hazard(land, gap, TILE_WATER);
        land_corn(land, land->x + 1, width - 2, height);
        for (int32_t up = 1; up <= height; up++) {
            land_ledge(land, land->x, width, up, TILE_SOLID);
        }
        land_flat(land, width);
    }
    land_ditch(land, 3, TILE_WATER);
    land_flat(land, 2);
    land_roost(land);
}

void piece_rotten_bridge(Land *land) {
    land_climb(land, 2, 5);
    int32_t x = land->x;
    for (int32_t spans = roll(land, 2, 3), gap = 0; spans > 0; spans--, gap = roll(land, 2, 3)) {
        int32_t width = roll(land, by_heat(land, 7, 5), 8);
        if (gap > 0) {
            land_leap(land, x - 1, x + gap + 2);
        }
        land_ledge(land, x + gap, width, 0, TILE_CRUMBLING);
        land_corn(land, x + gap + 2, width - 3, 0);
        x += gap + width;
    }
    land->ground += 3;
    land_hazard(land, x - land->x, roll(land, 0, 1) ? TILE_WATER : TILE_SPIKES);
    land->ground -= 3;
    land_roost(land);
    land_descend(land, 2);
}

void piece_spring_cliffs(Land *land) {
    for (int32_t cliffs = roll(land, 1, 2); cliffs > 0; cliffs--) {
        int32_t rise = roll(land, 4, 5);
        land_spring(land, land->x + 2, land->x + 8);
        /* For whoever has jumped over the first. */
        land_place(land, ENTITY_SPRING, land->x + 5, 0);
        for (int32_t i = 0; i < 3; i++) {
            land_corn(land, land->x + 4 + i, 1, 5 + least(i, 1));
        }
        land_flat(land, 6);
        land->ground -= rise;
        land_flat(land, 3);
        land_roost(land);
    }
    land_descend(land, roll(land, 3, 5));
}

/* Grain holds a leader for two seconds of the clock, unless she jumps it. */
void piece_lures(Land *land) {
    for (int32_t lures = roll(land, 2, 3); lures > 0; lures--) {
        land_leap(land, land->x - 1, land->x + 5);
        land_place(land, ENTITY_GRAIN, land->x + 2, 0);
        land_corn(land, land->x + 1, 3, 3);
        land_flat(land, roll(land, 6, 7));
        land_descend(land, roll(land, 0, 1));
    }
    land_roost(land);
}
