#include "view/map/survey.h"
#include "pecking/view/dice.h"
#include "view/actors/motion.h"

static const float stop_pitch = 74, set_piece_room = 26, shore_margin = 104;
/* No stretch of road between two waymarks is longer. */
static const float longest_stretch = 200;

enum { CURVE_PIECES = 96 };

/* Lays the road behind it. */
typedef struct {
    Survey *survey;
    Vec2 at, heading;
    float distance;
} Surveyor;

static Vec2 bezier(const Vec2 points[4], float t) {
    Vec2 middle = mix_places(points[1], points[2], t);
    return mix_places(mix_places(mix_places(points[0], points[1], t), middle, t),
                      mix_places(middle, mix_places(points[2], points[3], t), t), t);
}

static void pace_to(Surveyor *surveyor, Vec2 to) {
    Survey *survey = surveyor->survey;
    float length = hypotf(to.x - surveyor->at.x, to.y - surveyor->at.y);
    while ((float)survey->road_count * ROAD_STEP < surveyor->distance + length) {
        float along = (float)survey->road_count * ROAD_STEP - surveyor->distance;
        survey->road[survey->road_count++] = mix_places(surveyor->at, to, along / length);
    }
    surveyor->distance += length;
    surveyor->at = to;
}

/* Returns the distance on arrival. The longer the heading, the wider the bend. */
static float curve_to(Surveyor *surveyor, Vec2 to, Vec2 heading) {
    Vec2 from = surveyor->at;
    const Vec2 points[] = {from,
                           {from.x + surveyor->heading.x, from.y + surveyor->heading.y},
                           {to.x - heading.x, to.y - heading.y},
                           to};
    for (int piece = 1; piece <= CURVE_PIECES; piece++) {
        pace_to(surveyor, bezier(points, (float)piece / CURVE_PIECES));
    }
    surveyor->heading = heading;
    return surveyor->distance;
}

/* The road swings from the front of the island to the back and returns, every four stops. */
static void lay_stop(Surveyor *surveyor, int32_t island_number, int32_t nth) {
    static const struct {
        float y;
        Vec2 heading;
    } bends[] = {{30, {46, 2}}, {-4, {14, -24}}, {-38, {46, 0}}, {0, {14, 24}}};
    Survey *survey = surveyor->survey;
    const Island *island = &survey->islands[island_number];
    Dice dice = dice_for(0, island_number, nth);
    Vec2 at = {island->left + shore_margin + stop_pitch * (float)nth + dice_between(&dice, -5, 5),
               bends[nth % 4].y + dice_between(&dice, -4, 4)};
    Vec2 heading = bends[nth % 4].heading;
    if (nth == island->stop_count - 1) {
        at = (Vec2){island->right - shore_margin, 24};
        heading = (Vec2){40, 0};
    }
    survey->stops[survey->stop_count++] =
        (Waymark){at, curve_to(surveyor, at, heading), island_number};
}

static void lay_island(Surveyor *surveyor, MapWorld world, bool is_last) {
    const Vec2 level = {24, 0};
    Survey *survey = surveyor->survey;
    int32_t number = survey->island_count++;
    Island *island = &survey->islands[number];
    float left = number > 0 ? island[-1].right + STRAIT_WIDTH : 0;
    float width = 2 * shore_margin + stop_pitch * (float)(world.stop_count - 1) + set_piece_room;
    *island = (Island){world.theme, left, left + width, survey->stop_count, world.stop_count, 0, 0};
    if (number > 0) {
        island->road_begins = curve_to(surveyor, (Vec2){left + 18, BRIDGE_Y}, level);
    }
    for (int32_t nth = 0; nth < world.stop_count; nth++) {
        lay_stop(surveyor, number, nth);
    }
    island->road_ends = is_last ? surveyor->distance
                                : curve_to(surveyor, (Vec2){island->right - 18, BRIDGE_Y}, level);
}

bool survey_draw_up(Survey *survey, const MapWorld *worlds, int32_t world_count) {
    size_t stops = (size_t)worlds[0].stop_count;
    for (int32_t i = 1; i < world_count; i++) {
        stops += (size_t)worlds[i].stop_count;
    }
    size_t stretches = stops + 2 * (size_t)world_count;
    *survey = (Survey){.islands = SDL_calloc((size_t)world_count, sizeof *survey->islands),
                       .stops = SDL_calloc(stops, sizeof *survey->stops),
                       .road = SDL_calloc(stretches * (size_t)(longest_stretch / ROAD_STEP),
                                          sizeof *survey->road)};
    if (!survey->islands || !survey->stops || !survey->road) {
        return false;
    }
    /* It sets out from the door of the coop. */
    Surveyor surveyor = {survey, {38, 4}, {-8, 26}, 0};
    for (int32_t i = 0; i < world_count; i++) {
        lay_island(&surveyor, worlds[i], i == world_count - 1);
    }
    pace_to(&surveyor, (Vec2){surveyor.at.x + ROAD_STEP, surveyor.at.y});
    return true;
}

void survey_free(Survey *survey) {
    SDL_free(survey->islands);
    SDL_free(survey->stops);
    SDL_free(survey->road);
}

Vec2 survey_place(const Survey *survey, float distance) {
    float steps = clamped(distance / ROAD_STEP, 0, (float)(survey->road_count - 1));
    int32_t before = SDL_min((int32_t)steps, survey->road_count - 2);
    return mix_places(survey->road[before], survey->road[before + 1], steps - (float)before);
}

int32_t survey_island_at(const Survey *survey, float x) {
    int32_t island = 0;
    while (island + 1 < survey->island_count && x > island_bridge(&survey->islands[island]).x) {
        island++;
    }
    return island;
}
