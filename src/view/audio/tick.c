#include "view/audio/tick.h"
#include "pecking/sim/observe.h"
#include <SDL.h>
#include <math.h>

int foley_roll(Foley *foley, int sides) {
    foley->random = foley->random * 1664525U + 1013904223U;
    return (int)((foley->random >> 16) % (uint32_t)sides);
}

Form form_led_by(const Tick *tick, MemberId hen) {
    const World *world = tick->listener.world;
    bool leads =
        world != NULL && hen != NO_MEMBER && member_info(world, hen).behaviour == BEHAVIOUR_LEADER;
    return leads ? flock_info_of(world, hen).form : tick->listener.form;
}

void sound(Tick *tick, Effect effect, Point at, int variant, float volume) {
    const EffectInfo *info = &effect_info[effect];
    if (tick->foley->resting[effect] > 0) {
        return;
    }
    if (variant == ANY_VARIANT) {
        int step = 1 + foley_roll(tick->foley, SDL_max(info->variants - 1, 1));
        variant = (tick->foley->last_variant[effect] + step) % info->variants;
    }
    Play play = {SDL_min(variant, info->variants - 1), fminf(volume, 1), 0};
    if (info->role == ROLE_PLACED || info->role == ROLE_AMBIENT) {
        play.volume *= nearness(&tick->listener, at);
        play.pan = side_of(&tick->listener, at);
    }
    if (play.volume > tick->playlist.of[effect].volume) {
        tick->playlist.of[effect] = play;
    }
}

void sound_nearby(Tick *tick, Effect effect, float volume) {
    Point at = tick->listener.at;
    at.x += (foley_roll(tick->foley, 17) - 8) * TILE;
    sound(tick, effect, at, ANY_VARIANT, volume);
}
