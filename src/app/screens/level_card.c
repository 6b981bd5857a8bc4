#include "app/screens/level_card.h"
#include <math.h>

#define PICTURE_HEIGHT 54.0F
#define ICON_ROOM 12.0F
#define SMALL_TEXT 6.5F

enum { MAX_PICTURED_HENS = 9 };

/* Asleep until the level is won, and running for the coop while the card is selected. */
static HenPose pose_for(LevelCard card, int32_t hen, float seconds) {
    int32_t number = hen + 3 * card.place;
    HenPose pose = card.glow > 0.5F   ? hen_pose_running(number, seconds)
                   : card.course->won ? hen_pose_idle(number, seconds)
                                      : hen_pose_asleep(number, seconds);
    pose.leader = hen == 0;
    return pose;
}

static void draw_flock(const Painter *painter, LevelCard card, Vec2 front, float seconds) {
    float doublings = log2f((float)card.course->full.hens);
    int32_t hens = SDL_clamp((int32_t)(doublings * 1.1F), 1, MAX_PICTURED_HENS);
    for (int32_t hen = hens - 1; hen >= 0; hen--) {
        float leap = 9 * fmaxf(3 * sinf(seconds * 3 - 0.4F * (float)hen) - 2, 0) * card.glow;
        HenPose pose = pose_for(card, hen, seconds);
        pose.wings = fminf(leap / 3, 1);
        pose.flap = seconds * 30;
        paint_hen(painter, pose, (Vec2){front.x - 13 * (float)hen, front.y - leap}, 0.9F);
    }
}

static void draw_picture(const Painter *painter, LevelCard card, Box frame, float seconds) {
    static const SDL_Color skies[CARDS_ON_A_PAGE] = {RGB_INIT(0xF7B6BC), RGB_INIT(0xFFC9A8),
                                                     RGB_INIT(0xFFE0A0), RGB_INIT(0xC4E6DC),
                                                     RGB_INIT(0xAED8F0), RGB_INIT(0x92C2F0)};
    Canvas *canvas = painter->canvas;
    float morning = (float)card.place / (CARDS_ON_A_PAGE - 1);
    Vec2 foot = {box_centre(frame).x, frame.y + frame.h};
    Vec2 sun = {frame.x + 52 + 70 * morning, frame.y + 24 - 12 * morning};
    canvas_fill_round(canvas, box_grown(frame, 1), 6, COLOUR_INK);
    canvas_fill_round(canvas, (Box){frame.x, frame.y, frame.w, frame.h - 4}, 5, skies[card.place]);
    canvas_fill_round(canvas, box_around(sun, 22, 22), 11, colour_faded(COLOUR_FIREFLY, 0.5F));
    canvas_fill_round(canvas, box_around(sun, 15, 15), 8, COLOUR_CREAM);
    Placement hills = placed_at(foot);
    hills.scale.x = card.place % 2 ? -1 : 1;
    canvas_draw(canvas, canvas_sprite(canvas, "icons/card_hills"), hills);
    canvas_draw(canvas, canvas_sprite(canvas, "things/coop"),
                (Placement){{frame.x + frame.w - 24, foot.y - 7}, {0.42F, 0.42F}, 0, COLOUR_WHITE});
    draw_flock(painter, card, (Vec2){frame.x + frame.w - 54, foot.y - 7}, seconds);
}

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
    draw_picture(painter, card, (Box){box.x + 7, box.y + 8, box.w - 14, PICTURE_HEIGHT}, seconds);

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
