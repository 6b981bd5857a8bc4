#include "view/audio/form_foley.h"
#include "pecking/sim/tuning.h"
#include <SDL.h>

typedef struct {
    Effect unlock, start, hop, built, end;
} FormSounds;

static const FormSounds *sounds_of(Form form) {
    static const FormSounds sounds[] = {
        [FORM_TOWER] = {EFFECT_UNLOCK, EFFECT_RALLY, EFFECT_STACK, EFFECT_TOWER_BUILT,
                        EFFECT_TUMBLE},
        [FORM_BRIDGE] = {EFFECT_BRIDGE_UNLOCK, EFFECT_BRIDGE_START, EFFECT_BRIDGE_HOP,
                         EFFECT_BRIDGE_BUILT, EFFECT_BRIDGE_END},
        [FORM_BALL] = {EFFECT_BALL_UNLOCK, EFFECT_BALL_START, EFFECT_BALL_HOP, EFFECT_BALL_BUILT,
                       EFFECT_BALL_END},
        [FORM_KITE] = {EFFECT_KITE_UNLOCK, EFFECT_KITE_START, EFFECT_KITE_HOP, EFFECT_KITE_BUILT,
                       EFFECT_KITE_END},
        [FORM_GIANT] = {EFFECT_GIANT_UNLOCK, EFFECT_GIANT_START, EFFECT_GIANT_HOP,
                        EFFECT_GIANT_BUILT, EFFECT_GIANT_END},
    };
    _Static_assert(SDL_arraysize(sounds) == FORM_COUNT, "each form has sounds");
    return &sounds[form == FORM_LINE ? FORM_TOWER : form];
}

void hear_form_unlocked(Tick *tick, Event event) {
    sound(tick, sounds_of((Form)event.amount)->unlock, event.at, 0, 1);
}

void hear_form_started(Tick *tick, Event event) {
    sound(tick, sounds_of((Form)event.amount)->start, event.at, 0, 1);
}

/* A form of any size climbs the whole scale. */
void hear_stacking(Tick *tick, Event event) {
    Effect hop = sounds_of(form_led_by(tick, event.hen))->hop;
    int32_t hens = tick->listener.brawl.on ? TOWER_FOLLOWERS
                                           : SDL_max(tick->listener.followers, TOWER_FOLLOWERS);
    int step = (event.amount * effect_info[hop].variants - 1) / hens;
    sound(tick, hop, event.at, SDL_max(step, 0), 1);
}

void hear_form_built(Tick *tick, Event event) {
    sound(tick, sounds_of((Form)event.amount)->built, event.at, 0, 1);
}

void hear_form_ended(Tick *tick, Event event) {
    sound(tick, sounds_of((Form)event.amount)->end, event.at, 0, 1);
}

void hear_plunge(Tick *tick, Event event) {
    sound(tick, EFFECT_PLUNGE, event.at, 0, 0.4F + 0.6F * (float)event.amount / FALL_SPEED_CAP);
}
