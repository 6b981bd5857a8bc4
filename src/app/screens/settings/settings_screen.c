/* The frame and the tabs of the settings. */
#include "app/screens/settings/page.h"

#define PANEL_SIZE ((Vec2){616, 306})
#define MARGIN 16.0F
#define TAB_GAP 8.0F

static const Page *page_of(const SettingsScreen *settings) {
    return settings->page == TAB_CONTROLS ? &controls_page : &options_page;
}

static Box panel_box(const Screen *screen, float blend) {
    Vec2 canvas = canvas_size(screen->game->painter.canvas);
    return box_moved(screen_panel_box(screen, canvas, PANEL_SIZE, blend), 0, -6);
}

static Box page_box(Box panel) {
    return (Box){panel.x + MARGIN, panel.y + 57, panel.w - 2 * MARGIN, panel.h - 73};
}

static void settings_lay_out(Screen *screen, Vec2 canvas, float blend) {
    (void)canvas;
    SettingsScreen *settings = (SettingsScreen *)screen;
    Box panel = panel_box(screen, blend);
    float pitch = (panel.w - 2 * MARGIN + TAB_GAP) / TAB_COUNT;
    menu_lay_out(&screen->menu, (Box){panel.x + MARGIN, panel.y + 23, pitch - TAB_GAP, 24},
                 (Vec2){pitch, 0});
    page_of(settings)->lay_out(settings, page_box(panel));
}

static void choose_tab(Screen *screen) {
    SettingsScreen *settings = (SettingsScreen *)screen;
    settings->page = (Tab)screen->menu.selected;
    screen->menu.count = TAB_COUNT;
    if (page_of(settings)->add_entries(settings)) {
        settings_lay_out(screen, (Vec2){0, 0}, 0);
    } else {
        game_fail(screen->game);
    }
}

static bool settings_open(Screen *screen) {
    Menu *menu = &screen->menu;
    return menu_add(menu, "General", choose_tab) && menu_add(menu, "Assists", choose_tab) &&
           menu_add(menu, "Controls", choose_tab) && menu_add(menu, "Back", choose_back) &&
           options_page.add_entries((SettingsScreen *)screen);
}

/* Along the tabs each opens as it is reached, and any way back to them leads to the open one. */
static void move(SettingsScreen *settings, Controls direction) {
    Menu *menu = &settings->screen.menu;
    if (menu->selected < TAB_COUNT && direction & (BUTTON_LEFT | BUTTON_RIGHT)) {
        menu->selected =
            (menu->selected + (direction & BUTTON_LEFT ? TAB_COUNT - 1 : 1)) % TAB_COUNT;
        if (menu->selected != TAB_BACK) {
            choose_tab(&settings->screen);
        }
    } else if (menu->selected < TAB_COUNT) {
        menu->selected = direction & BUTTON_DOWN ? TAB_COUNT : menu->count - 1;
    } else {
        menu_move(menu, direction);
        menu->selected = menu->selected < TAB_COUNT ? (int)settings->page : menu->selected;
    }
    audio_play_cue(settings->screen.game->audio, CUE_MOVE);
    screens_narrate(&settings->screen.game->screens);
}

static bool settings_hear(Screen *screen, const SDL_Event *event) {
    SettingsScreen *settings = (SettingsScreen *)screen;
    Controls pressed = screen->game->controller.heard.pressed;
    if (page_of(settings)->hear(settings, event)) {
        return true;
    }
    bool turns_a_dial = pressed & (BUTTON_LEFT | BUTTON_RIGHT) &&
                        screen->menu.entries[screen->menu.selected].adjust;
    if (!(pressed & CONTROL_DIRECTIONS) || turns_a_dial) {
        return false;
    }
    move(settings, pressed);
    return true;
}

static void settings_interrupt(Screen *screen) {
    SettingsScreen *settings = (SettingsScreen *)screen;
    settings->listening = settings->dragging = false;
}

static void draw_tabs(const SettingsScreen *settings, float seconds) {
    const Painter *painter = &settings->screen.game->painter;
    const Menu *menu = &settings->screen.menu;
    for (Tab tab = 0; tab < TAB_COUNT; tab++) {
        menu_draw_button(&menu->entries[tab], painter,
                         tab == settings->page ? COLOUR_BARN : COLOUR_WOOD);
    }
    Box open = menu->entries[settings->page].box;
    canvas_fill_round(painter->canvas, (Box){open.x + 10, open.y + open.h + 3.5F, open.w - 20, 3},
                      1.5F, COLOUR_CORN);
    if (menu->selected < TAB_COUNT) {
        menu_draw_hen(&menu->entries[menu->selected], painter, seconds);
    }
}

static void settings_draw(Screen *screen, float blend) {
    const SettingsScreen *settings = (SettingsScreen *)screen;
    const Painter *painter = &screen->game->painter;
    float seconds = screen_seconds(screen, blend);
    Box panel = panel_box(screen, blend);
    paint_shade(painter, 0.4F);
    paint_panel(painter, panel, "Settings");
    draw_tabs(settings, seconds);
    page_of(settings)->draw(settings, page_box(panel), seconds);
    if (settings->listening) {
        screen_draw_prompt(screen, CONTROL_PAUSE, "Cancel");
    } else {
        screen_draw_footer(screen);
    }
}

const ScreenKind settings_screen = {
    .name = "settings",
    .size = sizeof(SettingsScreen),
    .open = settings_open,
    .back = choose_back,
    .interrupt = settings_interrupt,
    .hear = settings_hear,
    .lay_out = settings_lay_out,
    .draw = settings_draw,
};
