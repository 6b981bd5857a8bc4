#include "view/audio/tick.h"
#include "pecking/sim/observe.h"
#include <SDL.h>
#include <math.h>

enum { FULL_VOLUME_WITHIN = 14 * TILE, SILENT_BEYOND = 45 * TILE };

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

static Play heard_from(Point ear, Point source, Play play) {
    float across = (float)source.x - (float)ear.x;
    float distance = hypotf(across, (float)source.y - (float)ear.y);
    float nearness = (SILENT_BEYOND - distance) / (SILENT_BEYOND - FULL_VOLUME_WITHIN);
    play.volume *= SDL_clamp(nearness, 0, 1);
    play.pan = SDL_clamp(across / (2 * FULL_VOLUME_WITHIN), -0.7F, 0.7F);
    return play;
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
        play = heard_from(tick->listener.at, at, play);
    }
    if (play.volume > tick->playlist.of[effect].volume) {
        tick->playlist.of[effect] = play;
    }
}
