#include "view/scenery/backdrop.h"
#include "pecking/view/palette.h"
#include <math.h>

/* Heights above the eye line. */
static const float sky_top_height = 245;
static const float sky_middle_height = 130;
static const float horizon_height = 62;
static const float sun_height = 112;

/* The landscape sinks freely as the camera climbs, but rises little, so some sky always shows. */
static const float most_sinking = 520;
static const float most_rising = 130;
static const float vertical_share = 0.8F;

static const float glow_scale = 6;
static const float mote_spacing = 110;

void backdrop_load(Backdrop *backdrop, Canvas *canvas, const ThemeArt *art, uint32_t salt) {
    *backdrop = (Backdrop){.canvas = canvas, .art = art, .salt = salt};
    backdrop->sun = theme_sprite(art, canvas, "backdrop/sun", 1);
    backdrop->leaves = theme_sprite(art, canvas, "backdrop/leaves", 1);
    backdrop->glow = canvas_sprite_detailed(canvas, "sky/glow", 1.5F);
    backdrop->mote = canvas_sprite(canvas, "sky/mote");
    for (int i = 0; i < THEME_MAX_LAYERS && art->layers[i].set; i++) {
        kit_load(&backdrop->kits[backdrop->layer_count++], canvas, art, art->layers[i].set);
    }
}

static float foot_of(const Layer *layer, Vantage vantage) {
    float limit = vantage.climb > 0 ? most_sinking : most_rising;
    float climb = limit * tanhf(vantage.climb / limit);
    return vantage.eye_line + layer->foot + climb * layer->parallax * vertical_share;
}

/* Where the haze of the first layer from this one on begins: nothing behind shows below it. */
static float next_haze(const Backdrop *backdrop, int first, Vantage vantage) {
    float top = vantage.hidden;
    for (int i = first; i < backdrop->layer_count; i++) {
        const Layer *layer = &backdrop->art->layers[i];
        top = layer->haze.a ? fminf(top, foot_of(layer, vantage)) : top;
    }
    return top;
}

static void fill_band(Canvas *canvas, float top, float bottom, SDL_Color upper, SDL_Color lower) {
    canvas_fill(canvas, (Box){0, top, canvas_size(canvas).x, bottom - top}, upper, lower);
}

static void draw_sky(const Backdrop *backdrop, Vantage vantage) {
    const ThemeArt *art = backdrop->art;
    Canvas *canvas = backdrop->canvas;
    float top = vantage.eye_line - sky_top_height;
    float middle = vantage.eye_line - sky_middle_height;
    float horizon = vantage.eye_line - horizon_height;
    SDL_Color zenith = colour_mix(art->sky_top, COLOUR_INK, fminf(top / 2000, 0.3F));
    fill_band(canvas, 0, top, zenith, art->sky_top);
    fill_band(canvas, top, middle, art->sky_top, art->sky_middle);
    fill_band(canvas, middle, horizon, art->sky_middle, art->horizon);
    fill_band(canvas, horizon, next_haze(backdrop, 0, vantage), art->horizon, art->horizon);

    Vec2 sun = {canvas_size(canvas).x * 0.25F, vantage.eye_line - sun_height};
    canvas_draw(canvas, backdrop->glow,
                (Placement){sun, {glow_scale, glow_scale * 0.8F}, 0, art->sunlight});
    canvas_draw(canvas, backdrop->sun, placed_at(sun));
}

static void draw_layer(const Backdrop *backdrop, int index, Vantage vantage) {
    const Layer *layer = &backdrop->art->layers[index];
    const Kit *kit = &backdrop->kits[index];
    uint32_t salt = backdrop->salt + (uint32_t)index;
    float foot = foot_of(layer, vantage);
    if (foot - layer->rise - kit->reach > vantage.hidden) {
        return;
    }
    float width = canvas_size(backdrop->canvas).x;
    float left = vantage.travel * layer->parallax + vantage.seconds * layer->drift - width / 2;
    int32_t first = (int32_t)floorf((left - kit->reach) / layer->stride);
    int32_t last = (int32_t)ceilf((left + width + kit->reach) / layer->stride);
    for (int32_t place = first; place <= last; place++) {
        Dice dice = dice_for(salt, place, 0);
        float x = ((float)place + dice_between(&dice, -0.2F, 0.2F)) * layer->stride - left;
        float y = foot - dice_between(&dice, 0, layer->rise);
        Placement placement = scattered_at((Vec2){x, y}, layer->shrink, &dice);
        placement.tint = layer->tint;
        if (!dice_chance(&dice, layer->gaps)) {
            kit_draw(kit, kit_deal(kit, salt, place), placement, vantage.seconds);
        }
    }
    if (layer->haze.a) {
        /* It starts a little high, to hide the sprites' lowest row of pixels. */
        SDL_Color haze = colour_tinted(layer->haze, layer->tint);
        fill_band(backdrop->canvas, foot - 2, next_haze(backdrop, index + 1, vantage), haze, haze);
    }
}

void backdrop_draw(const Backdrop *backdrop, Vantage vantage) {
    draw_sky(backdrop, vantage);
    for (int i = 0; i < backdrop->layer_count; i++) {
        draw_layer(backdrop, i, vantage);
    }
}

/* One mote wanders about each square of an endless grid, fading in and out. */
static void draw_motes(const Backdrop *backdrop, Vantage vantage) {
    Vec2 screen = canvas_size(backdrop->canvas);
    Vec2 corner = {vantage.travel * 0.8F - vantage.seconds * 5,
                   vantage.seconds * 3 - vantage.climb * 0.8F};
    int32_t left = (int32_t)floorf(corner.x / mote_spacing) - 1;
    int32_t top = (int32_t)floorf(corner.y / mote_spacing) - 1;
    for (int32_t row = top; row < top + 3 + (int32_t)(screen.y / mote_spacing); row++) {
        for (int32_t column = left; column < left + 3 + (int32_t)(screen.x / mote_spacing);
             column++) {
            Dice dice = dice_for(backdrop->salt, column, row);
            float phase = dice_between(&dice, 0, FULL_TURN) + vantage.seconds * 0.7F;
            Vec2 at = {9 * sinf(phase) - corner.x, 6 * cosf(phase * 1.3F) - corner.y};
            at.x += ((float)column + dice_between(&dice, 0, 1)) * mote_spacing;
            at.y += ((float)row + dice_between(&dice, 0, 1)) * mote_spacing;
            Placement mote = scattered_at(at, 0.5F, &dice);
            float over_land = SDL_clamp((vantage.hidden - at.y) / 40, 0.0F, 1.0F);
            mote.tint =
                colour_faded(backdrop->art->mote, (0.45F + 0.4F * sinf(phase * 1.9F)) * over_land);
            canvas_draw(backdrop->canvas, backdrop->mote, mote);
        }
    }
}

void backdrop_draw_foreground(const Backdrop *backdrop, Vantage vantage) {
    draw_motes(backdrop, vantage);
    Vec2 screen = canvas_size(backdrop->canvas);
    float sway = 0.02F * sinf(vantage.seconds * 1.1F);
    canvas_draw(backdrop->canvas, backdrop->leaves,
                (Placement){{0, screen.y}, {0.9F, 0.9F}, sway, COLOUR_WHITE});
    canvas_draw(backdrop->canvas, backdrop->leaves,
                (Placement){{screen.x + 3, screen.y + 1}, {-1, 1}, sway, COLOUR_WHITE});
}
