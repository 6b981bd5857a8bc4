#include "view/audio/foley.h"
#include "pecking/sim/tuning.h"
#include <SDL.h>
#include <math.h>

enum {
    FULL_VOLUME_WITHIN = 14 * TILE,
    SILENT_BEYOND = 45 * TILE,
    SOFTEST_LANDING = FALL_SPEED_CAP / 4,
    CORN_RUN_TICKS = 75,
    FLURRY_HENS = 8,
    MOST_CLUCKS_OWED = 12,
    LONE_STRIDE_TICKS = 10,
    /* Asks for any variant but the last one played. */
    ANY_VARIANT = -1,
};

typedef struct {
    Foley *foley;
    Listener listener;
    Playlist playlist;
} Tick;

static int roll(Foley *foley, int sides) {
    foley->random = foley->random * 1664525U + 1013904223U;
    return (int)((foley->random >> 16) % (uint32_t)sides);
}

/* Ears, like this, tell 1 hen from 4 as easily as 100 from 400. */
static int doublings(int32_t hens) {
    return hens < 1 ? 0 : ilogb(hens) + 1;
}

static Play heard_from(Point ear, Point source, Play play) {
    float across = (float)source.x - (float)ear.x;
    float distance = hypotf(across, (float)source.y - (float)ear.y);
    float nearness = (SILENT_BEYOND - distance) / (SILENT_BEYOND - FULL_VOLUME_WITHIN);
    play.volume *= SDL_clamp(nearness, 0, 1);
    play.pan = SDL_clamp(across / (2 * FULL_VOLUME_WITHIN), -0.7F, 0.7F);
    return play;
}

/* Of two copies in a tick, the louder is kept. */
static void sound(Tick *tick, Effect effect, Point at, int variant, float volume) {
    const EffectInfo *info = &effect_info[effect];
    if (tick->foley->resting[effect] > 0) {
        return;
    }
    if (variant == ANY_VARIANT) {
        int step = 1 + roll(tick->foley, SDL_max(info->variants - 1, 1));
        variant = (tick->foley->last_variant[effect] + step) % info->variants;
    }
    Play play = {SDL_min(variant, info->variants - 1), fminf(volume, 1), 0};
    if (info->role == ROLE_PLACED || info->role == ROLE_AMBIENT) {
        play = heard_from(tick->listener.at, at, play);
    }
    if (play.volume > tick->playlist.of[effect].volume) {
        tick->playlist.of[effect] = play;
    }
}

/* A hen of the flock, somewhere near its leader. */
static void sound_nearby(Tick *tick, Effect effect, float volume) {
    Point at = tick->listener.at;
    at.x += (roll(tick->foley, 17) - 8) * TILE;
    sound(tick, effect, at, ANY_VARIANT, volume);
}

static void hear_landing(Tick *tick, Event event) {
    if (event.amount >= SOFTEST_LANDING) {
        sound(tick, EFFECT_LAND, event.at, ANY_VARIANT, (float)event.amount / FALL_SPEED_CAP);
    }
    if (event.amount >= FALL_SPEED_CAP) {
        float weight = 0.4F + 0.08F * (float)doublings(tick->listener.followers);
        sound(tick, EFFECT_THUD, event.at, 0, weight);
    }
}

static void hear_joining(Tick *tick, Event event) {
    sound(tick, EFFECT_CLUCK, event.at, ANY_VARIANT, 1);
    if (event.amount >= FLURRY_HENS) {
        sound(tick, EFFECT_FLURRY, event.at, 0, 0.12F * (float)doublings(event.amount));
    }
    int more = SDL_min(event.amount, 2 * doublings(event.amount)) - 1;
    tick->foley->clucks_owed = SDL_min(tick->foley->clucks_owed + more, MOST_CLUCKS_OWED);
}

static void hear_loss(Tick *tick, Event event) {
    sound(tick, EFFECT_SQUAWK, event.at, ANY_VARIANT, event.amount == HAZARD_SPIKES ? 1 : 0.6F);
    if (event.amount == HAZARD_WATER) {
        sound(tick, EFFECT_SPLASH, event.at, 0, 1);
    } else if (event.amount == HAZARD_PIT) {
        sound(tick, EFFECT_FALL, event.at, 0, 1);
    }
}

/* A tower of any size climbs the whole scale. */
static void hear_stacking(Tick *tick, Event event) {
    int32_t hens = SDL_max(tick->listener.followers, TOWER_FOLLOWERS);
    int step = (event.amount * effect_info[EFFECT_STACK].variants - 1) / hens;
    sound(tick, EFFECT_STACK, event.at, SDL_max(step, 0), 1);
}

static void hear_corn(Tick *tick, Event event) {
    Foley *foley = tick->foley;
    foley->corn_run = foley->corn_run_ticks > 0 ? foley->corn_run + 1 : 0;
    foley->corn_run_ticks = CORN_RUN_TICKS;
    sound(tick, EFFECT_CORN, event.at, foley->corn_run, 1);
}

/* An event has a function of its own, or else one plain effect. */
static const struct {
    void (*hear)(Tick *tick, Event event);
    Effect effect;
} responses[EVENT_KIND_COUNT] = {
    [EVENT_JUMPED] = {.effect = EFFECT_JUMP},
    [EVENT_LANDED] = {.hear = hear_landing},
    [EVENT_HENS_JOINED] = {.hear = hear_joining},
    [EVENT_HEN_FREED] = {.hear = hear_loss},
    [EVENT_PROMOTED] = {.effect = EFFECT_PROMOTE},
    [EVENT_FLOCK_SLEPT] = {.effect = EFFECT_SLEEP},
    [EVENT_FORM_UNLOCKED] = {.effect = EFFECT_UNLOCK},
    [EVENT_FORM_REFUSED] = {.effect = EFFECT_REFUSE},
    [EVENT_FORM_STARTED] = {.effect = EFFECT_RALLY},
    [EVENT_FORM_ENDED] = {.effect = EFFECT_TUMBLE},
    [EVENT_HENS_STACKED] = {.hear = hear_stacking},
    [EVENT_CORN_TAKEN] = {.hear = hear_corn},
    [EVENT_OWLET_JOINED] = {.effect = EFFECT_HOOT},
    [EVENT_HIJACKED] = {.effect = EFFECT_TEMPT},
    [EVENT_CHECKPOINT] = {.effect = EFFECT_CHECKPOINT},
    [EVENT_SWITCHED] = {.effect = EFFECT_SWITCH},
    [EVENT_RETRIED] = {.effect = EFFECT_RETRY},
    [EVENT_COOP_WANTS_MORE] = {.effect = EFFECT_KNOCK},
    [EVENT_WON] = {.effect = EFFECT_WIN},
    [EVENT_LOST] = {.effect = EFFECT_LOSE},
};

/* More hens make more footfalls, less evenly, and talk more as they go. */
static void hear_running(Tick *tick) {
    Foley *foley = tick->foley;
    int crowd = SDL_min(doublings(tick->listener.followers), 8);
    if (--foley->stride_ticks <= 0) {
        foley->stride_ticks = LONE_STRIDE_TICKS - crowd + roll(foley, 1 + crowd / 2);
        sound_nearby(tick, EFFECT_PATTER, 0.5F + 0.06F * (float)crowd);
    }
    if (roll(foley, 20 * TICKS_PER_SECOND) < crowd) {
        sound_nearby(tick, EFFECT_MURMUR, 1);
    }
}

static void hear_flock(Tick *tick) {
    Foley *foley = tick->foley;
    bool cluck_is_free =
        foley->resting[EFFECT_CLUCK] == 0 && tick->playlist.of[EFFECT_CLUCK].volume == 0;
    if (foley->clucks_owed > 0 && cluck_is_free && roll(foley, 3) == 0) {
        sound_nearby(tick, EFFECT_CLUCK, 0.5F + 0.04F * (float)foley->clucks_owed--);
    }
    if (tick->listener.running) {
        hear_running(tick);
    }
    if (tick->listener.pecking && roll(foley, 3) == 0) {
        sound(tick, EFFECT_PECK, tick->listener.at, ANY_VARIANT, 1);
    }
}

Playlist foley_tick(Foley *foley, EventList events, Listener listener) {
    Tick tick = {.foley = foley, .listener = listener};
    for (int32_t i = 0; i < events.count; i++) {
        Event event = events.items[i];
        if (responses[event.kind].hear != NULL) {
            responses[event.kind].hear(&tick, event);
        } else {
            sound(&tick, responses[event.kind].effect, event.at, ANY_VARIANT, 1);
        }
    }
    hear_flock(&tick);

    foley->corn_run_ticks -= foley->corn_run_ticks > 0;
    for (Effect effect = 0; effect < EFFECTS; effect++) {
        if (tick.playlist.of[effect].volume > 0) {
            foley->resting[effect] = effect_info[effect].rest_ticks;
            foley->last_variant[effect] = tick.playlist.of[effect].variant;
        }
        foley->resting[effect] -= foley->resting[effect] > 0;
    }
    return tick.playlist;
}
