/* Every achievement on one board, and beside it a plaque that tells of the selected one. */
#include "app/game.h"
#include "app/screens/rosette.h"
#include <math.h>

enum { COLUMNS = 8 };

#define CELL_WIDTH 48.0F
#define CELL_HEIGHT 57.0F
#define PANEL_HEIGHT 288.0F

/* There is nothing to do with one but read it. */
static void choose_nothing(Screen *screen) {
    (void)screen;
}

static bool achievements_open(Screen *screen) {
    bool added = true;
    for (int i = 0; i < ACHIEVEMENT_COUNT && added; i++) {
        added = menu_add(&screen->menu, achievement_info((Achievement)i)->name, choose_nothing);
    }
    return added;
}

static Box board_box(const Screen *screen, Vec2 canvas, float blend) {
    float unsettled = 1 - ease_spring(screen_seconds(screen, blend) / 0.35F);
    Vec2 centre = {canvas.x / 2 - 98, canvas.y / 2 - 2 + 30 * unsettled};
    return box_around(centre, COLUMNS * CELL_WIDTH + 32, PANEL_HEIGHT);
}

static void achievements_lay_out(Screen *screen, Vec2 canvas, float blend) {
    Box board = board_box(screen, canvas, blend);
    for (int i = 0; i < screen->menu.count; i++) {
        int row = i / COLUMNS;
        screen->menu.entries[i].box =
            (Box){board.x + 16 + CELL_WIDTH * (float)(i % COLUMNS),
                  board.y + 23 + CELL_HEIGHT * (float)row, CELL_WIDTH, CELL_HEIGHT};
    }
}

static void draw_bar(const Painter *painter, Box bar, int32_t part, int32_t whole) {
    canvas_fill_round(painter->canvas, box_grown(bar, 1), bar.h / 2 + 1, COLOUR_INK);
    if (part > 0) {
        bar.w = fmaxf(bar.w * (float)part / (float)whole, bar.h);
        canvas_fill_round(painter->canvas, bar, bar.h / 2, COLOUR_GRASS);
    }
}

static void draw_labelled_bar(const Painter *painter, Box bar, int32_t part, int32_t whole,
                              const char *label) {
    draw_bar(painter, bar, part, whole);
    text_draw(painter->font, label, box_centre(bar),
              (TextStyle){7, COLOUR_CREAM, ALIGN_CENTRE, bar.w - 10});
}

static void draw_cell(const Screen *screen, Achievement achievement, float seconds) {
    const Painter *painter = &screen->game->painter;
    const MenuEntry *entry = &screen->menu.entries[achievement];
    const AchievementInfo *info = achievement_info(achievement);
    AchievementState state = screen->game->achievements.states[achievement];
    Vec2 centre = {box_centre(entry->box).x, entry->box.y + 25};
    float dealt = ease_spring((seconds - 0.008F * (float)achievement) / 0.3F);
    if (entry->glow > 0.05F) {
        canvas_fill_round(painter->canvas, entry->box, 9, colour_faded(COLOUR_CREAM, entry->glow));
        canvas_fill_round(painter->canvas, box_grown(entry->box, -1.5F), 8,
                          colour_mix(COLOUR_PLUM, COLOUR_WOOD, entry->glow));
    }
    rosette_draw(painter, info->id, centre, dealt * (1 + 0.08F * entry->glow), state.earned);
    if (!state.earned && info->goal > 1) {
        draw_bar(painter, box_around((Vec2){centre.x, centre.y + 25}, 30, 3), state.progress,
                 info->goal);
    }
}

static Phrase progress_label(const AchievementInfo *info, AchievementState state) {
    Phrase label;
    if (state.earned || info->goal == 1) {
        SDL_strlcpy(label.text, state.earned ? "Earned" : "Not yet", sizeof label.text);
    } else if (info->in_percent) {
        SDL_snprintf(label.text, sizeof label.text, "%d%%", state.progress);
    } else {
        SDL_snprintf(label.text, sizeof label.text, "%s of %s", grouped(state.progress).text,
                     grouped(info->goal).text);
    }
    return label;
}

static void draw_plaque(const Screen *screen, Box box, float seconds) {
    const Painter *painter = &screen->game->painter;
    int selected = screen->menu.selected;
    const AchievementInfo *info = achievement_info((Achievement)selected);
    AchievementState state = screen->game->achievements.states[selected];
    float middle = box_centre(box).x;
    float bob = state.earned ? 2 * sinf(seconds * 2.5F) : 0;
    paint_panel(painter, box, NULL);
    rosette_draw(painter, info->id, (Vec2){middle, box.y + 76 + bob},
                 2 + 0.4F * screen->menu.entries[selected].glow, state.earned);
    text_draw(painter->font, info->name, (Vec2){middle, box.y + 150},
              (TextStyle){9.5F, COLOUR_CORN, ALIGN_CENTRE, box.w - 22});
    text_draw_block(painter->font, info->line, (Vec2){middle, box.y + 167},
                    (TextStyle){7.5F, COLOUR_CREAM, ALIGN_CENTRE, box.w - 34});
    draw_labelled_bar(painter, (Box){box.x + 20, box.y + box.h - 32, box.w - 40, 14},
                      state.progress, info->goal, progress_label(info, state).text);
}

static void achievements_draw(Screen *screen, float blend) {
    const Painter *painter = &screen->game->painter;
    float seconds = screen_seconds(screen, blend);
    Box board = board_box(screen, canvas_size(painter->canvas), blend);
    paint_shade(painter, fminf(seconds * 3, 0.45F));
    paint_panel(painter, board, "Achievements");
    for (int i = 0; i < ACHIEVEMENT_COUNT; i++) {
        draw_cell(screen, (Achievement)i, seconds);
    }
    int32_t earned = achievements_earned(&screen->game->achievements);
    char tally[32];
    SDL_snprintf(tally, sizeof tally, "%d of %d earned", earned, ACHIEVEMENT_COUNT);
    draw_labelled_bar(painter, (Box){board.x + 20, board.y + board.h - 32, board.w - 40, 14},
                      earned, ACHIEVEMENT_COUNT, tally);
    draw_plaque(screen, (Box){board.x + board.w + 8, board.y, 188, board.h}, seconds);
    screen_draw_prompt(screen, CONTROL_BACK, "Back");
}

const ScreenKind achievements_screen = {
    .name = "achievements",
    .size = sizeof(Screen),
    .open = achievements_open,
    .back = choose_back,
    .lay_out = achievements_lay_out,
    .draw = achievements_draw,
};
