#include "app/screens/level_card.h"
#include "app/screens/card_picture.h"
#include <math.h>

#define PICTURE_HEIGHT 54.0F
#define ICON_ROOM 12.0F
#define SMALL_TEXT 6.5F

typedef struct {
    Icon icon;
    Caption figure;
    bool full;
} Best;

/* Spaced evenly along the strip, and shrunk together if the figures are long. */
static void draw_best_row(const Painter *painter, const Best *bests, int count, Box strip) {
    float natural = 0;
    for (int i = 0; i < count; i++) {
        natural += ICON_ROOM + text_width(painter->font, bests[i].figure.text, SMALL_TEXT);
    }
    float scale = fminf((strip.w - 2.5F * (float)(count + 1)) / natural, 1);
    float gap = (strip.w - natural * scale) / (float)(count + 1);
    Vec2 at = {strip.x + gap, box_centre(strip).y};
    for (int i = 0; i < count; i++) {
        TextStyle style = {SMALL_TEXT * scale, bests[i].full ? COLOUR_CORN : COLOUR_CREAM,
                           ALIGN_LEFT, 0};
        paint_icon(painter, bests[i].icon, (Vec2){at.x + 5 * scale, at.y}, 0.68F * scale);
        at.x += ICON_ROOM * scale;
        text_draw(painter->font, bests[i].figure.text, at, style);
        at.x += text_width(painter->font, bests[i].figure.text, style.size) + gap;
    }
}

static Best best_count(Icon icon, int32_t count, int32_t total) {
    return (Best){icon, caption_count(count, total), count == total};
}

static void draw_bests(const Painter *painter, const Course *course, Box strip) {
    canvas_fill_round(painter->canvas, strip, 6, colour_faded(COLOUR_INK, 0.55F));
    if (!course->won) {
        text_draw(painter->font, "Not home yet", box_centre(strip),
                  (TextStyle){SMALL_TEXT, COLOUR_MIST, ALIGN_CENTRE, 0});
        return;
    }
    Score best = course->best;
    Score full = course->full;
    Best bests[4] = {best_count(ICON_HEN, best.hens, full.hens)};
    int count = 1;
    if (full.owlets > 0) {
        bests[count++] = best_count(ICON_OWLET, best.owlets, full.owlets);
    }
    if (full.corn > 0) {
        bests[count++] = best_count(ICON_CORN, best.corn, full.corn);
    }
    bests[count++] = (Best){ICON_CLOCK, caption_time(best.ticks), score_beats_par(best, full)};
    draw_best_row(painter, bests, count, strip);
}

void level_card_draw(const Painter *painter, LevelCard card, float seconds) {
    const Course *course = card.course;
    Box box = card.box;
    if (card.glow > 0.05F) {
        canvas_fill_round(painter->canvas, box_grown(box, 1 + 3 * card.glow), 12, COLOUR_CREAM);
    }
    paint_slab(painter, box, colour_mix(COLOUR_WOOD, COLOUR_GRASS, card.glow));
    card_picture_draw(painter, card, (Box){box.x + 7, box.y + 8, box.w - 14, PICTURE_HEIGHT},
                      seconds);

    Box badge = {box.x - 3, box.y - 3, text_width(painter->font, course->number, 8) + 12, 20};
    paint_slab(painter, badge, COLOUR_BARN);
    text_draw(painter->font, course->number, (Vec2){box_centre(badge).x, badge.y + 8.5F},
              (TextStyle){8, COLOUR_CREAM, ALIGN_CENTRE, 0});

    char goal[48];
    int32_t hens = course->level->goal_hens;
    SDL_snprintf(goal, sizeof goal, "Bring %d %s home", hens, hens == 1 ? "hen" : "hens");
    text_draw(painter->font, course->name, (Vec2){box_centre(box).x, box.y + 73},
              (TextStyle){9.5F, COLOUR_CREAM, ALIGN_CENTRE, box.w - 14});
    text_draw(painter->font, goal, (Vec2){box_centre(box).x, box.y + 89},
              (TextStyle){SMALL_TEXT, COLOUR_FIREFLY, ALIGN_CENTRE, 0});
    draw_bests(painter, course, (Box){box.x + 4, box.y + 98, box.w - 8, 17});
}
