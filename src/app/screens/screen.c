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
    [ORIGIN_GAME] = {"Map", &map_screen, NULL},
    [ORIGIN_SHELF] = {"My levels", &title_screen, &own_levels_screen},
    [ORIGIN_EDITOR] = {"Editor", &editor_screen, NULL},
    [ORIGIN_SET_UP] = {"Set-up", &title_screen, &set_up_screen},
    [ORIGIN_STAMPEDE] = {"Title", &title_screen, NULL},
};

static Origin origin_of(const Screen *screen) {
    const Course *course = screen->course;
    if (course && course == &screen->game->named && course->level->mode == MODE_BRAWL) {
        return ORIGIN_SET_UP;
    }
    return course ? course->origin : ORIGIN_GAME;
}

const char *way_back(const Screen *screen) {
    return origins[origin_of(screen)].label;
}

static void leave_for(Screen *screen, const ScreenKind *bottom, const ScreenKind *top) {
    if (bottom != &editor_screen && !game_read_campaign(screen->game)) {
        game_stop(screen->game, EXIT_BAD_FILE);
        return;
    }
    screens_fade_to(&screen->game->screens, (Place){bottom, top, screen->course});
}

void choose_level_select(Screen *screen) {
    Origin origin = origin_of(screen);
    if (origin == ORIGIN_SET_UP && !game_open_lobby(screen->game)) {
        game_fail(screen->game);
    } else if (origin == ORIGIN_SET_UP && screen->game->lobby.arena_count == 0) {
        choose_title(screen);
    } else {
        leave_for(screen, origins[origin].bottom, origins[origin].top);
    }
}

void choose_title(Screen *screen) {
    leave_for(screen, &title_screen, NULL);
}

void choose_settings(Screen *screen) {
    screens_push(&screen->game->screens, &settings_screen, screen->course);
}

void choose_quit(Screen *screen) {
    game_quit(screen->game);
}

bool offer_quit(Screen *screen) {
    return screen->game->in_page || menu_add(&screen->menu, "Quit", choose_quit);
}

bool screen_hears_skip(const Screen *screen, const SDL_Event *event) {
    Controls pressed = screen->game->controller.heard.pressed;
    return screen->menu.count == 0 &&
           (pressed & (CONTROL_CONFIRM | CONTROL_BACK) || event->type == SDL_MOUSEBUTTONDOWN);
}

/* Returns where the prompt to its left must end. */
static float draw_footer_prompt(const Game *game, Controls control, const char *action, float end) {
    KeyCap key = game_menu_key_cap(game, control);
    Vec2 left = {end - prompt_width(&game->painter, key, action),
                 canvas_size(game->painter.canvas).y - 14};
    paint_prompt(&game->painter, key, action, left);
    return left.x - 12;
}

void screen_draw_footer(const Screen *screen) {
    /* Fingers tap the entries themselves, and have a button to go back with. */
    if (screen->game->controller.habit.by_finger) {
        return;
    }
    float end = canvas_size(screen->game->painter.canvas).x - 10;
    if (screen->kind->back) {
        end = draw_footer_prompt(screen->game, CONTROL_BACK, "Back", end);
    }
    draw_footer_prompt(screen->game, CONTROL_CONFIRM, "Choose", end);
}

void screen_draw_prompt(const Screen *screen, Controls control, const char *action) {
    draw_footer_prompt(screen->game, control, action,
                       canvas_size(screen->game->painter.canvas).x - 10);
}

Box screen_panel_box(const Screen *screen, Vec2 canvas, Vec2 size, float blend) {
    float unsettled = 1 - ease_spring(screen_seconds(screen, blend) / 0.25F);
    return box_around((Vec2){canvas.x / 2, canvas.y / 2 - 10 * unsettled}, size.x, size.y);
}
