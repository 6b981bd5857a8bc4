/* One frame of the game: events, ticks, picture, wait. */
#include "app/game.h"
#include "app/screens/toast_picture.h"

static void interrupt(Game *game) {
    hive_controller_release_all(&game->controller);
    screens_interrupt(&game->screens);
}

static void point(Game *game, int x, int y, bool clicked) {
    Vec2 pointer = window_pointer(&game->window, x, y, canvas_size(game->painter.canvas));
    screens_point(&game->screens, pointer, clicked);
}

static void hear_click(Game *game, const SDL_MouseButtonEvent *click) {
    if (click->button == SDL_BUTTON_LEFT) {
        point(game, click->x, click->y, true);
    } else if (click->button == SDL_BUTTON_RIGHT) {
        screens_press(&game->screens, CONTROL_BACK | CONTROL_PAUSE);
    }
}

static void hear_window(Game *game, const SDL_WindowEvent *event) {
    switch (event->event) {
    case SDL_WINDOWEVENT_FOCUS_LOST:
        narrate(&game->narrator, TOPIC_FOCUS, "lost");
        interrupt(game);
        break;
    case SDL_WINDOWEVENT_DISPLAY_CHANGED:
        game->frame_rate = window_frame_rate(&game->window);
        break;
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        narrate(&game->narrator, TOPIC_FOCUS, "gained");
        /* A window that is out of sight may have been slowed on purpose. */
        coarse_picture_reset(&game->coarse_picture);
        break;
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        coarse_picture_reset(&game->coarse_picture);
        break;
    default:
        break;
    }
}

static void hear(Game *game, const SDL_Event *event) {
    Controls pressed = hive_controller_handle(&game->controller, event);
    overlay_hear(game, event);
    if (pressed & CONTROL_FULL_SCREEN) {
        game->settings.full_screen = !game->settings.full_screen;
        game_settings_changed(game);
    } else if (screens_hear(&game->screens, event)) {
        return;
    } else if (pressed) {
        screens_press(&game->screens, pressed);
    }
    switch (event->type) {
    case SDL_QUIT:
        game_quit(game);
        break;
    case SDL_WINDOWEVENT:
        hear_window(game, &event->window);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        if (hive_controller_lost_a_pad(&game->controller)) {
            interrupt(game);
        }
        break;
    case SDL_MOUSEMOTION:
        point(game, event->motion.x, event->motion.y, false);
        break;
    case SDL_MOUSEBUTTONDOWN:
        hear_click(game, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        screens_scroll(&game->screens, -event->wheel.y);
        break;
    case SDL_RENDER_DEVICE_RESET:
        canvas_forget_textures(game->painter.canvas);
        coarse_picture_reset(&game->coarse_picture);
        break;
    default:
        break;
    }
}

static void narrate_window(Game *game) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(game->window.handle, &width, &height);
    narrate(&game->narrator, TOPIC_WINDOW, "%dx%d %s", width, height,
            window_is_full_screen(&game->window) ? "full-screen" : "windowed");
}

/* A menu is worth more sharp than smooth, so only the pace of play is judged. */
static void choose_sharpness(Game *game, int ticks) {
    if (game->screens.items[0]->kind != &play_screen) {
        coarse_picture_reset(&game->coarse_picture);
    } else if (game->screens.count == 1) {
        coarse_picture_judge(&game->coarse_picture, game->window.renderer, ticks);
    }
}

static void draw(Game *game) {
    Canvas *canvas = game->painter.canvas;
    coarse_picture_begin(&game->coarse_picture, game->window.renderer);
    canvas_begin_frame(canvas);
    screens_draw(&game->screens, pacer_blend(&game->pacer));
    touch_screen_draw(game);
    toasts_draw(&game->toasts, &game->painter, touch_screen_right_margin(game));
    overlay_draw(game);
    if (canvas_end_frame(canvas)) {
        coarse_picture_end(&game->coarse_picture, game->window.renderer);
        overlay_note_drawn(game);
        SDL_RenderPresent(game->window.renderer);
        narrate_window(game);
    } else {
        game_fail(game);
    }
}

int game_advance(Game *game) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        touch_screen_translate(game, &event);
        screens_hurry(&game->screens, &event);
        hear(game, &event);
    }
    int64_t frame_before = game->pacer.last_frame;
    game_tend_settings(game);
    /* Menus keep their pace. */
    bool playing = game->running && screens_top(&game->screens)->kind == &play_screen;
    game->pacer.speed = playing ? game->settings.game_speed : FULL_SPEED;
    int ticks = pacer_take_ticks(&game->pacer);
    for (int i = 0; i < ticks && game->running; i++) {
        screens_tick(&game->screens);
    }
    if (game->running) {
        overlay_note_ticks(game, ticks);
        game_upkeep(game, game->pacer.last_frame - frame_before);
    }
    return ticks;
}

void game_step(Game *game) {
    int ticks = game_advance(game);
    if (game->running) {
        choose_sharpness(game, ticks);
        draw(game);
    }
}

void game_frame(Game *game) {
    game_step(game);
    if (game->running) {
        pacer_wait(&game->pacer, game->frame_rate);
    }
}
