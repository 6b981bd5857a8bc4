#include "pecking/view/painter.h"
#include <math.h>

/* Icons and hens are crisp up to this scale. */
#define SHARP_SCALE 1.6F
#define PROMPT_TEXT 7.0F
#define KEY_TEXT 6.0F
#define KEY_HEIGHT 14.0F
#define KEY_GAP 4.0F
#define COLOUR_MISSING RGB_COLOUR(0x684C74)

static const KeyCap shoulder = {.name = "LB", .on_pad = true};

Painter painter_for(Canvas *canvas, Font *font) {
    return (Painter){canvas, font, figures_load(canvas, SHARP_SCALE)};
}

void paint_shade(const Painter *painter, float amount) {
    SDL_Color ink = colour_faded(COLOUR_INK, amount);
    Vec2 size = canvas_size(painter->canvas);
    if (ink.a > 0) {
        canvas_fill(painter->canvas, (Box){0, 0, size.x, size.y}, ink, ink);
    }
}

void paint_pill(const Painter *painter, Box box) {
    canvas_fill_round(painter->canvas, box, fminf(box.h / 2, 16), colour_faded(COLOUR_INK, 0.74F));
}

static void paint_rounded_slab(const Painter *painter, Box box, float radius, SDL_Color colour) {
    Canvas *canvas = painter->canvas;
    float lip = fminf(box.h / 8, 3);
    canvas_fill_round(canvas, box_grown(box, 1.1F), radius + 1.1F, COLOUR_INK);
    canvas_fill_round(canvas, box, radius, colour_mix(colour, COLOUR_INK, 0.38F));
    box.h -= lip;
    canvas_fill_round(canvas, box, radius, colour_mix(colour, COLOUR_FIREFLY, 0.4F));
    canvas_fill_round(canvas, (Box){box.x, box.y + lip / 2, box.w, box.h - lip / 2}, radius,
                      colour);
}

void paint_slab(const Painter *painter, Box box, SDL_Color colour) {
    paint_rounded_slab(painter, box, 8, colour);
}

void paint_panel(const Painter *painter, Box box, const char *heading) {
    Box board = {box.x + 5, box.y + 5.5F, box.w - 10, box.h - 13};
    paint_rounded_slab(painter, box, 14, COLOUR_WOOD);
    canvas_fill_round(painter->canvas, box_grown(board, 1), 11, COLOUR_INK);
    canvas_fill_round(painter->canvas, board, 10, COLOUR_PLUM);
    if (heading) {
        TextStyle style = {12, COLOUR_CREAM, ALIGN_CENTRE, box.w - 70};
        float width = fminf(text_width(painter->font, heading, style.size), style.max_width);
        Vec2 middle = {box_centre(box).x, box.y + 1};
        paint_slab(painter, box_around(middle, width + 36, 29), COLOUR_BARN);
        text_draw(painter->font, heading, (Vec2){middle.x, middle.y - 1.5F}, style);
    }
}

void paint_hen(const Painter *painter, HenPose pose, Vec2 feet, float scale) {
    figures_draw_hen(&painter->figures, pose,
                     (Placement){feet, {scale, fabsf(scale)}, 0, COLOUR_WHITE});
}

static void paint_tinted_icon(const Painter *painter, Icon icon, Placement placement) {
    static const char *const sprites[] = {[ICON_CORN] = "things/corn",
                                          [ICON_CLOCK] = "icons/clock",
                                          [ICON_TOWER] = "icons/tower",
                                          [ICON_STAR] = "icons/star",
                                          [ICON_REWIND] = "icons/rewind",
                                          [ICON_STREAK] = "icons/streak",
                                          [ICON_CAPTURE] = "icons/capture",
                                          [ICON_CROWN] = "icons/crown",
                                          [ICON_HEART] = "icons/heart",
                                          [ICON_BALLOT] = "icons/ballot",
                                          [ICON_WEATHER + WEATHER_CLEAR] = "icons/weather_clear",
                                          [ICON_WEATHER + WEATHER_WIND] = "icons/weather_wind",
                                          [ICON_WEATHER + WEATHER_RAIN] = "icons/weather_rain",
                                          [ICON_WEATHER + WEATHER_FOG] = "icons/weather_fog",
                                          [ICON_WEATHER + WEATHER_STORM] = "icons/weather_storm"};
    Placement standing = placement;
    standing.at.y += (icon == ICON_HEN ? 8.5F : 7.5F) * placement.scale.y;
    if (icon == ICON_HEN) {
        figures_draw_hen(&painter->figures, (HenPose){0}, standing);
    } else if (icon == ICON_OWLET) {
        figures_draw_owlet(&painter->figures, (OwletPose){0}, standing);
    } else {
        SpriteId sprite = canvas_sprite_detailed(painter->canvas, sprites[icon], SHARP_SCALE);
        canvas_draw(painter->canvas, sprite, placement);
    }
}

void paint_icon(const Painter *painter, Icon icon, Vec2 centre, float scale) {
    paint_tinted_icon(painter, icon, (Placement){centre, {scale, scale}, 0, COLOUR_WHITE});
}

void paint_missing_icon(const Painter *painter, Icon icon, Vec2 centre, float scale) {
    paint_tinted_icon(painter, icon, (Placement){centre, {scale, scale}, 0, COLOUR_MISSING});
}

void paint_form_icon(const Painter *painter, Form form, Vec2 centre, float scale, bool missing) {
    SDL_Color tint = missing ? COLOUR_MISSING : COLOUR_WHITE;
    figures_draw_form_icon(&painter->figures, form, (Placement){centre, {scale, scale}, 0, tint});
}

static float key_width(const Painter *painter, KeyCap key) {
    return fmaxf(text_width(painter->font, key.name, KEY_TEXT) + 6, KEY_HEIGHT);
}

static SDL_Color key_colour(KeyCap key) {
    static const char faces[] = "ABXY";
    static const SDL_Color colours[] = {RGB_INIT(0x6DB043), RGB_INIT(0xD9483B), RGB_INIT(0x5B8FD6),
                                        RGB_INIT(0xE8A92E)};
    const char *face = SDL_strlen(key.name) == 1 ? SDL_strchr(faces, key.name[0]) : NULL;
    return key.on_pad && face ? colours[face - faces] : RGB_COLOUR(0x9C86AC);
}

/* The face button of a chord overlaps its shoulder's cap a little, so they read as one. */
static float shoulder_width(const Painter *painter, KeyCap key) {
    return key.with_shoulder ? key_width(painter, shoulder) - 1 : 0;
}

float prompt_width(const Painter *painter, KeyCap key, const char *action) {
    return shoulder_width(painter, key) + key_width(painter, key) + KEY_GAP +
           text_width(painter->font, action, PROMPT_TEXT);
}

/* Returns its right end. */
static float paint_key(const Painter *painter, KeyCap key, Vec2 left) {
    Box cap = {left.x, left.y - KEY_HEIGHT / 2, key_width(painter, key), KEY_HEIGHT};
    paint_rounded_slab(painter, cap, key.on_pad ? KEY_HEIGHT / 2 : 3, key_colour(key));
    text_draw(painter->font, key.name, (Vec2){box_centre(cap).x, left.y - 0.8F},
              (TextStyle){KEY_TEXT, COLOUR_CREAM, ALIGN_CENTRE, 0});
    return cap.x + cap.w;
}

void paint_prompt(const Painter *painter, KeyCap key, const char *action, Vec2 left) {
    if (key.with_shoulder) {
        paint_key(painter, shoulder, left);
    }
    float end = paint_key(painter, key, (Vec2){left.x + shoulder_width(painter, key), left.y});
    text_draw(painter->font, action, (Vec2){end + KEY_GAP, left.y - 0.3F},
              (TextStyle){PROMPT_TEXT, COLOUR_CREAM, ALIGN_LEFT, 0});
}
