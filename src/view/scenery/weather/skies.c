/* One sky giving way to another, as a brawl's weather changes. */
#include "view/scenery/weather/parts.h"

/* A sky with no sun or no cloud leaves that colour clear, and borrows the other's. */
static SDL_Color or_else(SDL_Color colour, SDL_Color other) {
    return colour.a ? colour : other;
}

Sky sky_between(const Sky *from, const Sky *to, float change) {
    if (change >= 1) {
        return *to;
    }
    Sky sky = {.zenith = colour_mix(from->zenith, to->zenith, change),
               .top = colour_mix(from->top, to->top, change),
               .middle = colour_mix(from->middle, to->middle, change),
               .horizon = colour_mix(from->horizon, to->horizon, change),
               .sunlight = colour_mix(or_else(from->sunlight, to->sunlight),
                                      or_else(to->sunlight, from->sunlight), change),
               .far_light = colour_mix(from->far_light, to->far_light, change),
               .near_light = colour_mix(from->near_light, to->near_light, change),
               .cloud = colour_mix(or_else(from->cloud, to->cloud), or_else(to->cloud, from->cloud),
                                   change),
               .hidden_parallax = fminf(from->hidden_parallax, to->hidden_parallax),
               .fading_parallax = fmaxf(from->hidden_parallax, to->hidden_parallax),
               .faded = to->hidden_parallax > from->hidden_parallax ? change : 1 - change};
    sky.sunlight.a = channel_mix(from->sunlight.a, to->sunlight.a, change);
    return sky;
}
