#include "view/audio/background_foley.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/surroundings.h"
#include "pecking/sim/tuning.h"
#include "view/audio/crowd.h"
#include <SDL.h>

enum { LONE_STRIDE_TICKS = 10, MOST_DOUBLINGS = 14 };

/* True so many times a minute, on average. */
static bool by_chance(Tick *tick, int a_minute) {
    return foley_roll(tick->foley, 60 * TICKS_PER_SECOND) < a_minute;
}

/* Some callers are nearer than others. */
static void call_out(Tick *tick, Effect effect, int a_minute) {
    if (by_chance(tick, a_minute)) {
        sound_nearby(tick, effect, 0.5F + 0.1F * (float)foley_roll(tick->foley, 6));
    }
}

/* Single voices that stand out from the crowd's loops, so that those never seem to repeat. */
static void hear_gossip(Tick *tick) {
    int crowd = SDL_min(doublings(tick->listener.crowd), MOST_DOUBLINGS);
    call_out(tick, EFFECT_COO, 3 * crowd);
    call_out(tick, EFFECT_CACKLE, crowd * crowd / 4);
}

/* More hens make more footfalls, less evenly, and talk more as they go. */
static void hear_running(Tick *tick) {
    Foley *foley = tick->foley;
    int crowd = SDL_min(doublings(tick->listener.followers), 8);
    if (--foley->stride_ticks <= 0) {
        foley->stride_ticks = LONE_STRIDE_TICKS - crowd + foley_roll(foley, 1 + crowd / 2);
        sound_nearby(tick, EFFECT_PATTER, 0.5F + 0.06F * (float)crowd);
    }
    if (foley_roll(foley, 20 * TICKS_PER_SECOND) < crowd) {
        sound_nearby(tick, EFFECT_MURMUR, 1);
    }
}

static bool has_own_tread(Form form) {
    return form == FORM_BALL || form == FORM_GIANT;
}

void hear_flock(Tick *tick) {
    Foley *foley = tick->foley;
    bool cluck_is_free =
        foley->resting[EFFECT_CLUCK] == 0 && tick->playlist.of[EFFECT_CLUCK].volume == 0;
    if (foley->clucks_owed > 0 && cluck_is_free && foley_roll(foley, 3) == 0) {
        sound_nearby(tick, EFFECT_CLUCK, 0.5F + 0.04F * (float)foley->clucks_owed--);
    }
    if (tick->listener.running && tick->listener.form == FORM_BRIDGE) {
        sound(tick, EFFECT_CREAK, tick->listener.at, ANY_VARIANT, 1);
    } else if (tick->listener.running && !has_own_tread(tick->listener.form)) {
        hear_running(tick);
    }
    if (tick->listener.pecking && foley_roll(foley, 3) == 0) {
        sound(tick, EFFECT_PECK, tick->listener.at, ANY_VARIANT, 1);
    }
    hear_gossip(tick);
}

void hear_neighbours(Tick *tick) {
    static const struct {
        Effect often, seldom;
        bool in_rain;
    } neighbours[THEME_COUNT] = {
        [THEME_FARM] = {EFFECT_LARK, EFFECT_COW, false},
        [THEME_ORCHARD] = {EFFECT_BLACKBIRD, EFFECT_WOODPECKER, false},
        [THEME_FOREST] = {EFFECT_FROG, EFFECT_TAWNY_OWL, true},
        [THEME_FACTORY] = {EFFECT_CLANK, EFFECT_STEAM, true},
    };
    const World *world = tick->listener.world;
    if (world == NULL) {
        return;
    }
    Theme theme = world_level(world)->theme;
    if (neighbours[theme].in_rain || !world_weather(world).slippery) {
        call_out(tick, neighbours[theme].often, 10);
        call_out(tick, neighbours[theme].seldom, 3);
    }
}
