/* How a flood moves. depths.c gives it its outline. */
#include "view/actors/flood/flood.h"
#include "pecking/sim/tuning.h"
#include "view/actors/flood/depths.h"
#include <SDL.h>

static const float run_speed = (float)RUN_SPEED / PIXEL;
/* A drift is a loose spring, so the flood surges on a little when she stops. */
static const float stiffness = 0.012F;
static const float speed_kept = 0.87F;
static const float waking_speed = 16;
/* In doublings a tick. */
static const float growth = 0.035F;
static const float pouring_speed = 0.045F;
static const float slowest_growth = 0.004F;

/* Leashes are closest together at the front, which makes a high head and a long tail. */
static float leash_of(const Flood *flood, int32_t drift) {
    float share = drift_share(drift);
    float nearest = 0.3F * flood->stature.height;
    float leash = mix(nearest, flood->stature.length, mix(share, 1 - sqrtf(1 - share), 0.85F));
    return flood->call.state == FLOOD_POURING ? 0.6F * leash : leash;
}

/* 0 when the leader has run up to a wall, so that the flood heaps itself against it. */
static float room_ahead(const Flood *flood) {
    const Stretch *open = &flood->bed.open;
    float wall = (float)(flood->side > 0 ? open->first : open->last + 1) * TILE_UNITS;
    return ramp(fabsf(wall - flood->call.place.x), TILE_UNITS, 5 * TILE_UNITS);
}

/* A hill beside the leader, or about a heap. With too little ground it is steeper, and then it
 * spreads past her. */
static float resting_place(const Flood *flood, int32_t drift) {
    float left = (float)flood->bed.firm.first * TILE_UNITS;
    float right = (float)(flood->bed.firm.last + 1) * TILE_UNITS;
    float half = fminf(0.33F * flood->stature.length, (right - left) * 0.4F);
    float aside = flood->call.state == FLOOD_ASLEEP
                      ? 0
                      : (half + 0.3F * flood->stature.height) * room_ahead(flood);
    float middle =
        clamped(flood->call.place.x + flood->side * aside, left + half * 0.7F, right - half * 0.7F);
    float across = 2 * drift_share(drift) - 1;
    return clamped(middle + flood->side * half * mix(across, asinf(across) / 1.35F, 0.7F), left,
                   right);
}

static void move_drifts(Flood *flood, float pace) {
    float x = flood->call.place.x;
    float settling = ramp(flood->rest, 0.15F, 1);
    float fastest = mix(fmaxf(3 * run_speed, 1.5F * fabsf(pace)), 1.5F * run_speed, settling);
    for (int32_t i = 0; i < FLOOD_DRIFTS; i++) {
        Spring *drift = &flood->drifts[i];
        float leash = leash_of(flood, i);
        float pull = mix(clamped(drift->value, x - leash, x + leash) - drift->value,
                         0.4F * (resting_place(flood, i) - drift->value), settling);
        drift->speed = clamped((drift->speed + pull * stiffness) * speed_kept, -fastest, fastest);
        drift->value += drift->speed;
    }
}

static void grow(Flood *flood, int32_t ticks) {
    float goal = log2f(clamped(flood->call.hens, FLOOD_BEGINS, FLOOD_STOPS_GROWING));
    float shown = log2f(fmaxf(flood->hens, FLOOD_BEGINS));
    bool pouring = flood->call.state == FLOOD_POURING;
    float speed = pouring ? pouring_speed : fmaxf(fabsf(goal - shown) * growth, slowest_growth);
    flood->hens = exp2f(ease(shown, goal, 1, speed * (float)SDL_max(SDL_abs(ticks), 1)));
    float length = flood->stature.length;
    flood->stature = stature_of(flood->hens);
    /* It stretches back as it grows, or all that it gains would be heaped on its head. */
    float stretch = flood->stature.length / length - 1;
    stretch = pouring ? 0.6F * stretch : fmaxf(stretch, 0);
    for (int32_t i = 0; i < FLOOD_DRIFTS; i++) {
        flood->drifts[i].value += (flood->drifts[i].value - flood->call.place.x) * stretch;
    }
}

/* It stands upright as it nears a wall. */
static float room_to_lean(const Flood *flood, float heading) {
    const Stretch *open = &flood->bed.open;
    float wall = (float)(heading < 0 ? open->first : open->last + 1) * TILE_UNITS;
    return ramp(fabsf(wall - flood->now.head) / (flood->stature.height + 1), 0.5F, 1.3F);
}

static void follow_drifts(Flood *flood, float ticks) {
    Surge *surge = &flood->now;
    float middle = 0;
    float speed = 0;
    float stir = 0;
    for (int32_t i = 0; i < FLOOD_DRIFTS; i++) {
        float weight = 2 * (1 - drift_share(i)) / FLOOD_DRIFTS;
        middle += flood->drifts[i].value / FLOOD_DRIFTS;
        speed += flood->drifts[i].speed * weight;
        stir += fabsf(flood->drifts[i].speed) * weight;
    }
    surge->middle = middle;
    surge->head = flood->drifts[FLOOD_DRIFTS / 6].value;
    surge->heading = mix(surge->heading, clamped(speed / run_speed, -1, 1), 0.08F);
    float running = surge->heading * (1 - flood->rest);
    surge->lean = mix(surge->lean, running * fabsf(running) * room_to_lean(flood, running), 0.07F);
    surge->churn = mix(surge->churn, fminf(2 * stir / run_speed, 1), 0.08F);
    surge->roll += ticks * mix(0.012F, 0.05F, surge->churn);
    surge->flowed += ticks * speed;
    if (flood->rest < 0.15F && flood->call.state == FLOOD_FOLLOWING) {
        flood->side = middle < flood->call.place.x ? -1 : 1;
    }
}

static void survey(Flood *flood, const Room *room) {
    Stature stature = flood->stature;
    float farthest = 0;
    for (int32_t i = 0; i < FLOOD_DRIFTS; i++) {
        farthest = fmaxf(farthest, fabsf(flood->drifts[i].value - flood->call.place.x));
    }
    bed_survey(&flood->bed, room, flood->call.place, stature.height,
               fmaxf(farthest, stature.length) + stature.height);
}

void flood_begin(Flood *flood, const Room *room, FloodCall call, float hens) {
    *flood = (Flood){.call = call,
                     .hens = fminf(hens, FLOOD_STOPS_GROWING),
                     .stature = stature_of(hens),
                     .rest = 1,
                     .awake = call.state == FLOOD_ASLEEP ? 0 : INFINITY,
                     .side = call.facing < 0 ? 1 : -1};
    for (int32_t i = 0; i < FLOOD_DRIFTS; i++) {
        flood->drifts[i].value = call.place.x;
    }
    survey(flood, room);
    for (int32_t i = 0; i < FLOOD_DRIFTS; i++) {
        flood->drifts[i].value = resting_place(flood, i);
    }
    follow_drifts(flood, 0);
    flood->before = flood->now;
    depths_settle(flood);
}

void flood_tick(Flood *flood, const Room *room, FloodCall call, int32_t ticks) {
    float pace = call.place.x - flood->call.place.x;
    bool still =
        call.state == FLOOD_ASLEEP || (call.state == FLOOD_FOLLOWING && fabsf(pace) < 0.1F);
    flood->call = call;
    flood->before = flood->now;
    flood->rest = ease(flood->rest, still ? 1 : 0, 1, still ? 0.015F : 0.08F);
    flood->awake = call.state == FLOOD_ASLEEP ? 0 : flood->awake + waking_speed;
    grow(flood, ticks);
    survey(flood, room);
    /* In a rewind it backs away before her, where in play she would run into it. */
    for (int32_t i = 0; i < FLOOD_DRIFTS && ticks <= 0; i++) {
        flood->drifts[i].value += pace;
    }
    move_drifts(flood, pace);
    follow_drifts(flood, (float)ticks);
    depths_follow(flood);
}

Surge flood_surge(const Flood *flood, float blend) {
    const Surge *from = &flood->before;
    const Surge *to = &flood->now;
    return (Surge){mix(from->middle, to->middle, blend),   mix(from->head, to->head, blend),
                   mix(from->heading, to->heading, blend), mix(from->lean, to->lean, blend),
                   mix(from->churn, to->churn, blend),     mix(from->roll, to->roll, blend),
                   mix(from->flowed, to->flowed, blend)};
}

Section flood_section(const Flood *flood, float x, float blend) {
    const Bed *bed = &flood->bed;
    float across = clamped(x / TILE_UNITS - 0.5F, (float)bed->open.first, (float)bed->open.last);
    int32_t column = (int32_t)across;
    const Reach *left = &bed->reaches[bed_index(column)];
    const Reach *right = &bed->reaches[bed_index(SDL_min(column + 1, bed->open.last))];
    float part = across - (float)column;
    const Reach *nearer = part < 0.5F ? left : right;
    /* An arc is smooth, and a step is not. */
    bool stepped = left->footed && right->footed;
    float floor = stepped ? nearer->floor : mix(left->floor, right->floor, part);
    float top = mix(mix(left->top_before, left->top, blend),
                    mix(right->top_before, right->top, blend), part);
    bool dry = left->top >= left->floor && right->top >= right->floor;
    return (Section){dry ? floor : fminf(top, floor), floor, mix(left->keel, right->keel, part),
                     nearer->footed};
}
