#include "app/game.h"

void choose_back(Screen *screen) {
    screens_pop(&screen->game->screens);
}

void choose_restart(Screen *screen) {
    screens_fade_to(&screen->game->screens, (Place){&play_screen, NULL, screen->course});
}

void choose_level_select(Screen *screen) {
    if (!game_read_campaign(screen->game)) {
        game_stop(screen->game, EXIT_BAD_FILE);
        return;
    }
    screens_fade_to(&screen->game->screens,
                    (Place){&title_screen, &level_select_screen, screen->course});
}

void choose_full_screen(Screen *screen) {
    window_toggle_full_screen(&screen->game->window);
}

void choose_quit(Screen *screen) {
    screen->game->running = false;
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
