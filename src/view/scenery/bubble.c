#include "view/scenery/bubble.h"
#include "pecking/view/palette.h"
#include "view/actors/motion.h"
#include "view/scenery/land.h"

/* From a sign's foot, in world units: over the firefly, or under the grass. */
static const float height_in_air = 46, depth_in_soil = 13;
/* In screen units. */
static const float text_size = 7, widest_text = 260;
static const float tail_length = 6, margin = 8, hud_height = 60;
static const Vec2 padding = {9, 6};
/* The cells under a sign that a bubble would cover. */
enum { SOIL_REACH = 3, SOIL_TOP = 3, SOIL_BOTTOM = 4 };

Bubble bubble_load(Canvas *canvas, Font *font, const Level *level) {
    return (Bubble){canvas, font, level, canvas_sprite(canvas, "things/bubble_tail"),
                    usual_sign_keys};
}

/* The narrowest wrap that takes no more lines, so the last line is not one lonely word. */
static TextStyle balanced_style(Font *font, const char *text) {
    TextStyle style = {text_size, COLOUR_CREAM, ALIGN_CENTRE, widest_text};
    float height = text_block_size(font, text, style).y;
    TextStyle narrower = style;
    while (narrower.max_width > widest_text / 2 &&
           text_block_size(font, text, narrower).y <= height) {
        style = narrower;
        narrower.max_width -= 2 * text_size;
    }
    return style;
}

static bool has_soil_under(const Level *level, const Entity *sign) {
    for (int32_t column = sign->x - SOIL_REACH; column <= sign->x + SOIL_REACH; column++) {
        for (int32_t row = sign->y + SOIL_TOP; row <= sign->y + SOIL_BOTTOM; row++) {
            if (level_tile(level, column, row) != TILE_SOLID) {
                return false;
            }
        }
    }
    return level_tile(level, sign->x, sign->y + 1) == TILE_SOLID;
}

/* The tail points up or down, toward `tip`. */
static void draw_balloon(const Bubble *bubble, Box panel, Vec2 tip, float opacity) {
    bool up = tip.y < panel.y;
    Vec2 root = {clamped(tip.x, panel.x + 12, panel.x + panel.w - 12),
                 up ? panel.y - 1 : panel.y + panel.h + 1};
    SDL_Color rim = colour_faded(COLOUR_CREAM, opacity * opacity);
    canvas_draw(bubble->canvas, bubble->tail, (Placement){root, {1, up ? -1 : 1}, 0, rim});
    canvas_fill_round(bubble->canvas, box_grown(panel, 1.5F), 8, rim);
    canvas_fill_round(bubble->canvas, panel, 6.5F, colour_faded(RGB_COLOUR(0x6B4560), opacity));
}

static void draw_words(const Bubble *bubble, const Entity *sign, const char *words,
                       Viewpoint viewpoint, float open) {
    TextStyle style = balanced_style(bubble->font, words);
    style.colour = colour_faded(style.colour, open);
    Vec2 text = text_block_size(bubble->font, words, style);
    Vec2 screen = canvas_size(bubble->canvas);
    Vec2 foot = on_screen_from(viewpoint, screen, cell_foot(sign->x, sign->y));

    Box panel = {0, 0, text.x + 2 * padding.x, text.y + 2 * padding.y};
    panel.x = clamped(foot.x - panel.w / 2, margin, screen.x - panel.w - margin);
    /* In the air it may cover a platform, so it lies on the soil where it can. */
    if (has_soil_under(bubble->level, sign) && panel.h <= (SOIL_BOTTOM - 1) * TILE_UNITS) {
        panel.y = foot.y + depth_in_soil * viewpoint.zoom + tail_length * open;
        panel.y = fminf(panel.y, screen.y - panel.h - margin);
    } else {
        panel.y = foot.y - height_in_air * viewpoint.zoom - tail_length * open - panel.h;
        panel.y = fmaxf(panel.y, hud_height);
    }
    draw_balloon(bubble, panel, foot, open);
    text_draw_block(bubble->font, words, (Vec2){panel.x + panel.w / 2, panel.y + padding.y}, style);
}

void bubble_draw(const Bubble *bubble, const Entity *sign, Viewpoint viewpoint, float open) {
    char *words = sign_text_with_keys(sign->text, &bubble->keys);
    draw_words(bubble, sign, words ? words : sign->text, viewpoint, open);
    SDL_free(words);
}
