/* Hens are poured into a row of narrow columns, lowest first. Each rides as high as the load
 * already under her, so nobody hovers, and a hen's height changes smoothly as the crowd moves.
 * Then the skyline is cut down to fit ceilings and a slope that a pile could keep.
 *
 * Only the face of a big crowd is piled so. The rest fill its gaps from behind, in shade. */
#include "view/actors/wave.h"
#include "view/actors/motion.h"
#include "view/actors/room.h"

enum { COLUMNS = 320, MARGIN = 6 };

static const float column_width = 4;
static const float layer_height = 10;
static const float highest_step = 12;
static const float tallest = 11 * TILE_UNITS;
static const float widest_slump = 30 * TILE_UNITS;
static const float leader_clearance = 13;

typedef struct {
    const Room *room;
    Vec2 leader;
    float left;          /* where the columns begin */
    float crowdedness;   /* 0 for a line, 1 for a wave */
    float footprint;     /* each hen loads the columns this far to each side */
    float load[COLUMNS]; /* in layers of hens */
    float skyline[COLUMNS];
    float perch[COLUMNS]; /* the highest that a resting hen would find another under her */
} Wave;

/* The face grows more slowly than the crowd, until it is as high as a wave may be. */
static float face_share(int32_t followers) {
    float hens = fmaxf((float)followers, 1);
    float in_face = fminf(50 * powf(hens / 50, 0.6F), 330);
    return fminf(in_face / hens, 1);
}

static float column_of(const Wave *wave, float x) {
    return clamped((x - wave->left) / column_width, MARGIN, COLUMNS - 1 - MARGIN);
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
    for (int32_t near = (int32_t)column - 3; near <= (int32_t)column + 4; near++) {
        float share = 1 - fabsf((float)near - column) * column_width / wave->footprint;
        wave->load[near] += share > 0 ? share * weight : 0;
    }
}

/* From -1 to 1, thickest in the middle: hens who share a point make a dome. */
static float side_of(const Wave *wave, const Actor *hen) {
    int32_t number = wave->crowdedness > 0 ? scrambled(hen->id) : hen->id;
    return 2 * sinf(asinf(2 * trait(number, TRAIT_SIDE) - 1) / 3);
}

/* Hens who share a place slump apart, over safe floor, and not past their leader. */
static float slump(const Wave *wave, const Actor *hen) {
    float sharing = read_at(wave->load, column_of(wave, hen->anchor.x)) - 1.3F;
    if (sharing <= 0) {
        return 0;
    }
    float width = fminf(fminf(18 * sharing, 28 * sqrtf(sharing)), widest_slump);
    width *= mix(0.35F, 1, hen->rest);
    Leeway leeway = hen->info.pose == POSE_GROUNDED
                        ? room_on_floor(wave->room, hen->anchor, width)
                        : room_between_walls(wave->room, hen->anchor, width);
    float to_leader = wave->leader.x - hen->anchor.x;
    if (fabsf(to_leader) > leader_clearance / 2) {
        float *ahead = to_leader > 0 ? &leeway.right : &leeway.left;
        /* With a wall or a drop behind them, they have nowhere else to go. */
        float behind = to_leader > 0 ? leeway.left : leeway.right;
        float allowed = fmaxf(fabsf(to_leader) - leader_clearance, width * 0.6F - behind);
        *ahead = clamped(allowed, 0, *ahead);
    }
    return leeway_spread(leeway, width, side_of(wave, hen));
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
        float x = place.x + (float)way * wave->footprint;
        float wall = wall_height(wave->room, (Vec2){x, place.y}, tallest);
        int32_t beyond = (int32_t)column_of(wave, x) + (way > 0);
        for (int32_t i = -1; i < MARGIN - 1 && wall > 0; i++) {
            wave->skyline[beyond + way * i] = fmaxf(wave->skyline[beyond + way * i], wall);
        }
    }
}

static void duck_under_ceilings(Wave *wave, const Actor *hen) {
    Vec2 place = place_of(hen);
    float *skyline = &wave->skyline[(int32_t)(column_of(wave, place.x) + 0.5F)];
    *skyline = room_overhead(wave->room, place, *skyline);
}

/* A crowd squeezed onto a short floor piles more steeply. */
static float slope_for(const Wave *wave) {
    float width = column_width;
    float area = 0;
    for (int32_t column = 0; column < COLUMNS; column++) {
        width += wave->load[column] > 0 ? column_width : 0;
        area += wave->load[column] * layer_height * column_width;
    }
    return clamped(4 * area / (width * width), 1, 1.7F);
}

/* The slope eases with height, which rounds the top. */
static float climb(float height, float rise) {
    return height + rise * (1.35F - height / tallest);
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
        skyline[column] = fminf(skyline[column], climb(skyline[column - 1], rise));
    }
    for (int32_t column = COLUMNS - 2; column >= 0; column--) {
        skyline[column] = fminf(skyline[column], climb(skyline[column + 1], rise));
    }
}

/* The load blurs over a footprint, so at an edge it may promise more hens than are there. */
static float rest_on_others(Wave *wave, const Actor *hen, float lift, bool in_face) {
    int32_t column = (int32_t)(column_of(wave, place_of(hen).x) + 0.5F);
    float supported = room_overhead(wave->room, place_of(hen), fminf(lift, wave->perch[column]));
    for (int32_t near = column - 2; near <= column + 2 && in_face; near++) {
        wave->perch[near] = fmaxf(wave->perch[near], supported + highest_step);
    }
    return mix(lift, supported, hen->rest);
}

static float lift_of(Wave *wave, const Actor *hen, bool in_face) {
    float column = column_of(wave, place_of(hen).x);
    float full = fmaxf(lift_for(read_at(wave->load, column)), 1);
    float top = fminf(read_at(wave->skyline, column), full) * weight_of(wave, hen);
    if (in_face) {
        return rest_on_others(wave, hen, top * fminf(lift_for(hen->load) / full, 1), true);
    }
    /* Those behind stay low, so that none peeps over the face. */
    top = rest_on_others(wave, hen, top, false);
    return fmaxf(top - highest_step, 0) * trait(hen->id, TRAIT_LAYER);
}

/* On the move, swells roll along the wave, riders bounce, and those on top tumble and flap. */
static void ride(const Wave *wave, Actor *hen, float lift, float seconds) {
    float x = place_of(hen).x;
    float riding = ramp(lift, 0, layer_height);
    float churn = (1 - hen->rest) * riding;
    float temper = trait(hen->id, TRAIT_TEMPER);
    float beat = seconds * mix(1.5F, 2.3F, temper) + trait(hen->id, TRAIT_RHYTHM);
    float surge = sinf(fabsf(x - wave->leader.x) * 0.05F - seconds * 6) * fminf(lift * 0.16F, 10);
    float under_skyline = read_at(wave->skyline, column_of(wave, x)) - lift;
    float crest = 1 - ramp(under_skyline, layer_height, 3 * layer_height);
    float bounce = arch(fraction(beat)) * (2 + crest * temper * temper * 14);

    hen->role.offset.y = -lift - churn * (surge + bounce);
    hen->role.tilt =
        riding * (temper - 0.5F) * 0.5F + churn * (fraction(beat) - 0.5F) * (0.6F + crest);
    hen->role.flapping = churn * crest > 0.3F;
}

/* Moves the hens of the face to the front of the list, lowest layer first, and counts them. */
static int32_t choose_face(Actor **hens, int32_t count, int32_t followers, float shown) {
    float share = fminf(face_share(followers), shown < 1 ? 0.7F * shown : 1);
    int32_t face = 0;
    for (int32_t i = 0; i < count; i++) {
        bool in_face = trait(hens[i]->id, TRAIT_SHOWN) < share;
        float layer = followers <= LONGEST_TIDY_LINE ? 1 - (float)i / (float)count
                                                     : trait(hens[i]->id, TRAIT_LAYER);
        hens[i]->order = in_face ? layer : 2;
        face += in_face;
    }
    actors_sort(hens, count);
    return face;
}

/* A crowd overlaps in no order of height, or nothing but combs would show. */
static void sort_for_drawing(Actor **hens, int32_t count, int32_t face, int32_t followers) {
    for (int32_t i = 0; i < count; i++) {
        Actor *hen = hens[i];
        float nearness = mix(trait(hen->id, TRAIT_RHYTHM), 1 - trait(hen->id, TRAIT_LAYER), 0.55F);
        hen->order = followers <= LONGEST_TIDY_LINE ? -hen->order : nearness + (i < face ? 1 : 0);
        /* In the air the crowd thins out, and there is little to cast the shade. */
        hen->role.shade = i < face ? 0 : 1 - 0.7F * (float)(hen->info.pose == POSE_AIRBORNE);
    }
    actors_sort(hens, count);
}

float wave_arrange(Actor **hens, int32_t count, const Room *room, const FlockInfo *flock,
                   float shown, float seconds) {
    if (count == 0) {
        return 0;
    }
    Wave wave = {.room = room,
                 .leader = vec2_from_point(flock->base),
                 .crowdedness = ramp((float)flock->follower_count, LONGEST_TIDY_LINE, 48)};
    wave.footprint = mix(11, 14, wave.crowdedness);
    /* The columns stay put on the floor, or a resting crowd would shimmer as its leader moves. */
    wave.left = (floorf(wave.leader.x / column_width) - COLUMNS / 2.0F) * column_width;
    if (hens[0]->info.carried != 0) {
        wave.left += fraction(hens[0]->anchor.x / column_width) * column_width;
    }
    int32_t face = choose_face(hens, count, flock->follower_count, shown);

    for (int32_t i = 0; i < face; i++) {
        pour(&wave, hens[i], column_of(&wave, hens[i]->anchor.x));
    }
    for (int32_t i = 0; i < count; i++) {
        hens[i]->role.offset.x = slump(&wave, hens[i]);
    }
    SDL_zeroa(wave.load);
    for (int32_t i = 0; i < face; i++) {
        float column = column_of(&wave, place_of(hens[i]).x);
        hens[i]->load = read_at(wave.load, column);
        pour(&wave, hens[i], column);
    }
    shape_skyline(&wave, hens, face);
    for (int32_t i = 0; i < count; i++) {
        ride(&wave, hens[i], lift_of(&wave, hens[i], i < face), seconds);
    }
    sort_for_drawing(hens, count, face, flock->follower_count);
    float column = column_of(&wave, wave.leader.x);
    return fminf(read_at(wave.skyline, column), lift_for(read_at(wave.load, column)));
}
