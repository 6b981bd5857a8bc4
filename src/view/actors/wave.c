/* Hens are poured into a row of narrow columns, front ones first. Each rides as high as the load
 * already under her, so nobody hovers, and a hen's height changes smoothly as the crowd moves.
 * Then the skyline is cut down to fit ceilings and a slope that a pile could keep. */
#include "view/actors/wave.h"
#include "view/actors/motion.h"
#include "view/actors/room.h"

enum { COLUMNS = 256 };
static const float column_width = 4;
/* Each hen loads the columns this far to each side, and each layer of hens is this thick. */
static const float footprint = 10;
static const float layer_height = 7;
static const float tallest = 13 * TILE_UNITS;
static const float widest_slump = 20 * TILE_UNITS;
static const float leader_clearance = 13;

typedef struct {
    const Level *level;
    Vec2 leader;
    float left;        /* where the columns begin */
    float crowdedness; /* 0 for a line, 1 for a wave */
    float load[COLUMNS];
    float skyline[COLUMNS];
} Wave;

static float column_of(const Wave *wave, float x) {
    return within((x - wave->left) / column_width, 4, COLUMNS - 5);
}

static float read_at(const float *columns, float column) {
    int32_t whole = (int32_t)column;
    return mix(columns[whole], columns[whole + 1], column - (float)whole);
}

/* A short line passes through itself in the air; only a crowd piles up there. */
static float weight_of(const Wave *wave, const Actor *hen) {
    return hen->info.pose == POSE_GROUNDED ? 1 : wave->crowdedness;
}

static void pour(Wave *wave, const Actor *hen, float column) {
    float weight = weight_of(wave, hen);
    for (int32_t near = (int32_t)column - 2; near <= (int32_t)column + 3; near++) {
        float share = 1 - fabsf((float)near - column) * column_width / footprint;
        wave->load[near] += share > 0 ? share * weight : 0;
    }
}

/* From -1 to 1, thickest in the middle: hens who share a point make a dome. */
static float side_of(const Actor *hen) {
    return 2 * sinf(asinf(2 * trait(hen->id, TRAIT_SIDE) - 1) / 3);
}

/* Hens who share a place slump apart, over safe floor, and not past their leader. */
static float slump(const Wave *wave, const Actor *hen) {
    float sharing = read_at(wave->load, column_of(wave, hen->anchor.x)) - 1.6F;
    if (sharing <= 0) {
        return 0;
    }
    float width = fminf(19 * sqrtf(sharing), widest_slump) * mix(0.4F, 1, hen->rest);
    Leeway leeway = hen->info.pose == POSE_GROUNDED
                        ? room_on_floor(wave->level, hen->anchor, width)
                        : room_between_walls(wave->level, hen->anchor, width);
    float to_leader = wave->leader.x - hen->anchor.x;
    if (fabsf(to_leader) > leader_clearance / 2) {
        float *ahead = to_leader > 0 ? &leeway.right : &leeway.left;
        /* With a wall or a drop behind them, they have nowhere else to go. */
        float behind = to_leader > 0 ? leeway.left : leeway.right;
        float allowed = fmaxf(fabsf(to_leader) - leader_clearance, width * 0.6F - behind);
        *ahead = within(allowed, 0, *ahead);
    }
    return leeway_spread(leeway, width, side_of(hen));
}

/* The first hens to share a column all stay on the ground, side by side. */
static float lift_for(float load) {
    return load * ramp(load, 0.6F, 1.05F) * layer_height;
}

static Vec2 place_of(const Actor *hen) {
    return (Vec2){hen->anchor.x + (hen->fresh ? hen->role.offset.x : hen->offset.x), hen->anchor.y};
}

/* An empty column pins the skyline to the ground, unless there is a wall to lean on. */
static void lean_on_walls(Wave *wave, const Actor *hen) {
    Vec2 place = place_of(hen);
    for (int32_t way = -1; way <= 1; way += 2) {
        float x = place.x + (float)way * footprint;
        float wall = wall_height(wave->level, (Vec2){x, place.y}, tallest);
        int32_t beyond = (int32_t)column_of(wave, x) + (way > 0);
        for (int32_t i = -1; i <= 3 && wall > 0; i++) {
            wave->skyline[beyond + way * i] = fmaxf(wave->skyline[beyond + way * i], wall);
        }
    }
}

static void duck_under_ceilings(Wave *wave, const Actor *hen) {
    Vec2 place = place_of(hen);
    float *skyline = &wave->skyline[(int32_t)(column_of(wave, place.x) + 0.5F)];
    *skyline = room_overhead(wave->level, place, *skyline);
}

/* A crowd squeezed onto a short floor piles more steeply. */
static float slope_for(const Wave *wave) {
    float width = column_width;
    float area = 0;
    for (int32_t column = 0; column < COLUMNS; column++) {
        width += wave->load[column] > 0 ? column_width : 0;
        area += wave->load[column] * layer_height * column_width;
    }
    return within(4 * area / (width * width), 1, 2.6F);
}

static void shape_skyline(Wave *wave, Actor *const *hens, int32_t count) {
    float *skyline = wave->skyline;
    for (int32_t column = 0; column < COLUMNS; column++) {
        skyline[column] = fminf(lift_for(wave->load[column]), tallest);
    }
    for (int32_t i = 0; i < count; i++) {
        lean_on_walls(wave, hens[i]);
    }
    for (int32_t i = 0; i < count; i++) {
        duck_under_ceilings(wave, hens[i]);
    }
    float rise = slope_for(wave) * column_width;
    for (int32_t column = 1; column < COLUMNS; column++) {
        skyline[column] = fminf(skyline[column], skyline[column - 1] + rise);
    }
    for (int32_t column = COLUMNS - 2; column >= 0; column--) {
        skyline[column] = fminf(skyline[column], skyline[column + 1] + rise);
    }
}

/* On the move, swells roll along the wave, riders bounce, and those on top tumble and flap. */
static void ride(const Wave *wave, Actor *hen, float seconds) {
    float x = place_of(hen).x;
    float column = column_of(wave, x);
    float full = fmaxf(lift_for(read_at(wave->load, column)), 1);
    float height = fminf(lift_for(hen->load) / full, 1);
    float lift = height * fminf(read_at(wave->skyline, column), full) * weight_of(wave, hen);
    float churn = (1 - hen->rest) * ramp(lift, 0, layer_height);
    float temper = trait(hen->id, TRAIT_TEMPER);
    float beat = seconds * mix(1.7F, 2.6F, temper) + trait(hen->id, TRAIT_RHYTHM);
    float swell = sinf(fabsf(x - wave->leader.x) * 0.055F + seconds * 5.5F);
    float crest = ramp(lift - read_at(wave->skyline, column), -3 * layer_height, -layer_height);

    lift +=
        churn * (swell * fminf(lift * 0.16F, 9) + arch(fraction(beat)) * (2 + crest * temper * 11));
    hen->role.offset.y = -lift;
    hen->role.tilt = churn * sinf(beat * FULL_TURN) * -0.4F +
                     ramp(lift, 0, layer_height) * (temper - 0.5F) * 0.5F;
    hen->role.flapping = churn * crest > 0.3F;
    hen->role.shade = 0;
}

void wave_arrange(Actor *const *hens, int32_t count, const Level *level, const FlockInfo *flock,
                  float seconds) {
    if (count == 0) {
        return;
    }
    Wave wave = {.level = level,
                 .leader = vec2_from_point(flock->base),
                 .crowdedness = ramp((float)flock->follower_count, 24, 50)};
    /* The columns stay put in the level, or a resting crowd would shimmer as its leader moves. */
    wave.left = (floorf(wave.leader.x / column_width) - COLUMNS / 2.0F) * column_width;

    for (int32_t i = 0; i < count; i++) {
        pour(&wave, hens[i], column_of(&wave, hens[i]->anchor.x));
    }
    for (int32_t i = 0; i < count; i++) {
        hens[i]->role.offset.x = slump(&wave, hens[i]);
    }
    SDL_zeroa(wave.load);
    for (int32_t i = count - 1; i >= 0; i--) {
        float column = column_of(&wave, place_of(hens[i]).x);
        hens[i]->load = read_at(wave.load, column);
        pour(&wave, hens[i], column);
    }
    shape_skyline(&wave, hens, count);
    for (int32_t i = 0; i < count; i++) {
        ride(&wave, hens[i], seconds);
    }
}
