/* The picture of a campaign: an island for each world, a road with a stop for each level, and the
 * firefly, who leads a few hens along it. Stops are numbered from 0, through all the worlds. */
#pragma once
#include "pecking/view/painter.h"

typedef struct WorldMap WorldMap;

enum { NO_STOP = -1, STOP_MEDALS = 4 };

typedef struct {
    Theme theme;
    int32_t stop_count; /* at least 1; the last is the world's set piece */
} MapWorld;

typedef struct {
    bool won;
    bool broken; /* its level cannot be played */
    /* A bit for each medal, in the order of their icons from ICON_HEN. */
    unsigned medals, medals_offered;
} MapStop;

typedef struct {
    const MapWorld *worlds;
    int32_t world_count; /* at least 1 */
    const MapStop *stops;
    int32_t last_open; /* the road leads this far */
    int32_t last_seen; /* it starts out this long, and grows */
    int32_t start;     /* where the firefly is */
} MapPlan;

/* What there is to hear of one tick. */
typedef struct {
    bool footfall, stop_opened;
} MapNews;

/* It copies the plan. The painter must outlive it. NULL on failure, with the cause in
 * SDL_GetError. */
WorldMap *world_map_create(const Painter *painter, const MapPlan *plan);
void world_map_destroy(WorldMap *map);

/* The firefly makes for this stop, as far as the road has grown. */
MapNews world_map_tick(WorldMap *map, int32_t goal);
/* Paints the whole canvas, and leaves it in screen space. The islands keep clear of the top 32
 * units and the bottom 96. */
void world_map_draw(WorldMap *map, float blend);

/* Where a stop is on the screen, or beyond its edge. */
Box world_map_stop_box(const WorldMap *map, int32_t stop);
/* The stop that the firefly rests at, or NO_STOP while she is on her way. */
int32_t world_map_resting_at(const WorldMap *map);
/* The last stop that the road has reached so far. */
int32_t world_map_reached(const WorldMap *map);
