/* Light that depends on the place. It tints vertices, and so adds no pass over the screen. */
#include "pecking/view/palette.h"
#include "view/canvas/state.h"
#include <math.h>

float lamp_strength(const Lamp *lamp, Vec2 place) {
    float across = place.x - lamp->at.x;
    float down = place.y - lamp->at.y;
    float squared = across * across + down * down;
    if (squared >= lamp->reach * lamp->reach) {
        return 0;
    }
    float share = fminf((lamp->reach - sqrtf(squared)) / (lamp->reach - lamp->core), 1);
    return share * share * (3 - 2 * share);
}

void canvas_use_lamps(Canvas *canvas, const Lighting *lighting) {
    canvas->lamplit = lighting != NULL;
    if (!lighting) {
        return;
    }
    canvas->lighting = *lighting;
    for (int i = 0; i < lighting->count; i++) {
        Lamp *lamp = &canvas->lighting.lamps[i];
        lamp->at.x = lamp->at.x * canvas->scale + canvas->offset.x;
        lamp->at.y = lamp->at.y * canvas->scale + canvas->offset.y;
        lamp->core *= canvas->scale;
        lamp->reach *= canvas->scale;
    }
}

SDL_Color canvas_light_at(const Canvas *canvas, Vec2 pixel) {
    if (!canvas->lamplit) {
        return canvas->light;
    }
    SDL_Color light = canvas->lighting.dark;
    for (int i = 0; i < canvas->lighting.count; i++) {
        const Lamp *lamp = &canvas->lighting.lamps[i];
        float strength = lamp_strength(lamp, pixel);
        if (strength > 0) {
            light = colour_mix(light, lamp->colour, strength);
        }
    }
    return colour_tinted(light, canvas->light);
}
