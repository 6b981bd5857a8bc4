/* The ceremony over a finished brawl, with its sounds, and then the ways on. */
#include "app/game.h"
#include "pecking/view/ceremony.h"

/* Players are still hammering on their buttons at the bell, and again after a skip. */
enum { DEAF_TICKS = TICKS_PER_SECOND, MENU_DELAY_TICKS = TICKS_PER_SECOND / 3 };

typedef struct {
    Screen screen;
    Ceremony *ceremony;
    int32_t ticks_finished;
    int32_t heard[CEREMONY_CUE_COUNT];
} CeremonyScreen;

/* The pitch of a sound rises over a run of so many. */
static const struct {
    MenuCue cue;
    int32_t run;
} sounds[CEREMONY_CUE_COUNT] = {
    [CEREMONY_CUE_WON] = {CUE_ROUND_WON, 0},      [CEREMONY_CUE_LOST] = {CUE_ROUND_LOST, 0},
    [CEREMONY_CUE_DRAWN] = {CUE_ROUND_DRAWN, 0},  [CEREMONY_CUE_ROW] = {CUE_TALLY, 10},
    [CEREMONY_CUE_TALLY] = {CUE_TALLY, 23},       [CEREMONY_CUE_VOTE] = {CUE_VOTE, 30},
    [CEREMONY_CUE_DRUMROLL] = {CUE_DRUM_ROLL, 0}, [CEREMONY_CUE_CROWNED] = {CUE_MVP, 0},
};

static bool ceremony_open(Screen *screen) {
    const Game *game = screen->game;
    CeremonyScreen *stage = (CeremonyScreen *)screen;
    stage->ceremony = ceremony_create(game->painter.canvas, game->painter.font,
                                      play_world(game->screens.items[0]));
    return stage->ceremony != NULL;
}

static void ceremony_close(Screen *screen) {
    ceremony_destroy(((CeremonyScreen *)screen)->ceremony);
}

static bool ceremony_hear(Screen *screen, const SDL_Event *event) {
    Controls pressed = screen->game->controller.heard.pressed;
    bool skips = screen_hears_skip(screen, event);
    if (skips && (screen->age >= DEAF_TICKS || pressed & CONTROL_PAUSE)) {
        ceremony_skip(((CeremonyScreen *)screen)->ceremony);
    }
    return skips;
}

static void play_sounds(CeremonyScreen *stage) {
    Audio *audio = stage->screen.game->audio;
    for (CeremonyCue cue = 0; cue < CEREMONY_CUE_COUNT; cue++) {
        if (!ceremony_cued(stage->ceremony, cue)) {
            continue;
        }
        int32_t run = sounds[cue].run;
        if (run > 0) {
            audio_play_rising_cue(audio, sounds[cue].cue, SDL_min(stage->heard[cue], run - 1), run);
        } else {
            audio_play_cue(audio, sounds[cue].cue);
        }
        stage->heard[cue]++;
    }
}

static void offer_menu(Screen *screen) {
    Menu *menu = &screen->menu;
    bool is_trial = screen->course->origin == ORIGIN_EDITOR;
    if (menu_add(menu, "Again", choose_restart) &&
        menu_add(menu, way_back(screen), choose_level_select) &&
        (is_trial || menu_add(menu, "Title", choose_title))) {
        audio_play_music(screen->game->audio, MUSIC_MAP);
        screens_narrate(&screen->game->screens);
    } else {
        game_fail(screen->game);
    }
}

static void ceremony_screen_tick(Screen *screen) {
    CeremonyScreen *stage = (CeremonyScreen *)screen;
    ceremony_tick(stage->ceremony);
    play_sounds(stage);
    if (ceremony_finished(stage->ceremony) && ++stage->ticks_finished == MENU_DELAY_TICKS) {
        offer_menu(screen);
    }
}

static void ceremony_lay_out(Screen *screen, Vec2 canvas, float blend) {
    float ticks = (float)(((CeremonyScreen *)screen)->ticks_finished - MENU_DELAY_TICKS) + blend;
    float sunk = 1 - ease_spring(ticks / (0.3F * TICKS_PER_SECOND));
    menu_lay_out_row(&screen->menu,
                     (Vec2){canvas.x / 2, canvas.y - CEREMONY_MENU_ROOM * (0.5F - sunk)});
}

static void ceremony_screen_draw(Screen *screen, float blend) {
    const CeremonyScreen *stage = (CeremonyScreen *)screen;
    ceremony_draw(stage->ceremony, blend);
    if (screen->menu.count > 0) {
        menu_draw(&screen->menu, &screen->game->painter, screen_seconds(screen, blend));
    } else if (screen->age >= DEAF_TICKS && stage->ticks_finished == 0) {
        screen_draw_prompt(screen, CONTROL_CONFIRM, "Skip");
    }
}

const ScreenKind ceremony_screen = {
    .name = "ceremony",
    .size = sizeof(CeremonyScreen),
    .open = ceremony_open,
    .close = ceremony_close,
    .back = choose_level_select,
    .hear = ceremony_hear,
    .tick = ceremony_screen_tick,
    .lay_out = ceremony_lay_out,
    .draw = ceremony_screen_draw,
};
