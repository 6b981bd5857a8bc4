#include "view/scenery/rewind_look.h"
#include "pecking/view/dice.h"
#include "pecking/view/palette.h"
#include "view/actors/motion.h"

enum { FADE_TICKS = 8, STREAKS = 22 };
static const SDL_Color violet = RGB_INIT(0xE2DAFF);
/* In screen units. */
static const float border_height = 44, streak_reach = 110;

RewindLook rewind_look_load(Canvas *canvas) {
    return (RewindLook){.canvas = canvas, .streak = canvas_sprite(canvas, "weather/streak")};
}

void rewind_look_tick(RewindLook *look, bool rewinding) {
    look->strength_before = look->strength;
    look->strength = ease(look->strength, rewinding, 1, 1.0F / FADE_TICKS);
    look->ticks = look->strength_before > 0 ? look->ticks + 1 : 0;
}

static float strength_at(const RewindLook *look, float blend) {
    return mix(look->strength_before, look->strength, blend);
}

SDL_Color rewind_look_light(const RewindLook *look, SDL_Color light, float blend) {
    return colour_tinted(light, colour_mix(COLOUR_WHITE, violet, strength_at(look, blend)));
}

static void draw_streak(const RewindLook *look, int32_t nth, float blend) {
    Vec2 screen = canvas_size(look->canvas);
    Dice dice = dice_for(0, nth, 0);
    float laps = ((float)look->ticks + blend) / dice_between(&dice, 26, 44);
    float run = fraction(laps + dice_between(&dice, 0, 1));
    float inset = 1.6F * border_height * (float)nth / STREAKS + 3;
    Vec2 at = {mix(screen.x + streak_reach, -streak_reach, run),
               nth % 2 ? inset : screen.y - inset};
    float opacity = strength_at(look, blend) * mix(0.7F, 0.2F, (float)nth / STREAKS);
    canvas_draw(
        look->canvas, look->streak,
        (Placement){
            at, {-dice_between(&dice, 1, 2), 0.6F}, 0, colour_faded(COLOUR_CREAM, opacity)});
}

void rewind_look_draw(const RewindLook *look, float blend) {
    if (strength_at(look, blend) == 0) {
        return;
    }
    Vec2 screen = canvas_size(look->canvas);
    SDL_Color edge = colour_faded(RGB_COLOUR(0x7A5CD0), 0.5F * strength_at(look, blend));
    SDL_Color clear = colour_faded(edge, 0);
    canvas_fill(look->canvas, (Box){0, 0, screen.x, border_height}, edge, clear);
    canvas_fill(look->canvas, (Box){0, screen.y - border_height, screen.x, border_height}, clear,
                edge);
    for (int32_t nth = 0; nth < STREAKS; nth++) {
        draw_streak(look, nth, blend);
    }
}
