#include "app/game.h"

void choose_back(Screen *screen) {
    screens_pop(&screen->game->screens);
}

void choose_restart(Screen *screen) {
    screens_fade_to(&screen->game->screens, (Place){&play_screen, NULL, screen->course});
}

static const struct {
    const char *label;
    const ScreenKind *bottom, *top;
} origins[] = {
    [ORIGIN_GAME] = {"Level select", &title_screen, &level_select_screen},
    [ORIGIN_SHELF] = {"My levels", &title_screen, &own_levels_screen},
    [ORIGIN_EDITOR] = {"Editor", &editor_screen, NULL},
};

static Origin origin_of(const Screen *screen) {
    return screen->course ? screen->course->origin : ORIGIN_GAME;
}

const char *way_back(const Screen *screen) {
    return origins[origin_of(screen)].label;
}

void choose_level_select(Screen *screen) {
    Origin origin = origin_of(screen);
    if (origin == ORIGIN_GAME && !game_read_campaign(screen->game)) {
        game_stop(screen->game, EXIT_BAD_FILE);
        return;
    }
    screens_fade_to(&screen->game->screens,
                    (Place){origins[origin].bottom, origins[origin].top, screen->course});
}

void choose_full_screen(Screen *screen) {
    window_toggle_full_screen(&screen->game->window);
}

void choose_quit(Screen *screen) {
    game_quit(screen->game);
}

/* Returns where the prompt to its left must end. */
static float draw_footer_prompt(const Game *game, Controls control, const char *action, float end) {
    KeyCap key = game_key_cap(game, control);
    Vec2 left = {end - prompt_width(&game->painter, key, action),
                 canvas_size(game->painter.canvas).y - 14};
    paint_prompt(&game->painter, key, action, left);
    return left.x - 12;
}

void screen_draw_footer(const Screen *screen) {
    float end = canvas_size(screen->game->painter.canvas).x - 10;
    if (screen->kind->back) {
        end = draw_footer_prompt(screen->game, CONTROL_BACK, "Back", end);
    }
    draw_footer_prompt(screen->game, CONTROL_CONFIRM, "Choose", end);
}
