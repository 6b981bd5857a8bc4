#include "view/audio/foley.h"
#include "pecking/sim/tuning.h"
#include "view/audio/background_foley.h"
#include "view/audio/brawl_foley.h"
#include "view/audio/crowd.h"
#include "view/audio/foe_foley.h"
#include "view/audio/form_foley.h"
#include <SDL.h>

enum {
    SOFTEST_LANDING = FALL_SPEED_CAP / 4,
    CORN_RUN_TICKS = 75,
    FLURRY_HENS = 8,
    MOST_CLUCKS_OWED = 12,
    GUST_DISTANCE = 12 * TILE,
};

static void hear_jump(Tick *tick, Event event) {
    Form form = form_led_by(tick, event.hen);
    Effect effect = form == FORM_GIANT  ? EFFECT_HEAVE
                    : form == FORM_BALL ? EFFECT_BOUNCE
                                        : EFFECT_JUMP;
    sound(tick, effect, event.at, ANY_VARIANT, 1);
}

static void hear_landing(Tick *tick, Event event) {
    Effect effect = form_led_by(tick, event.hen) == FORM_BALL ? EFFECT_BOUNCE : EFFECT_LAND;
    if (event.amount >= SOFTEST_LANDING) {
        sound(tick, effect, event.at, ANY_VARIANT, (float)event.amount / FALL_SPEED_CAP);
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
    } else if (event.amount == HAZARD_CRUSHED) {
        sound(tick, EFFECT_SQUASH, event.at, 0, 1);
    } else if (event.amount == HAZARD_FOE) {
        sound(tick, EFFECT_GONE, event.at, 0, 1);
    }
}

static void hear_breaking(Tick *tick, Event event) {
    Effect effect = event.amount == TILE_STONE     ? EFFECT_SHATTER
                    : event.amount == TILE_CRACKED ? EFFECT_SMASH
                                                   : EFFECT_CRUMBLE;
    sound(tick, effect, event.at, 0, 1);
}

/* It is heard from the side that it blows from. */
static void hear_gust(Tick *tick, Event event) {
    Point from = tick->listener.at;
    from.x += event.amount < 0 ? GUST_DISTANCE : -GUST_DISTANCE;
    sound(tick, EFFECT_GUST, from, 0, 1);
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
    [EVENT_JUMPED] = {.hear = hear_jump},
    [EVENT_LANDED] = {.hear = hear_landing},
    [EVENT_HENS_JOINED] = {.hear = hear_joining},
    [EVENT_HEN_FREED] = {.hear = hear_loss},
    [EVENT_PROMOTED] = {.effect = EFFECT_PROMOTE},
    [EVENT_FLOCK_SLEPT] = {.effect = EFFECT_SLEEP},
    [EVENT_FORM_UNLOCKED] = {.hear = hear_form_unlocked},
    [EVENT_FORM_REFUSED] = {.effect = EFFECT_REFUSE},
    [EVENT_FORM_STARTED] = {.hear = hear_form_started},
    [EVENT_FORM_ENDED] = {.hear = hear_form_ended},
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
    [EVENT_FORM_BUILT] = {.hear = hear_form_built},
    [EVENT_BRIDGE_CROSSED] = {.effect = EFFECT_REEL},
    [EVENT_SPLASHED] = {.hear = hear_plunge},
    [EVENT_KITE_FLEW] = {.effect = EFFECT_SOAR},
    [EVENT_GIANT_STEPPED] = {.effect = EFFECT_FOOTFALL},
    [EVENT_GIANT_STOMPED] = {.effect = EFFECT_STOMP},
    [EVENT_GIANT_ROARED] = {.effect = EFFECT_ROAR},
    [EVENT_TILE_BROKEN] = {.hear = hear_breaking},
    [EVENT_TILE_TREMBLED] = {.effect = EFFECT_TREMBLE},
    [EVENT_TILE_RETURNED] = {.effect = EFFECT_REGROW},
    [EVENT_HEN_DROPPED] = {.effect = EFFECT_DROP},
    [EVENT_HENS_CUT_OFF] = {.effect = EFFECT_CUT_OFF},
    [EVENT_HEN_WHISKED] = {.effect = EFFECT_WHISK},
    [EVENT_PLATE_PRESSED] = {.effect = EFFECT_PLATE_DOWN},
    [EVENT_PLATE_RELEASED] = {.effect = EFFECT_PLATE_UP},
    [EVENT_DOOR_OPENED] = {.effect = EFFECT_DOOR_OPEN},
    [EVENT_DOOR_SHUT] = {.effect = EFFECT_DOOR_SHUT},
    [EVENT_BELL_RUNG] = {.effect = EFFECT_BELL},
    [EVENT_LINE_SPLIT] = {.effect = EFFECT_SPLIT},
    [EVENT_SPRUNG] = {.effect = EFFECT_BOING},
    [EVENT_FOE_WARNED] = {.effect = EFFECT_GROWL},
    [EVENT_FOE_ATTACKED] = {.effect = EFFECT_POUNCE},
    [EVENT_HEN_SNATCHED] = {.effect = EFFECT_SNATCH},
    [EVENT_HEN_RESCUED] = {.effect = EFFECT_RESCUE},
    [EVENT_FOE_SCARED] = {.effect = EFFECT_YELP},
    [EVENT_FOE_STUNNED] = {.effect = EFFECT_BONK},
    [EVENT_FOE_ROUTED] = {.effect = EFFECT_FOX_ROUTED},
    [EVENT_PECK_CHARGED] = {.effect = EFFECT_CHARGED},
    [EVENT_PECKED] = {.hear = hear_lunge},
    [EVENT_GUST] = {.hear = hear_gust},
    [EVENT_LIGHTNING] = {.effect = EFFECT_THUNDER},
    [EVENT_BOSS_ROUSED] = {.effect = EFFECT_BOSS_ROUSED},
    [EVENT_BOSS_STRUCK] = {.effect = EFFECT_BOSS_STRUCK},
    [EVENT_BOSS_HURT] = {.effect = EFFECT_BOSS_HURT},
    [EVENT_SLIP_FORGIVEN] = {.effect = EFFECT_FORGIVEN},
    [EVENT_HEN_HIT] = {.hear = hear_hit},
    [EVENT_HEN_CAPTURED] = {.hear = hear_capture},
    [EVENT_HEN_RETURNED] = {.effect = EFFECT_SENT_HOME},
    [EVENT_TOWER_SLAMMED] = {.effect = EFFECT_SLAM},
    [EVENT_FOLLOWERS_WON] = {.hear = hear_followers_won},
    [EVENT_FOLLOWERS_LOST] = {.effect = EFFECT_FOLLOWERS_LOST},
    [EVENT_RANKED_UP] = {.hear = hear_rank},
    [EVENT_TOOK_OVER] = {.effect = EFFECT_TOOK_OVER},
    [EVENT_CORN_WAVE] = {.effect = EFFECT_CORN_WAVE},
    [EVENT_FRENZY] = {.effect = EFFECT_FRENZY},
    [EVENT_WEATHER_CHANGED] = {.effect = EFFECT_WEATHER},
    [EVENT_ROUND_OVER] = {.effect = EFFECT_FINAL_BELL},
};

static void hear_event(Tick *tick, Event event) {
    if (overhear(tick, event) || hear_in_own_voice(tick, event)) {
        return;
    }
    if (responses[event.kind].hear != NULL) {
        responses[event.kind].hear(tick, event);
    } else {
        sound(tick, responses[event.kind].effect, event.at, ANY_VARIANT, 1);
    }
}

/* A big brawl has an event ready whenever an effect has rested. Even rests would beat like a
 * machine. */
static int rest_after(Foley *foley, Effect effect, bool in_brawl) {
    int ticks = effect_info[effect].rest_ticks;
    bool uneven = in_brawl && effect_info[effect].role == ROLE_AMBIENT;
    return ticks + (uneven ? foley_roll(foley, 2 * ticks) : 0);
}

Playlist foley_tick(Foley *foley, EventList events, Listener listener) {
    Tick tick = {.foley = foley, .listener = listener};
    /* A frozen world may go on listing its last tick's events. */
    bool frozen = listener.brawl.over && foley->brawl.over;
    for (int32_t i = 0; i < events.count && !frozen; i++) {
        hear_event(&tick, events.items[i]);
    }
    hear_flock(&tick);
    hear_neighbours(&tick);
    hear_round(&tick);
    hear_showdown(&tick);

    foley->brawl = listener.brawl;
    foley->corn_run_ticks -= foley->corn_run_ticks > 0;
    for (Effect effect = 0; effect < EFFECTS; effect++) {
        if (tick.playlist.of[effect].volume > 0) {
            foley->resting[effect] = rest_after(foley, effect, listener.brawl.on);
            foley->last_variant[effect] = tick.playlist.of[effect].variant;
        }
        foley->resting[effect] -= foley->resting[effect] > 0;
    }
    return tick.playlist;
}
