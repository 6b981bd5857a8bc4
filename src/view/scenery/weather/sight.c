#include "view/scenery/weather/sight.h"
#include "pecking/sim/brawl.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/tuning.h"
#include "pecking/view/palette.h"
#include "view/actors/motion.h"

static const float most_sag = 4 * TILE_UNITS;
/* In a tick: the share of the way to a player's hen, and how far an eye opens or closes. */
static const float glide = 0.3F, blink = 1.0F / 32;

static Eye eye_over(const World *world, MemberId hen, Point place) {
    Eye eye = {vec2_from_point(place), 1, 0};
    if (hen != NO_MEMBER) {
        int32_t form_height = flock_info_of(world, hen).base.y - place.y - FIREFLY_HEIGHT;
        eye.sag = clamped((float)form_height / PIXEL / 2, 0, most_sag);
    }
    return eye;
}

static Eye eye_wanted(const World *world, int player) {
    if (world_level(world)->mode != MODE_BRAWL) {
        WorldInfo info = world_info(world);
        return player == 0 ? eye_over(world, info.focus, info.firefly) : (Eye){0};
    }
    bool playing = player < brawl_info(world).player_count;
    MemberId hen = playing ? player_info(world, player).hen : NO_MEMBER;
    if (hen == NO_MEMBER) {
        return (Eye){0};
    }
    Point head = member_info(world, hen).feet;
    head.y -= TILE;
    return eye_over(world, hen, head);
}

Sight sight_at_start(const World *world) {
    Sight sight = {.reach = (float)world_weather(world).sight / PIXEL};
    for (int i = 0; i < MAX_PLAYERS; i++) {
        sight.eyes[i] = eye_wanted(world, i);
    }
    return sight;
}

void sight_tick(Sight *sight, const World *world) {
    /* The firefly flies smoothly, but a player may be given a hen far away. */
    bool glides = world_level(world)->mode == MODE_BRAWL;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        Eye *eye = &sight->eyes[i];
        Eye wanted = eye_wanted(world, i);
        if (wanted.open > 0) {
            eye->at = glides && eye->open > 0 ? mix_places(eye->at, wanted.at, glide) : wanted.at;
        }
        eye->open = ease(eye->open, wanted.open, 1, blink);
        eye->sag = mix(eye->sag, wanted.sag, 0.08F);
    }
    float limit = (float)world_weather(world).sight / PIXEL;
    if (limit > 0) {
        sight->reach = sight->reach > 0 ? ease(sight->reach, limit, 1, 1) : limit;
    }
}

Sight sight_between(const Sight *before, const Sight *now, float blend) {
    Sight sight = *now;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        sight.eyes[i].at = mix_places(before->eyes[i].at, now->eyes[i].at, blend);
        sight.eyes[i].sag = mix(before->eyes[i].sag, now->eyes[i].sag, blend);
    }
    return sight;
}

float sight_strictness(const Sight *sight) {
    float most = 0;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        most = fmaxf(most, sight->eyes[i].open);
    }
    return most;
}

Lamp sight_lamp(const Sight *sight, int eye, float core, float reach) {
    const Eye *source = &sight->eyes[eye];
    float radius = (sight->reach + source->sag) * ramp(source->open, 0, 1);
    return (Lamp){
        {source->at.x, source->at.y + source->sag}, radius * core, radius * reach, COLOUR_WHITE};
}
