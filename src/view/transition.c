#include "pecking/view/transition.h"
#include "pecking/view/dice.h"
#include "pecking/view/figures.h"
#include "pecking/view/palette.h"
#include "view/actors/motion.h"

enum { SHUT = IRIS_CLOSING_TICKS * IRIS_OPENING_TICKS };
/* Shares of the egg's height: its width, and how much narrower its top is than its bottom. */
static const float egg_width = 0.8F, egg_taper = 0.2F;
static const float largest_feather = 3.4F;

Transition transition_from_dark(void) {
    return (Transition){.shut_before = SHUT, .shut = SHUT};
}

void transition_tick(Transition *transition, bool closing) {
    int32_t step = closing ? SHUT / IRIS_CLOSING_TICKS : -SHUT / IRIS_OPENING_TICKS;
    transition->shut_before = transition->shut;
    transition->shut = SDL_clamp(transition->shut + step, 0, SHUT);
    transition->gust_ticks_left -= transition->gust_ticks_left > 0;
}

bool transition_is_shut(const Transition *transition) {
    return transition->shut_before == SHUT && transition->shut == SHUT;
}

void transition_blow(Transition *transition, int32_t feathers) {
    transition->gust_ticks_left = GUST_TICKS;
    transition->gust_feathers = feathers;
    transition->gusts++;
}

/* `down` runs from -1 at the egg's top to 1 at its bottom. */
static float egg_half_width(float down) {
    return fabsf(down) < 1 ? egg_width * sqrtf(1 - down * down) * (1 + egg_taper * down) : 0;
}

float iris_widest(const Canvas *canvas, Vec2 centre) {
    Vec2 screen = canvas_size(canvas);
    float across = fmaxf(centre.x, screen.x - centre.x) / egg_width;
    return hypotf(across, fmaxf(centre.y, screen.y - centre.y)) * (1 + egg_taper / 2);
}

/* A row of pixels at a time, which is sharp at any size and cheap with no GPU. */
void iris_draw(Canvas *canvas, Vec2 centre, float radius) {
    Vec2 screen = canvas_size(canvas);
    float pixel = 1 / canvas_pixels_per_unit(canvas);
    for (int row = 0; (float)row * pixel < screen.y; row++) {
        float y = (float)row * pixel;
        float half = radius > 0 ? radius * egg_half_width((y - centre.y) / radius) : 0;
        canvas_fill(canvas, (Box){0, y, centre.x - half, pixel}, COLOUR_INK, COLOUR_INK);
        canvas_fill(canvas, (Box){centre.x + half, y, screen.x, pixel}, COLOUR_INK, COLOUR_INK);
    }
}

/* Each is thrown up and to the right, slows, and shrinks away. */
static void draw_gust(const Transition *transition, Canvas *canvas, float progress) {
    SpriteId sprite = canvas_sprite_detailed(canvas, "particle/feather", largest_feather);
    Vec2 screen = canvas_size(canvas);
    for (int32_t i = 0; i < transition->gust_feathers; i++) {
        Dice dice = dice_for(0, transition->gusts, i);
        float across = ((float)i + dice_between(&dice, 0, 1)) / (float)transition->gust_feathers;
        float age = (progress - across * 0.3F) / 0.7F;
        float flown = age * (2 - age) * dice_between(&dice, 70, 150);
        float size = dice_between(&dice, 2, largest_feather) * swell(age, 0, 0.15F, 0.5F, 1);
        Vec2 at = {screen.x * across + flown - 60,
                   screen.y * trait(i + transition->gusts, TRAIT_LAYER) - flown * 0.3F + 20};
        float turn = dice_between(&dice, -1.2F, 0.2F) + age * dice_between(&dice, -2, 2);
        if (size > 0) {
            canvas_draw(canvas, sprite,
                        (Placement){at, {size, size}, turn, breed_colour(breed_of(i))});
        }
    }
}

void transition_draw(const Transition *transition, Canvas *canvas, float blend) {
    canvas_use_screen(canvas);
    if (transition->gust_ticks_left > 0) {
        draw_gust(transition, canvas,
                  1 - ((float)transition->gust_ticks_left - blend) / GUST_TICKS);
    }
    float open = 1 - mix((float)transition->shut_before, (float)transition->shut, blend) / SHUT;
    if (open < 1) {
        Vec2 centre = {canvas_size(canvas).x / 2, canvas_size(canvas).y / 2};
        iris_draw(canvas, centre, iris_widest(canvas, centre) * open);
    }
}
