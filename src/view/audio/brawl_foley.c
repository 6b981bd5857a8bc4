#include "view/audio/brawl_foley.h"
#include "pecking/sim/brawl.h"
#include "pecking/sim/tuning.h"
#include "view/audio/crowd.h"
#include <SDL.h>

enum { COUNTED_SECONDS = 10 };

/* A hen who has just been captured is no longer a player's, but was a tick ago. */
static bool is_played(const Tick *tick, MemberId hen) {
    return is_players_hen(&tick->listener.brawl, hen) || is_players_hen(&tick->foley->brawl, hen);
}

static bool concerns_a_player(const Tick *tick, Event event) {
    bool has_pecker = event.kind == EVENT_HEN_HIT || event.kind == EVENT_HEN_CAPTURED;
    return is_played(tick, event.hen) || (has_pecker && is_played(tick, event.amount));
}

bool overhear(Tick *tick, Event event) {
    static const struct {
        bool differs;
        Effect effect;
        float volume;
    } of_others[EVENT_KIND_COUNT] = {
        [EVENT_PECK_CHARGED] = {.differs = true},
        [EVENT_PECKED] = {true, EFFECT_SWISH, 1},
        [EVENT_CORN_TAKEN] = {true, EFFECT_NIBBLE, 1},
        [EVENT_SPRUNG] = {true, EFFECT_TWANG, 1},
        [EVENT_HEN_HIT] = {true, EFFECT_HIT, 1},
        [EVENT_HEN_CAPTURED] = {true, EFFECT_CAPTURE, 1},
        [EVENT_HEN_RETURNED] = {true, EFFECT_WHISK, 0.6F},
    };
    if (!tick->listener.brawl.on || !of_others[event.kind].differs ||
        concerns_a_player(tick, event)) {
        return false;
    }
    float force = 0.5F + 0.1F * (float)foley_roll(tick->foley, 6);
    sound(tick, of_others[event.kind].effect, event.at, ANY_VARIANT,
          of_others[event.kind].volume * force);
    return true;
}

static BrawlerInfo brawler(const Tick *tick, MemberId hen) {
    bool known = tick->listener.brawl.on && tick->listener.world != NULL;
    return known ? brawler_info(tick->listener.world, hen) : (BrawlerInfo){0};
}

/* A player's pecks climb with her streak, and her cries with her danger. */
void hear_hit(Tick *tick, Event event) {
    if (is_played(tick, event.hen)) {
        sound(tick, EFFECT_OUCH, event.at, SDL_max(brawler(tick, event.hen).hits - 1, 0), 1);
    } else {
        sound(tick, EFFECT_STRIKE, event.at, SDL_max(brawler(tick, event.amount).streak - 1, 0), 1);
    }
}

void hear_capture(Tick *tick, Event event) {
    sound(tick, is_played(tick, event.hen) ? EFFECT_CAUGHT : EFFECT_RECRUIT, event.at, 0, 1);
}

void hear_followers_won(Tick *tick, Event event) {
    sound(tick, EFFECT_FOLLOWERS_WON, event.at, doublings(event.amount) / 2, 1);
}

/* Only the top of the order has the highest pitch. */
void hear_rank(Tick *tick, Event event) {
    int highest = effect_info[EFFECT_RANKED_UP].variants - 1;
    int variant = SDL_max(highest - doublings(event.amount - 1), 0);
    sound(tick, EFFECT_RANKED_UP, event.at, variant, 0.6F + 0.4F * (float)variant / (float)highest);
}

static int32_t seconds_shown(const Ringside *brawl) {
    return (brawl->ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

void hear_round(Tick *tick) {
    const Ringside *now = &tick->listener.brawl;
    const Ringside *before = &tick->foley->brawl;
    if (now->threats > before->threats) {
        sound(tick, EFFECT_WIND_UP, now->threat_at, 0, 1);
    }
    int32_t seconds = seconds_shown(now);
    if (!now->over && seconds < seconds_shown(before) && seconds <= COUNTED_SECONDS &&
        seconds > 0) {
        /* The last three each rise. */
        int variant = SDL_max(effect_info[EFFECT_LAST_SECONDS].variants - seconds, 0);
        sound(tick, EFFECT_LAST_SECONDS, tick->listener.at, variant, 1);
    }
}
