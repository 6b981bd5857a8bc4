/* The menu over a paused level, beside a list of the controls. */
#include "app/game.h"
#include "app/screens/controls_list.h"
#include "app/screens/medal_facts.h"
#include "app/screens/party_controls.h"
#include "app/stampede/dashboard.h"
#include "pecking/sim/observe.h"

#define PANEL_SIZE ((Vec2){604, 244})
#define ROW_PITCH 32.0F

static void choose_retry(Screen *screen) {
    hive_controller_retry(&screen->game->controller);
    choose_back(screen);
}

static bool is_over_a_brawl(const Screen *screen) {
    return screen->course->level->mode == MODE_BRAWL;
}

static bool is_over_a_stampede(const Screen *screen) {
    return screen->course->origin == ORIGIN_STAMPEDE;
}

static bool pause_open(Screen *screen) {
    Menu *menu = &screen->menu;
    bool can_retry =
        !is_over_a_brawl(screen) && !hive_controller_is_replaying(&screen->game->controller);
    audio_duck_music(screen->game->audio, true);
    return menu_add(menu, "Resume", choose_back) &&
           (!can_retry || menu_add(menu, "Retry from checkpoint", choose_retry)) &&
           (is_over_a_stampede(screen) ? menu_add(menu, "Restart the run", choose_same_stampede)
                                       : menu_add(menu, "Restart", choose_restart)) &&
           menu_add(menu, "Settings", choose_settings) &&
           (is_over_a_stampede(screen) ? menu_add(menu, "End the run", choose_end_stampede)
                                       : menu_add(menu, way_back(screen), choose_level_select)) &&
           (!is_over_a_brawl(screen) || screen->course->origin == ORIGIN_EDITOR ||
            menu_add(menu, "Title", choose_title)) &&
           offer_quit(screen);
}

static void pause_close(Screen *screen) {
    audio_duck_music(screen->game->audio, false);
}

static Box panel_box(const Screen *screen, Vec2 canvas, float blend) {
    return box_moved(screen_panel_box(screen, canvas, PANEL_SIZE, blend), 0, 2);
}

static void pause_lay_out(Screen *screen, Vec2 canvas, float blend) {
    Box panel = panel_box(screen, canvas, blend);
    menu_lay_out(&screen->menu, (Box){panel.x + 22, panel.y + 34, 184, 25}, (Vec2){0, ROW_PITCH});
}

/* The medals held already, beside how this run stands. */
static void draw_medals(const Screen *screen, Box panel) {
    const Game *game = screen->game;
    const World *world = play_world(game->screens.items[0]);
    WorldInfo info = world_info(world);
    Score so_far = {info.members_count, info.owlets, info.corn, info.tick, 0};
    medal_row_draw(&game->painter, screen->course, &so_far,
                   progress_standing(&game->progress, screen->course).medals,
                   box_around((Vec2){box_centre(panel).x + 2, panel.y + panel.h + 18}, 440, 29));
}

static void pause_draw(Screen *screen, float blend) {
    if (screen->covered) {
        return;
    }
    const Painter *painter = &screen->game->painter;
    float seconds = screen_seconds(screen, blend);
    Box panel = panel_box(screen, canvas_size(painter->canvas), blend);
    paint_shade(painter, SDL_min(seconds * 4, 0.4F));
    paint_panel(painter, panel, "Paused");
    Box list = {panel.x + 222, panel.y + 33, 362, 187};
    if (is_over_a_brawl(screen)) {
        party_controls_draw(screen->game, list);
    } else {
        controls_list_draw(screen->game, screen->course->level, list);
    }
    if (is_over_a_stampede(screen)) {
        dashboard_draw(painter, &screen->game->drive, 0);
    } else if (!is_over_a_brawl(screen)) {
        draw_medals(screen, panel);
    }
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
