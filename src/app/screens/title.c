/* The logo and the first menu, over a brawl in each arena in turn and then a flock on its farm.
 * They stay behind the screens that open on top. */
#include "app/game.h"
#include "app/play/sideshow.h"
#include "app/screens/logo.h"
#include <math.h>

enum { ROUND_TICKS = 45 * TICKS_PER_SECOND, TEAM_SIZE = 20 };
/* The teams have met by then. */
enum { HEAD_START_TICKS = 5 * TICKS_PER_SECOND };
/* With more, labels would be cut short, so the menu takes two rows. */
enum { MOST_IN_A_ROW = 7 };
/* Between two acts the winners cheer, and then the picture dips to dark. */
enum { BOW_TICKS = 2 * TICKS_PER_SECOND, DIP_TICKS = TICKS_PER_SECOND / 3 };

#define BUTTON_HEIGHT 28.0F
#define BUTTON_GAP 5.0F
#define LABEL_SIZE 9.0F
#define MOST_SPARE 70.0F
/* A gap, and what a button keeps clear beside its label. */
#define LEAST_SPARE (BUTTON_GAP + 34)

typedef struct {
    Screen screen;
    Sideshow show;
    int32_t act;           /* an arena's number, or one past the last for the farm */
    int32_t ticks_through; /* since the act ended */
    int32_t darkness;      /* from 0 to DIP_TICKS */
} Title;

static void choose_play(Screen *screen) {
    screens_push(&screen->game->screens, &slots_screen, NULL);
}

static void choose_achievements(Screen *screen) {
    screens_push(&screen->game->screens, &achievements_screen, NULL);
}

static void choose_brawl(Screen *screen) {
    screens_push(&screen->game->screens, &set_up_screen, NULL);
}

static void choose_stampede(Screen *screen) {
    screens_push(&screen->game->screens, &stampede_screen, NULL);
}

static void choose_own_levels(Screen *screen) {
    screens_push(&screen->game->screens, &own_levels_screen, NULL);
}

static bool begin_act(Title *title, int32_t act) {
    Game *game = title->screen.game;
    title->act = act;
    title->ticks_through = 0;
    if (act == game->lobby.arena_count) {
        return sideshow_open_farm(&title->show, game);
    }
    BrawlSetup setup = {TEAM_SIZE, ROUND_TICKS, WEATHER_CLEAR, .difficulty = DIFFICULTY_NORMAL};
    return sideshow_open_brawl(&title->show, game, game->lobby.arenas[act].level, setup,
                               HEAD_START_TICKS);
}

static bool title_open(Screen *screen) {
    Game *game = screen->game;
    Menu *menu = &screen->menu;
    window_show_level_name(&game->window, NULL);
    audio_play_music(game->audio, MUSIC_TITLE);
    return game_open_lobby(game) && begin_act((Title *)screen, game->lobby.arena) &&
           menu_add(menu, "Play", choose_play) &&
           (game->lobby.arena_count == 0 || menu_add(menu, "Brawl", choose_brawl)) &&
           menu_add(menu, "Stampede", choose_stampede) &&
           menu_add(menu, "My levels", choose_own_levels) &&
           menu_add(menu, "Achievements", choose_achievements) &&
           menu_add(menu, "Settings", choose_settings) && offer_quit(screen);
}

static void title_close(Screen *screen) {
    sideshow_close(&((Title *)screen)->show);
}

static void title_tick(Screen *screen) {
    Title *title = (Title *)screen;
    int32_t acts = screen->game->lobby.arena_count + 1;
    sideshow_tick(&title->show);
    title->ticks_through += title->ticks_through > 0 || sideshow_is_through(&title->show);
    if (acts == 1 || title->ticks_through < BOW_TICKS) {
        title->darkness = SDL_max(title->darkness - 1, 0);
    } else if (++title->darkness == DIP_TICKS && !begin_act(title, (title->act + 1) % acts)) {
        game_fail(screen->game);
    }
}

/* Each button is as wide as its label needs, and they share out the rest of the row. Where
 * that is too little, all labels shrink alike. */
static void lay_out_row(Font *font, MenuEntry *entries, int count, float width, float y) {
    float labels = 0;
    for (int i = 0; i < count; i++) {
        labels += text_width(font, entries[i].label, LABEL_SIZE);
    }
    float row = width - 2 * BUTTON_GAP;
    float spare = SDL_clamp((row - labels) / (float)count, LEAST_SPARE, MOST_SPARE);
    float squeeze = fminf((row - spare * (float)count) / labels, 1);
    float x = (width - squeeze * labels - spare * (float)count + BUTTON_GAP) / 2;
    for (int i = 0; i < count; i++) {
        float pitch = squeeze * text_width(font, entries[i].label, LABEL_SIZE) + spare;
        entries[i].box = (Box){x, y, pitch - BUTTON_GAP, BUTTON_HEIGHT};
        x += pitch;
    }
}

static void title_lay_out(Screen *screen, Vec2 canvas, float blend) {
    (void)blend;
    Menu *menu = &screen->menu;
    Font *font = screen->game->painter.font;
    int above = menu->count > MOST_IN_A_ROW ? menu->count / 2 : 0;
    float y = canvas.y - 59;
    if (above > 0) {
        lay_out_row(font, menu->entries, above, canvas.x, y - BUTTON_HEIGHT - BUTTON_GAP);
    }
    lay_out_row(font, menu->entries + above, menu->count - above, canvas.x, y);
}

/* Left and right go in reading order, from one row on to the other. */
static void title_move(Screen *screen, Controls direction) {
    Menu *menu = &screen->menu;
    if (direction & (BUTTON_LEFT | BUTTON_RIGHT)) {
        int step = direction & BUTTON_LEFT ? menu->count - 1 : 1;
        menu->selected = (menu->selected + step) % menu->count;
    } else {
        menu_move(menu, direction);
    }
}

static void title_draw(Screen *screen, float blend) {
    const Title *title = (Title *)screen;
    const Painter *painter = &screen->game->painter;
    scene_draw(title->show.scene, blend);
    canvas_use_screen(painter->canvas);
    paint_shade(painter, (float)title->darkness / DIP_TICKS);
    if (screen->covered) {
        return;
    }
    Vec2 canvas = canvas_size(painter->canvas);
    logo_draw(painter, (Vec2){canvas.x / 2, canvas.y * 0.24F}, screen_seconds(screen, blend));
    menu_draw(&screen->menu, painter, screen_seconds(screen, blend));
    screen_draw_footer(screen);
}

const World *title_world(const Screen *screen) {
    return screen->kind == &title_screen ? ((const Title *)screen)->show.world : NULL;
}

const ScreenKind title_screen = {
    .name = "title",
    .size = sizeof(Title),
    .open = title_open,
    .close = title_close,
    .move = title_move,
    .tick = title_tick,
    .lay_out = title_lay_out,
    .draw = title_draw,
};
