#include "pecking/view/world_map.h"
#include "view/actors/motion.h"
#include "view/map/landscape.h"
#include "view/map/procession.h"
#include "view/map/road.h"
#include "view/map/seascape.h"

/* The road waits for the screen to fade in before it grows. */
enum { GROWTH_DELAY_TICKS = 24, SKY_CHANGE_TICKS = 30, FIRST_HENS = 4 };

static const float growth_speed = 1.8F;
/* In map units from y = 0, and in screen units from the middle of the screen. */
static const float horizon_y = -84, islands_rise = 6;
static const float open_sea = 26;
/* The camera stays put while the firefly is this near the middle. */
static const float camera_slack = 70;

struct WorldMap {
    const Painter *painter;
    Survey survey;
    MapStop *stops;
    Landscape landscape;
    Seascape seascape;
    Procession procession;
    int32_t goal, last_open;
    float grown_before, grown;
    float camera_before, camera;
    Theme sky, old_sky;
    int32_t ticks, sky_ticks;
};

/* Keeps the view to the islands, or centres them if they all fit. */
static float framed(const WorldMap *map, float x) {
    float half = canvas_size(map->painter->canvas).x / 2 - open_sea;
    float right = map->survey.islands[map->survey.island_count - 1].right;
    return right < 2 * half ? right / 2 : clamped(x, half, right - half);
}

static Theme theme_at(const WorldMap *map, float x) {
    return map->survey.islands[survey_island_at(&map->survey, x)].theme;
}

static void set_out(WorldMap *map, const MapPlan *plan) {
    const Waymark *stops = map->survey.stops;
    SDL_memcpy(map->stops, plan->stops, (size_t)map->survey.stop_count * sizeof *map->stops);
    map->goal = plan->start;
    map->last_open = plan->last_open;
    map->grown = map->grown_before = stops[plan->last_seen].distance + OPENING_LENGTH;
    map->procession =
        procession_at(stops[plan->start].distance, FIRST_HENS + stops[plan->last_open].island);
    map->camera = map->camera_before = stops[plan->start].at.x;
    map->sky = map->old_sky = theme_at(map, map->camera);
    map->sky_ticks = SKY_CHANGE_TICKS;
}

WorldMap *world_map_create(const Painter *painter, const MapPlan *plan) {
    WorldMap *map = SDL_calloc(1, sizeof *map);
    if (map && survey_draw_up(&map->survey, plan->worlds, plan->world_count) &&
        landscape_plant(&map->landscape, painter->canvas, &map->survey)) {
        map->stops = SDL_calloc((size_t)map->survey.stop_count, sizeof *map->stops);
    }
    if (!map || !map->stops) {
        world_map_destroy(map);
        SDL_OutOfMemory();
        return NULL;
    }
    map->painter = painter;
    set_out(map, plan);
    return map;
}

void world_map_destroy(WorldMap *map) {
    if (map) {
        landscape_free(&map->landscape);
        survey_free(&map->survey);
        SDL_free(map->stops);
        SDL_free(map);
    }
}

static float road_end(const WorldMap *map) {
    return map->survey.stops[map->last_open].distance;
}

int32_t world_map_reached(const WorldMap *map) {
    int32_t stop = map->last_open;
    while (stop > 0 && map->survey.stops[stop].distance > map->grown) {
        stop--;
    }
    return stop;
}

int32_t world_map_resting_at(const WorldMap *map) {
    return map->procession.walkers->now == map->survey.stops[map->goal].distance ? map->goal
                                                                                 : NO_STOP;
}

/* True when it reaches a stop. */
static bool grow(WorldMap *map) {
    int32_t reached = world_map_reached(map);
    map->grown_before = map->grown;
    if (map->ticks > GROWTH_DELAY_TICKS) {
        float speed = fmaxf(growth_speed, (road_end(map) - map->grown) / TICKS_PER_SECOND / 3);
        map->grown = fminf(map->grown + speed, road_end(map) + OPENING_LENGTH);
    }
    return world_map_reached(map) > reached;
}

static void follow_the_firefly(WorldMap *map) {
    float x = procession_head(&map->procession, &map->survey, 1).x;
    map->camera_before = map->camera;
    map->camera = mix(map->camera, clamped(map->camera, x - camera_slack, x + camera_slack), 0.12F);
    if (theme_at(map, x) != map->sky) {
        map->old_sky = map->sky;
        map->sky = theme_at(map, x);
        map->sky_ticks = 0;
    }
    map->sky_ticks = SDL_min(map->sky_ticks + 1, SKY_CHANGE_TICKS);
}

MapNews world_map_tick(WorldMap *map, int32_t goal) {
    map->ticks++;
    map->goal = goal;
    MapNews news = {.stop_opened = grow(map)};
    /* The hens hang back, so that the road is seen to grow and the stop to open. */
    float limit = fmaxf(map->grown - OPENING_LENGTH, map->procession.walkers->now);
    bool is_grown = map->grown == road_end(map) + OPENING_LENGTH;
    float distance = map->survey.stops[goal].distance;
    news.footfall = procession_walk(&map->procession, is_grown ? distance : fminf(distance, limit));
    follow_the_firefly(map);
    return news;
}

static Viewpoint viewpoint_of(const WorldMap *map, float blend) {
    return (Viewpoint){{framed(map, mix(map->camera_before, map->camera, blend)), islands_rise}, 1};
}

Box world_map_stop_box(const WorldMap *map, int32_t stop) {
    Vec2 at = on_screen_from(viewpoint_of(map, 1), canvas_size(map->painter->canvas),
                             map->survey.stops[stop].at);
    return box_around(at, 60, 56);
}

static void draw_sea(WorldMap *map, Viewpoint viewpoint, float seconds) {
    Canvas *canvas = map->painter->canvas;
    float horizon = on_screen_from(viewpoint, canvas_size(canvas), (Vec2){0, horizon_y}).y;
    SeaView view = {map->old_sky, 1, viewpoint.centre.x, horizon, seconds};
    if (map->sky_ticks < SKY_CHANGE_TICKS) {
        seascape_draw(&map->seascape, canvas, view);
    }
    view.theme = map->sky;
    view.opacity = (float)map->sky_ticks / SKY_CHANGE_TICKS;
    seascape_draw(&map->seascape, canvas, view);
}

/* An island lies in shadow until the road comes to it. */
static void draw_island(const WorldMap *map, const Road *road, int32_t island) {
    Canvas *canvas = map->painter->canvas;
    float lit = ramp(road->grown - map->survey.islands[island].road_begins, -50, 40);
    canvas_use_light(canvas, colour_mix(RGB_COLOUR(0xA8A8D8), COLOUR_WHITE, lit));
    landscape_draw_ground(&map->landscape, island);
    road_draw_surface(road, island);
    landscape_draw_features(&map->landscape, island, road->seconds);
    road_draw_stops(road, island);
    canvas_use_light(canvas, COLOUR_WHITE);
}

void world_map_draw(WorldMap *map, float blend) {
    Canvas *canvas = map->painter->canvas;
    float seconds = ((float)map->ticks + blend) / TICKS_PER_SECOND;
    Viewpoint viewpoint = viewpoint_of(map, blend);
    Road road = {map->painter,  &map->survey, map->stops, mix(map->grown_before, map->grown, blend),
                 road_end(map), map->goal,    seconds};
    draw_sea(map, viewpoint, seconds);
    canvas_use_world(canvas, viewpoint);
    Box seen = box_grown(canvas_visible(canvas), STRAIT_WIDTH);
    int32_t first = survey_island_at(&map->survey, seen.x);
    int32_t last = survey_island_at(&map->survey, seen.x + seen.w);
    for (int32_t island = first; island <= last; island++) {
        draw_island(map, &road, island);
    }
    for (int32_t island = first; island <= last; island++) {
        road_draw_bridge(&road, island);
    }
    procession_draw(&map->procession, &map->survey, map->painter, seconds, blend);
    for (int32_t island = first; island <= last; island++) {
        road_draw_gateway(&road, island);
    }
    canvas_use_screen(canvas);
}
