/* Over the title: the rules of a Stampede in three lines, and the best score. */
#include "app/game.h"
#include "app/stampede/dashboard.h"
#include "pecking/formats/words.h"

#define PANEL_SIZE ((Vec2){430, 232})

/* The best without assists, if there is one. */
static BestRun best_run(const Screen *screen) {
    const StampedeFile *file = &screen->game->drive.bests.file;
    return file->best.score > 0 ? file->best : file->best_assisted;
}

static void choose_best_seed(Screen *screen) {
    Game *game = screen->game;
    screens_fade_to(&game->screens, drive_begin(&game->drive, best_run(screen).seed));
}

static bool stampede_open(Screen *screen) {
    Menu *menu = &screen->menu;
    return menu_add(menu, "New run", choose_new_stampede) &&
           (best_run(screen).score == 0 || menu_add(menu, "Best seed", choose_best_seed)) &&
           menu_add(menu, "Back", choose_back);
}

static void stampede_lay_out(Screen *screen, Vec2 canvas, float blend) {
    Box panel = screen_panel_box(screen, canvas, PANEL_SIZE, blend);
    menu_lay_out_row(&screen->menu, (Vec2){canvas.x / 2, panel.y + panel.h - 30});
}

static void draw_rules(const Painter *painter, Box panel) {
    static const struct {
        Icon icon;
        const char *text;
    } rules[] = {
        {ICON_HEN, "Each stage can double your flock. Bring 100,000 hens home."},
        {ICON_CLOCK, "Heaps and corn top up the clock. At zero, the run is over."},
        {ICON_STAR, "A point for each hen, and a bonus for getting home early."},
    };
    for (size_t i = 0; i < SDL_arraysize(rules); i++) {
        Vec2 at = {panel.x + 32, panel.y + 37 + 22 * (float)i};
        paint_icon(painter, rules[i].icon, at, 1);
        text_draw(painter->font, rules[i].text, (Vec2){at.x + 16, at.y},
                  (TextStyle){8, COLOUR_CREAM, ALIGN_LEFT, panel.w - 68});
    }
}

static void draw_bests(const Screen *screen, Box card, float seconds) {
    const Painter *painter = &screen->game->painter;
    const StampedeFile *file = &screen->game->drive.bests.file;
    Phrase line = {"No best score yet"};
    if (file->best.score > 0) {
        SDL_snprintf(line.text, sizeof line.text, "Best %s", grouped(file->best.score).text);
    }
    canvas_fill_round(painter->canvas, card, 9, colour_faded(COLOUR_INK, 0.5F));
    paint_icon(painter, ICON_CROWN, (Vec2){card.x + 20, card.y + 19}, 1.1F);
    text_draw(painter->font, line.text, (Vec2){card.x + 36, card.y + 19},
              (TextStyle){12, file->best.score > 0 ? COLOUR_CORN : COLOUR_MIST, ALIGN_LEFT, 0});
    if (file->best_assisted.score > 0) {
        SDL_snprintf(line.text, sizeof line.text, "%s with assists",
                     grouped(file->best_assisted.score).text);
        text_draw(painter->font, line.text, (Vec2){card.x + card.w - 14, card.y + 19},
                  (TextStyle){7.5F, COLOUR_MIST, ALIGN_RIGHT, 150});
    }
    road_draw(painter, (Box){card.x + 14, card.y + card.h - 20, card.w - 28, 8},
              SDL_max(best_run(screen).hens, 1), seconds);
}

static void stampede_draw(Screen *screen, float blend) {
    const Painter *painter = &screen->game->painter;
    float seconds = screen_seconds(screen, blend);
    Box panel = screen_panel_box(screen, canvas_size(painter->canvas), PANEL_SIZE, blend);
    paint_shade(painter, SDL_min(seconds * 4, 0.4F));
    paint_panel(painter, panel, "Stampede");
    draw_rules(painter, panel);
    draw_bests(screen, (Box){panel.x + 18, panel.y + 100, panel.w - 36, 76}, seconds);
    menu_draw(&screen->menu, painter, seconds);
    screen_draw_footer(screen);
}

const ScreenKind stampede_screen = {
    .name = "stampede",
    .size = sizeof(Screen),
    .open = stampede_open,
    .back = choose_back,
    .lay_out = stampede_lay_out,
    .draw = stampede_draw,
};
