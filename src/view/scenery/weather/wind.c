/* Streaks and leaves, and the flurry that runs ahead of a gust. All are in screen space. */
#include "view/scenery/weather/parts.h"

enum { SALT_STREAK = 1, SALT_LEAF, SALT_FAR_LEAF, SALT_GUST };
enum { FLURRY_TICKS = 80, FLURRY_SPECKS = 60 };
/* In screen units a second, in a normal wind. */
static const float streak_speed = 230, leaf_speed = 150;
static const float gust_depth = 300;

static void draw_streak(const Outlook *outlook, Vec2 at, float wind, float opacity, Dice *dice) {
    const Elements *elements = outlook->elements;
    bool curls = dice_chance(dice, 0.3F);
    float size = dice_between(dice, 0.6F, 1);
    float length = curls ? 1 : clamped(fabsf(wind), 0.6F, 1.3F);
    canvas_draw(elements->canvas, curls ? elements->curl : elements->streak,
                (Placement){at,
                            {copysignf(size * length, wind), size},
                            0,
                            colour_faded(elements->art->glint, opacity)});
}

static void paint_streak(const Outlook *outlook, Vec2 at, Dice *dice) {
    float life = fraction(outlook->seconds * 0.45F + dice_between(dice, 0, 1));
    float strength = fminf(fabsf(outlook->air.wind) * 1.3F, 0.85F);
    draw_streak(outlook, at, outlook->air.wind, fminf(1.8F * arch(life), 1) * strength, dice);
}

static void draw_leaf(const Outlook *outlook, Vec2 at, float opacity, Dice *dice) {
    const Elements *elements = outlook->elements;
    float phase = outlook->seconds * dice_between(dice, 2, 3.5F) + dice_between(dice, 0, FULL_TURN);
    float size = dice_between(dice, 0.65F, 1.05F);
    SDL_Color colour = elements->art->leaves[dice_below(dice, THEME_LEAF_COLOURS)];
    at.x += 9 * cosf(phase);
    at.y += 13 * sinf(phase);
    /* It flips as it tumbles, but is never quite edge on. */
    float flip = copysignf(mix(0.45F, 1, fabsf(cosf(phase * 1.7F))), cosf(phase * 1.7F));
    canvas_draw(elements->canvas, elements->leaf,
                (Placement){at, {size, size * flip}, phase * 1.5F, colour_faded(colour, opacity)});
}

/* A stronger wind tears off more. */
static void paint_leaf(const Outlook *outlook, Vec2 at, Dice *dice) {
    float wind_needed = dice_between(dice, -0.3F, 1.6F);
    draw_leaf(outlook, at, (fabsf(outlook->air.wind) - fmaxf(wind_needed, 0)) * 8, dice);
}

void draw_wind(const Outlook *outlook) {
    Air air = outlook->air;
    Vec2 streaks = {air.blown * streak_speed - air.pan.x * 0.6F, -air.pan.y * 0.6F};
    Vec2 leaves = {air.blown * leaf_speed - air.pan.x, outlook->seconds * 14 - air.pan.y};
    Vec2 far_leaves = {leaves.x * 0.6F, leaves.y * 0.6F};
    swarm_draw(outlook, (Swarm){SALT_STREAK, {170, 38}, streaks, 70}, paint_streak);
    swarm_draw(outlook, (Swarm){SALT_FAR_LEAF, {120, 85}, far_leaves, 20}, paint_leaf);
    swarm_draw(outlook, (Swarm){SALT_LEAF, {90, 60}, leaves, 20}, paint_leaf);
}

/* It enters on the windward side as the gust starts to rise, and so warns of it. */
void draw_gust(const Outlook *outlook) {
    const Elements *elements = outlook->elements;
    float crossed = stamp_progress(elements->gust, outlook->ticks, FLURRY_TICKS);
    if (crossed == 1) {
        return;
    }
    Vec2 screen = canvas_size(elements->canvas);
    for (int32_t i = 0; i < FLURRY_SPECKS; i++) {
        Dice dice = dice_for(SALT_GUST, elements->gust.tick, i);
        float run = crossed * (screen.x + gust_depth + 100) - dice_between(&dice, 50, gust_depth);
        Vec2 at = {elements->gust_direction > 0 ? run : screen.x - run,
                   screen.y * ((float)i + 0.5F) / FLURRY_SPECKS};
        if (i % 2) {
            draw_leaf(outlook, at, 1, &dice);
        } else {
            draw_streak(outlook, at, 2 * elements->gust_direction, 0.9F, &dice);
        }
    }
}
