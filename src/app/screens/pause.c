/* The menu over a paused level, beside a list of the controls. */
#include "app/game.h"

#define PANEL_WIDTH 420.0F
#define PANEL_HEIGHT 244.0F
#define ROW_PITCH 32.0F

static void choose_retry(Screen *screen) {
    hive_controller_retry(&screen->game->controller);
    choose_back(screen);
}

static bool pause_open(Screen *screen) {
    Menu *menu = &screen->menu;
    bool live = !hive_controller_is_replaying(&screen->game->controller);
    audio_duck_music(screen->game->audio, true);
    return menu_add(menu, "Resume", choose_back) &&
           (!live || menu_add(menu, "Retry from checkpoint", choose_retry)) &&
           menu_add(menu, "Restart", choose_restart) &&
           menu_add(menu, "Full screen", choose_full_screen) &&
           menu_add(menu, "Level select", choose_level_select) &&
           menu_add(menu, "Quit", choose_quit);
}

static void pause_close(Screen *screen) {
    audio_duck_music(screen->game->audio, false);
}

static Box panel_box(const Screen *screen, Vec2 canvas, float blend) {
    float unsettled = 1 - ease_spring(screen_seconds(screen, blend) / 0.25F);
    return box_around((Vec2){canvas.x / 2, canvas.y / 2 + 2 - 10 * unsettled}, PANEL_WIDTH,
                      PANEL_HEIGHT);
}

static void pause_lay_out(Screen *screen, Vec2 canvas, float blend) {
    Box panel = panel_box(screen, canvas, blend);
    menu_lay_out(&screen->menu, (Box){panel.x + 22, panel.y + 34, 184, 25}, (Vec2){0, ROW_PITCH});
}

static void draw_controls(const Game *game, Box box) {
    static const struct {
        Controls first, second;
        const char *action;
    } rows[] = {
        {BUTTON_LEFT, BUTTON_RIGHT, "Run"}, {BUTTON_UP, BUTTON_DOWN, "Look"},
        {0, BUTTON_JUMP, "Jump"},           {BUTTON_DOWN, BUTTON_JUMP, "Drop through"},
        {0, BUTTON_TOWER, "Tower"},         {0, BUTTON_SWITCH, "Switch leader"},
        {0, BUTTON_RETRY, "Hold to retry"}, {0, CONTROL_PAUSE, "Pause"},
    };
    const Painter *painter = &game->painter;
    canvas_fill_round(painter->canvas, box, 8, colour_faded(COLOUR_INK, 0.6F));
    Vec2 at = {box.x + 80, box.y + 16};
    for (size_t i = 0; i < SDL_arraysize(rows); i++) {
        KeyCap key = game_key_cap(game, rows[i].second);
        float left = at.x - prompt_width(painter, key, "");
        paint_prompt(painter, key, rows[i].action, (Vec2){left, at.y});
        if (rows[i].first) {
            key = game_key_cap(game, rows[i].first);
            paint_prompt(painter, key, "", (Vec2){left - prompt_width(painter, key, ""), at.y});
        }
        at.y += 22;
    }
}

static void pause_draw(Screen *screen, float blend) {
    const Painter *painter = &screen->game->painter;
    float seconds = screen_seconds(screen, blend);
    Box panel = panel_box(screen, canvas_size(painter->canvas), blend);
    paint_shade(painter, SDL_min(seconds * 4, 0.4F));
    paint_panel(painter, panel, "Paused");
    draw_controls(screen->game, (Box){panel.x + 222, panel.y + 33, 178, 187});
    menu_draw(&screen->menu, painter, seconds);
    screen_draw_footer(screen);
}

const ScreenKind pause_screen = {
    .name = "pause",
    .size = sizeof(Screen),
    .open = pause_open,
    .close = pause_close,
    .back = choose_back,
    .pause = choose_back,
    .lay_out = pause_lay_out,
    .draw = pause_draw,
};
