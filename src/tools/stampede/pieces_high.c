/* Set pieces with a high road to a rich heap, over a low road that has none. */
#include "tools/stampede/pieces.h"

/* The far end of the last ledge of a high road. */
typedef struct {
    int32_t x, height;
} Road;

static Road extend(Land *land, Road road, int32_t rise, int32_t width, Tile tile) {
    int32_t gap = rise > 0 || land->windy ? 2 : roll(land, 2, 3);
    Road next = {road.x + gap + width, road.height + rise};
    land->road = STAGE_ROAD_HIGH;
    land_leap(land, road.x - 1, road.x + gap + width / 2);
    land->road = STAGE_ROAD_BOTH;
    land_ledge(land, road.x + gap, width, next.height, tile);
    return next;
}

static Road extend_with_corn(Land *land, Road road, int32_t rise, Tile tile) {
    int32_t width = by_heat(land, 6, 4) + roll(land, 0, 1);
    road = extend(land, road, rise, width, tile);
    land_corn(land, road.x - width + 1, width - 2, road.height);
    return road;
}

static Road extend_to_heap(Land *land, Road road, int32_t rise, Tile tile) {
    road = extend(land, road, rise, 7, tile);
    land_heap(land, road.x - 3, road.height, HEAP_RICH);
    return road;
}

/* A hollow under the road, and flat ground out to where a runner lands from its end. In the later
 * stages, a pond in the hollow waits for whoever falls. */
static void lay_low_road(Land *land, Road road) {
    land->road = STAGE_ROAD_LOW;
    int32_t depth = roll(land, 2, 3);
    land_descend(land, depth);
    if (land->heat >= 3) {
        land_leap(land, land->x - 1, land->x + 5);
        land_hazard(land, by_heat(land, 2, 3), TILE_WATER);
    }
    land_flat(land, most(road.x - land->x - 7, 5));
    land_climb(land, depth - 1, 5);
    land_flat(land, most(road.x + 4 + road.height / 3 - land->x, 0));
    land->road = STAGE_ROAD_BOTH;
    land_roost(land);
}

void piece_plank_road(Land *land) {
    Road road = extend_with_corn(land, (Road){land->x, 0}, 2, TILE_ONE_WAY);
    for (int32_t planks = roll(land, 1, 2); planks > 0; planks--) {
        road = extend_with_corn(land, road, roll(land, 1, 2), TILE_ONE_WAY);
    }
    lay_low_road(land, extend_to_heap(land, road, 1, TILE_ONE_WAY));
}

void piece_sky_islands(Land *land) {
    Road road = {land->x + 12, 5};
    land->road = STAGE_ROAD_LOW;
    land_leap(land, land->x - 1, land->x + 5);
    land->road = STAGE_ROAD_HIGH;
    land_spring(land, land->x + 2, land->x + 8);
    land_ledge(land, land->x + 6, 6, road.height, TILE_ONE_WAY);
    land_corn(land, land->x + 8, 3, road.height);
    land_flat(land, 6);
    for (int32_t islands = roll(land, 1, 2); islands > 0; islands--) {
        road = extend_with_corn(land, road, roll(land, 0, 1), TILE_SOLID);
    }
    lay_low_road(land, extend_to_heap(land, road, 1, TILE_SOLID));
}

void piece_crumbling_road(Land *land) {
    Road road = extend_with_corn(land, (Road){land->x, 0}, 2, TILE_ONE_WAY);
    road = extend_with_corn(land, road, 2, TILE_CRUMBLING);
    for (int32_t floors = roll(land, 0, by_heat(land, 1, 2)); floors > 0; floors--) {
        road = extend_with_corn(land, road, roll(land, 0, 1), TILE_CRUMBLING);
    }
    lay_low_road(land, extend_to_heap(land, road, 1, TILE_SOLID));
}

/* One leap from the crest of a hill, which whoever just runs on will miss. */
void piece_lookout(Land *land) {
    int32_t steps = roll(land, 1, 2);
    for (int32_t step = 0; step < steps; step++) {
        land_climb(land, 2, 6);
    }
    land_corn(land, land->x - 3, 3, 0);
    Road road = extend_to_heap(land, (Road){land->x, 0}, 2, TILE_ONE_WAY);
    land_descend(land, 2 * steps + roll(land, 0, 1));
    land_flat(land, most(road.x + 6 - land->x, 0));
    land_roost(land);
}
