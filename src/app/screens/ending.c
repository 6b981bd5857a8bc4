/* A closing word after the last level, with the totals of the best runs. */
#include "app/game.h"

static bool ending_open(Screen *screen) {
    return menu_add(&screen->menu, "Level select", choose_level_select) &&
           menu_add(&screen->menu, "Title", choose_back);
}

static Box panel_box(Vec2 canvas) {
    return box_around((Vec2){canvas.x / 2, canvas.y / 2 - 62}, 380, 128);
}

static void ending_lay_out(Screen *screen, Vec2 canvas, float blend) {
    (void)blend;
    Box first = box_around((Vec2){canvas.x / 2 - 66, canvas.y / 2 + 128}, 122, 26);
    menu_lay_out(&screen->menu, first, (Vec2){132, 0});
}

static Score sum(Score a, Score b) {
    return (Score){.hens = a.hens + b.hens, .owlets = a.owlets + b.owlets, .corn = a.corn + b.corn};
}

static void draw_total(const Painter *painter, Icon icon, Caption figure, Vec2 centre) {
    Box pill = box_around(centre, 106, 25);
    paint_pill(painter, pill);
    paint_icon(painter, icon, (Vec2){pill.x + 16, centre.y}, 1.15F);
    text_draw(painter->font, figure.text, (Vec2){centre.x + 11, centre.y},
              (TextStyle){9, COLOUR_CORN, ALIGN_CENTRE, 70});
}

static void draw_words(const Painter *painter, const CourseList *campaign, Box panel) {
    Score found = {0};
    Score full = {0};
    for (int32_t i = 0; i < campaign->count; i++) {
        found = sum(found, campaign->items[i].best);
        full = sum(full, campaign->items[i].full);
    }
    bool everyone = found.hens == full.hens && found.owlets == full.owlets;
    Vec2 at = {box_centre(panel).x, panel.y + 28};
    text_draw_block(painter->font,
                    everyone ? "The coop is warm, and not one beak is missing.\n"
                               "Rest your wings, firefly. Thank you for playing!"
                             : "The coop is warm and the hens are tucked in, but a few\n"
                               "friends are still out there. Thank you for playing!",
                    at, (TextStyle){8.5F, COLOUR_CREAM, ALIGN_CENTRE, panel.w - 30});
    at.y = panel.y + panel.h - 34;
    draw_total(painter, ICON_HEN, caption_count(found.hens, full.hens), (Vec2){at.x - 114, at.y});
    draw_total(painter, ICON_OWLET, caption_count(found.owlets, full.owlets), at);
    draw_total(painter, ICON_CORN, caption_count(found.corn, full.corn), (Vec2){at.x + 114, at.y});
}

static void ending_draw(Screen *screen, float blend) {
    const Painter *painter = &screen->game->painter;
    float seconds = screen_seconds(screen, blend);
    Box panel = panel_box(canvas_size(painter->canvas));
    paint_panel(painter, panel, "Home to roost");
    for (int i = 0; i < 3; i++) {
        float inward = 26 + 24 * (float)i;
        paint_hen(painter, hen_pose_asleep(i, seconds), (Vec2){panel.x + inward, panel.y}, 1.3F);
        paint_hen(painter, hen_pose_asleep(i + 3, seconds),
                  (Vec2){panel.x + panel.w - inward, panel.y}, -1.3F);
    }
    draw_words(painter, &screen->game->campaign, panel);
    menu_draw(&screen->menu, painter, seconds);
    screen_draw_footer(screen);
}

const ScreenKind ending_screen = {
    .name = "ending",
    .size = sizeof(Screen),
    .open = ending_open,
    .back = choose_back,
    .lay_out = ending_lay_out,
    .draw = ending_draw,
};
