/* The question before the editor is left with unsaved work. */
#include "app/editor/editor.h"
#include "app/game.h"

static void choose_discard(Screen *screen) {
    editor_finish(screen->game->editor);
}

/* A save that fails goes back to the editor, which shows why. */
static void choose_save(Screen *screen) {
    if (editor_save(screen->game->editor)) {
        editor_finish(screen->game->editor);
    } else {
        choose_back(screen);
    }
}

static bool unsaved_open(Screen *screen) {
    return menu_add(&screen->menu, "Save", choose_save) &&
           menu_add(&screen->menu, "Discard", choose_discard) &&
           menu_add(&screen->menu, "Keep editing", choose_back);
}

#define QUESTION_SIZE ((Vec2){424, 112})

static void unsaved_lay_out(Screen *screen, Vec2 canvas, float blend) {
    Box panel = screen_panel_box(screen, canvas, QUESTION_SIZE, blend);
    menu_lay_out_row(&screen->menu, (Vec2){canvas.x / 2, panel.y + panel.h - 35});
}

static void unsaved_draw(Screen *screen, float blend) {
    const Painter *painter = &screen->game->painter;
    float seconds = screen_seconds(screen, blend);
    Box panel = screen_panel_box(screen, canvas_size(painter->canvas), QUESTION_SIZE, blend);
    char question[320];
    SDL_snprintf(question, sizeof question, "Save your changes to %s?",
                 editor_file_name(screen->game->editor));
    paint_shade(painter, SDL_min(seconds * 4, 0.55F));
    paint_panel(painter, panel, "Unsaved work");
    text_draw(painter->font, question, (Vec2){box_centre(panel).x, panel.y + 40},
              (TextStyle){9, COLOUR_CREAM, ALIGN_CENTRE, panel.w - 36});
    menu_draw(&screen->menu, painter, seconds);
}

const ScreenKind unsaved_screen = {
    .name = "unsaved",
    .size = sizeof(Screen),
    .open = unsaved_open,
    .back = choose_back,
    .lay_out = unsaved_lay_out,
    .draw = unsaved_draw,
};
