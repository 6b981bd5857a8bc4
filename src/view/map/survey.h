/* Where everything on the map is. Islands lie left to right about y = 0, and a place on the road
 * is its distance from the start. */
#pragma once
#include "pecking/view/world_map.h"

#define ROAD_STEP 4.0F
#define ISLAND_BACK (-66.0F)
#define ISLAND_FRONT 60.0F
#define BRIDGE_Y 12.0F
#define STRAIT_WIDTH 64.0F

typedef struct {
    Theme theme;
    float left, right;
    int32_t first_stop, stop_count;
    float road_begins, road_ends; /* on its own ground, between the bridges */
} Island;

typedef struct {
    Vec2 at;
    float distance;
    int32_t island;
} Waymark;

typedef struct {
    Island *islands;
    int32_t island_count;
    Waymark *stops;
    int32_t stop_count;
    Vec2 *road; /* a point for every ROAD_STEP */
    int32_t road_count;
} Survey;

/* False when out of memory. Free it even so. */
bool survey_draw_up(Survey *survey, const MapWorld *worlds, int32_t world_count);
void survey_free(Survey *survey);

/* A distance beyond either end counts as that end. */
Vec2 survey_place(const Survey *survey, float distance);
/* The island at or nearest to this x. */
int32_t survey_island_at(const Survey *survey, float x);

static inline bool survey_is_set_piece(const Survey *survey, int32_t stop) {
    const Island *island = &survey->islands[survey->stops[stop].island];
    return stop == island->first_stop + island->stop_count - 1;
}

/* The middle of the bridge that leads on from an island. */
static inline Vec2 island_bridge(const Island *island) {
    return (Vec2){island->right + STRAIT_WIDTH / 2, BRIDGE_Y};
}
