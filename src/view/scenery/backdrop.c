#include "view/scenery/backdrop.h"
#include "pecking/view/palette.h"
#include "view/actors/motion.h"

/* Heights above the eye line. */
static const float zenith_height = 1000;
static const float sky_top_height = 245;
static const float sky_middle_height = 130;
static const float horizon_height = 62;
static const float sun_height = 112;

/* The landscape sinks freely as the camera climbs, but rises little, so some sky always shows. */
static const float most_sinking = 520;
static const float most_rising = 130;
static const float vertical_share = 0.6F;

static const float sky_square = 12;
static const Vec2 sunlight_reach = {192, 156};
static const float leaves_height = 44;

void backdrop_load(Backdrop *backdrop, Canvas *canvas, const ThemeArt *art, uint32_t salt) {
    *backdrop = (Backdrop){.canvas = canvas, .art = art, .salt = salt};
    backdrop->sun = theme_sprite(art, canvas, "backdrop/sun");
    backdrop->leaves = theme_sprite(art, canvas, "backdrop/leaves");
    backdrop->mote = canvas_sprite(canvas, art->motes.sprite);
    for (int i = 0; i < THEME_MAX_LAYERS && art->layers[i].set; i++) {
        kit_load(&backdrop->kits[backdrop->layer_count++], canvas, art, art->layers[i].set);
    }
}

static float foot_of(const Layer *layer, Vantage vantage) {
    float limit = vantage.climb > 0 ? most_sinking : most_rising;
    float climb = limit * tanhf(vantage.climb / limit);
    return vantage.eye_line + layer->foot + climb * layer->parallax * vertical_share;
}

static bool is_lost_in_cloud(const Layer *layer, Vantage vantage) {
    return layer->parallax < vantage.sky.hidden_parallax;
}

static float opacity_of(const Layer *layer, Vantage vantage) {
    return layer->parallax < vantage.sky.fading_parallax ? 1 - vantage.sky.faded : 1;
}

/* From 0 when the sun or the moon is hidden, to 1. */
static float sunshine(Vantage vantage) {
    return (float)vantage.sky.sunlight.a / SDL_ALPHA_OPAQUE;
}

/* Where the haze of the first layer from this one on begins: nothing behind shows below it. */
static float next_haze(const Backdrop *backdrop, int first, Vantage vantage) {
    float top = vantage.hidden;
    for (int i = first; i < backdrop->layer_count; i++) {
        const Layer *layer = &backdrop->art->layers[i];
        if (layer->haze.a && !is_lost_in_cloud(layer, vantage) && opacity_of(layer, vantage) == 1) {
            top = fminf(top, foot_of(layer, vantage));
        }
    }
    return top;
}

static float share(float value, float from, float to) {
    return (value - from) / (to - from);
}

/* `at` is measured from the sun. */
static SDL_Color sky_colour(const Sky *sky, Vec2 at) {
    float height = sun_height - at.y;
    SDL_Color colour =
        colour_mix(sky->horizon, sky->middle, share(height, horizon_height, sky_middle_height));
    colour = colour_mix(colour, sky->top, share(height, sky_middle_height, sky_top_height));
    colour = colour_mix(colour, sky->zenith, share(height, sky_top_height, zenith_height));
    float nearness = fmaxf(0, 1 - hypotf(at.x / sunlight_reach.x, at.y / sunlight_reach.y));
    colour = colour_mix(colour, sky->sunlight,
                        nearness * nearness * 1.25F * (float)sky->sunlight.a / SDL_ALPHA_OPAQUE);
    colour.a = SDL_ALPHA_OPAQUE;
    return colour;
}

/* The sun's glow is shaded into the sky's own squares, so each pixel is painted only once. */
static void draw_sky(const Backdrop *backdrop, Vantage vantage) {
    float width = canvas_visible(backdrop->canvas).w;
    float bottom = next_haze(backdrop, 0, vantage);
    Vec2 sun = {roundf(width / 4), roundf(vantage.eye_line - sun_height)};
    float glow = sunshine(vantage) > 0 ? sunlight_reach.x : 0;
    for (int row = (int)floorf(-sun.y / sky_square); sun.y + (float)row * sky_square < bottom;
         row++) {
        Box box = {-sun.x, (float)row * sky_square, 0, sky_square};
        while (sun.x + box.x < width) {
            box.w = box.x < -glow ? -glow - box.x : box.x < glow ? sky_square : ceilf(width);
            const SDL_Color colours[4] = {
                sky_colour(&vantage.sky, (Vec2){box.x, box.y}),
                sky_colour(&vantage.sky, (Vec2){box.x + box.w, box.y}),
                sky_colour(&vantage.sky, (Vec2){box.x + box.w, box.y + box.h}),
                sky_colour(&vantage.sky, (Vec2){box.x, box.y + box.h})};
            canvas_fill_corners(backdrop->canvas, (Box){sun.x + box.x, sun.y + box.y, box.w, box.h},
                                colours);
            box.x += box.w;
        }
    }
    canvas_draw_glowing(backdrop->canvas, backdrop->sun,
                        (Placement){sun, {1, 1}, 0, colour_faded(COLOUR_WHITE, sunshine(vantage))});
}

/* In low detail a layer moves by whole pixels, or the parts of a piece would step at different
 * times. */
static float steadied(const Canvas *canvas, float units) {
    float pixels = canvas_pixels_per_unit(canvas);
    return canvas_low_detail(canvas) ? roundf(units * pixels) / pixels : units;
}

static void draw_layer(const Backdrop *backdrop, int index, Vantage vantage) {
    const Layer *layer = &backdrop->art->layers[index];
    const Kit *kit = &backdrop->kits[index];
    uint32_t salt = backdrop->salt + (uint32_t)index;
    float foot = steadied(backdrop->canvas, foot_of(layer, vantage));
    if (is_lost_in_cloud(layer, vantage) || foot - layer->rise - kit->reach > vantage.hidden) {
        return;
    }
    float width = canvas_visible(backdrop->canvas).w;
    float left = vantage.travel * layer->parallax + vantage.seconds * layer->drift -
                 vantage.blown * layer->sail - width / 2;
    left = steadied(backdrop->canvas, left);
    int32_t first = (int32_t)floorf((left - kit->reach) / layer->stride);
    int32_t last = (int32_t)ceilf((left + width + kit->reach) / layer->stride);
    SDL_Color tint = colour_faded(layer->tint, opacity_of(layer, vantage));
    /* Only what is rooted bends in the wind. */
    Breeze breeze = {vantage.seconds, layer->haze.a ? vantage.wind : 0};
    for (int32_t place = first; place <= last; place++) {
        Dice dice = dice_for(salt, place, 0);
        float x = ((float)place + dice_between(&dice, -0.2F, 0.2F)) * layer->stride - left;
        float y = foot - dice_between(&dice, 0, layer->rise);
        Placement placement = scattered_at((Vec2){x, y}, layer->shrink, &dice);
        placement.tint = tint;
        if (!dice_chance(&dice, layer->gaps)) {
            kit_draw(kit, kit_deal(kit, salt, place), placement, breeze);
        }
    }
    if (layer->haze.a) {
        /* It starts a little high, to hide the sprites' lowest row of pixels. */
        SDL_Color haze = colour_tinted(layer->haze, tint);
        float height = next_haze(backdrop, index + 1, vantage) - (foot - 2);
        canvas_fill(backdrop->canvas, (Box){0, foot - 2, width, height}, haze, haze);
    }
}

void backdrop_draw(const Backdrop *backdrop, Vantage vantage) {
    if (vantage.hidden <= 0) {
        return;
    }
    draw_sky(backdrop, vantage);
    for (int i = 0; i < backdrop->layer_count; i++) {
        draw_layer(backdrop, i, vantage);
    }
}

static void draw_mote(const Backdrop *backdrop, Vantage vantage, Vec2 at, Dice *dice) {
    const Motes *motes = &backdrop->art->motes;
    float phase = dice_between(dice, 0, FULL_TURN) + vantage.seconds * 0.7F;
    at.x += motes->wander * sinf(phase * (motes->tumbles ? 2 : 1));
    at.y += 6 * cosf(phase * 1.3F);
    Placement mote = scattered_at(at, 0.45F, dice);
    float opacity = clamped((vantage.hidden - at.y) / 40, 0, 1) * sunshine(vantage);
    if (motes->tumbles) {
        mote.angle = 1.1F * cosf(phase * 2) + phase * 0.3F;
        mote.scale.x *= 0.7F + 0.3F * sinf(phase * 5);
    } else {
        opacity *= 0.5F + 0.45F * sinf(phase * 1.9F);
    }
    mote.tint = colour_faded(motes->colours[dice_below(dice, THEME_LEAF_COLOURS)], opacity);
    canvas_draw(backdrop->canvas, backdrop->mote, mote);
}

/* One mote wanders about each square of an endless grid. */
static void draw_motes(const Backdrop *backdrop, Vantage vantage) {
    const Motes *motes = &backdrop->art->motes;
    Vec2 screen = canvas_size(backdrop->canvas);
    Vec2 corner = {vantage.travel * 0.8F - vantage.seconds * motes->velocity.x - vantage.blown * 90,
                   -vantage.seconds * motes->velocity.y - vantage.climb * 0.8F};
    int32_t left = (int32_t)floorf(corner.x / motes->spacing) - 1;
    int32_t top = (int32_t)floorf(corner.y / motes->spacing) - 1;
    for (int32_t row = top; row < top + 4 + (int32_t)(screen.y / motes->spacing); row++) {
        for (int32_t column = left; column < left + 4 + (int32_t)(screen.x / motes->spacing);
             column++) {
            Dice dice = dice_for(backdrop->salt, column, row);
            Vec2 at = {-corner.x, -corner.y};
            at.x += ((float)column + dice_between(&dice, 0, 1)) * motes->spacing;
            at.y += ((float)row + dice_between(&dice, 0, 1)) * motes->spacing;
            draw_mote(backdrop, vantage, at, &dice);
        }
    }
}

void backdrop_draw_foreground(const Backdrop *backdrop, Vantage vantage) {
    bool fine = !canvas_low_detail(backdrop->canvas);
    if (fine && sunshine(vantage) > 0) {
        draw_motes(backdrop, vantage);
    }
    Vec2 screen = canvas_size(backdrop->canvas);
    /* Over thin soil they would hide hens, so they sink out of the way. */
    screen.y += fmaxf(0, leaves_height - vantage.soil);
    float sway = fine ? 0.02F * sinf(vantage.seconds * 1.1F) : 0;
    canvas_draw(backdrop->canvas, backdrop->leaves,
                (Placement){{0, screen.y}, {0.75F, 0.75F}, sway, COLOUR_WHITE});
    canvas_draw(backdrop->canvas, backdrop->leaves,
                (Placement){{screen.x + 3, screen.y + 1}, {-0.85F, 0.85F}, sway, COLOUR_WHITE});
}
