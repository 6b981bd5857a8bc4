#include "view/camera/framing.h"
#include "view/actors/motion.h"

float covering(float centre, float half, float low, float high) {
    return high - low > 2 * half ? (low + high) / 2 : clamped(centre, high - half, low + half);
}

/* A view that is taller than an arena lifts it clear of the HUD's cards, on more of its soil. */
static float lowest_seen(const Level *level, float view_height) {
    float height = (float)level->height * TILE_UNITS;
    return height + (level->mode == MODE_BRAWL
                         ? clamped((view_height - height) / 2, 0, view_height / 5)
                         : 0);
}

Framing inside_level(Framing framing, const Level *level, Vec2 screen_size) {
    Vec2 half = {screen_size.x * framing.span / 2, screen_size.y * framing.span / 2};
    float width = (float)level->width * TILE_UNITS;
    framing.centre.x =
        width < 2 * half.x ? width / 2 : clamped(framing.centre.x, half.x, width - half.x);
    framing.centre.y = fminf(framing.centre.y, lowest_seen(level, 2 * half.y) - half.y);
    return framing;
}

Framing mix_framings(Framing from, Framing to, float amount) {
    return (Framing){mix_places(from.centre, to.centre, amount), mix(from.span, to.span, amount)};
}

float framings_apart(Framing from, Framing to) {
    return hypotf(to.centre.x - from.centre.x, to.centre.y - from.centre.y);
}

Framing step_toward(Framing from, Framing to, float speed, float span_speed) {
    float ticks = fmaxf(framings_apart(from, to) / speed, fabsf(to.span - from.span) / span_speed);
    return mix_framings(from, to, 1 / fmaxf(ticks, 1));
}
