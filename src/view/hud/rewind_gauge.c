/* While time runs backward: a gauge of the past that is left. */
#include "view/hud/state.h"

#define GAUGE_WIDTH 96.0F

static void draw_spent(const Hud *hud, float risen) {
    const char *text = hud->gauge.at_start ? "Back at the start" : "No more to rewind";
    float width = text_width(hud->painter.font, text, 8);
    Box pill = hud_draw_bottom_pill(hud, width + 46, risen);
    Vec2 at = {pill.x + 17, box_centre(pill).y};
    paint_missing_icon(&hud->painter, ICON_REWIND, at, 1);
    text_draw(hud->painter.font, text, (Vec2){at.x + 16, at.y},
              (TextStyle){8, COLOUR_CREAM, ALIGN_LEFT, 0});
}

void hud_draw_rewind_gauge(const Hud *hud) {
    const RewindGauge *gauge = &hud->gauge;
    float risen = ease_spring(gauge->presence);
    if (gauge->left == 0) {
        draw_spent(hud, risen);
        return;
    }
    Box pill = hud_draw_bottom_pill(hud, GAUGE_WIDTH + 78, risen);
    float middle = box_centre(pill).y;
    Box track = {pill.x + 32, middle - 4, GAUGE_WIDTH, 8};
    Box filled = box_grown(track, -1);
    filled.w = filled.h + (filled.w - filled.h) * (float)gauge->left / (float)gauge->full;
    paint_icon(&hud->painter, ICON_REWIND, (Vec2){pill.x + 17, middle}, 1);
    canvas_fill_round(hud->painter.canvas, track, 4, COLOUR_INK);
    canvas_fill_round(hud->painter.canvas, filled, 3, COLOUR_CORN);
    text_draw(hud->painter.font, caption_time(gauge->left).text,
              (Vec2){track.x + track.w + 7, middle}, (TextStyle){8, COLOUR_CREAM, ALIGN_LEFT, 0});
}
