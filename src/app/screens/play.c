/* A level being played: the only screen that steps the player's world. */
#include "app/game.h"
#include "app/load.h"
#include "app/screens/reload_notice.h"
#include "app/take.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/placing.h"
#include "pecking/view/hud.h"
#include "pecking/view/scene.h"

enum { CELEBRATION_TICKS = 2 * TICKS_PER_SECOND };

typedef struct {
    Screen screen;
    Take take;
    Scene *scene;
    Hud *hud;
    int32_t ticks_since_win;
    ReloadNotice notice;
} Play;

static bool is_won(const Play *play) {
    return world_info(play->take.world).status == STATUS_WON;
}

static bool is_stuck(const Play *play) {
    WorldInfo info = world_info(play->take.world);
    return info.status == STATUS_LOST || info.goal_out_of_reach;
}

static void save_recording(Play *play) {
    if (!take_save(&play->take)) {
        hud_announce(play->hud, "The recording could not be saved");
        play->screen.game->exit_code = EXIT_BAD_FILE;
    }
}

static bool begin_take(Play *play, Level *resumed, const Replay *replay) {
    Game *game = play->screen.game;
    const Course *course = play->screen.course;
    if (!take_open(&play->take, course, resumed)) {
        SDL_OutOfMemory();
        return false;
    }
    play->scene = scene_create(game->painter.canvas, game->painter.font, play->take.world);
    play->hud =
        hud_create(game->painter.canvas, game->painter.font, play->take.world, course->number);
    if (!play->scene || !play->hud) {
        return false;
    }
    hive_controller_begin(&game->controller, replay);
    window_show_level_name(&game->window, course->name);
    return true;
}

static void end_take(Play *play) {
    if (play->scene && play->hud) {
        save_recording(play);
    }
    hive_controller_begin(&play->screen.game->controller, NULL);
    hud_destroy(play->hud);
    scene_destroy(play->scene);
    take_close(&play->take);
    *play = (Play){.screen = play->screen};
}

/* A replay starts again, to show whether it still wins. The old take's history goes with it. */
static Reload restage(Play *play, Level *level) {
    Course *course = play->screen.course;
    bool replaying = hive_controller_is_replaying(&play->screen.game->controller);
    Level *resumed = replaying ? NULL : level_resuming(level, course->level, play->take.world);
    Reload outcome = resumed ? RELOAD_IN_PLACE : RELOAD_FROM_START;
    end_take(play);
    if (!course_renew(course, level)) {
        level_destroy(resumed);
        game_stop(play->screen.game, EXIT_BAD_FILE);
    } else if (!begin_take(play, resumed, replaying ? course->replay : NULL)) {
        game_fail(play->screen.game);
    }
    return outcome;
}

static void follow_saves(Play *play) {
    Game *game = play->screen.game;
    Course *course = play->screen.course;
    Level *level = NULL;
    if (!level_source_poll(&course->source, game->pacer.last_frame, &level)) {
        return;
    }
    bool was_recording = play->take.record_path != NULL;
    Reload outcome = level ? RELOAD_UNCHANGED : RELOAD_FAILED;
    if (level && !levels_are_alike(level, course->level)) {
        outcome = restage(play, level);
    } else {
        level_destroy(level);
    }
    play->notice = reload_notice(outcome, &course->source, &game->narrator);
    play->notice.ended_recording = was_recording && !play->take.record_path;
}

static bool play_open(Screen *screen) {
    Play *play = (Play *)screen;
    Game *game = screen->game;
    Course *course = screen->course;
    if (!course_catch_up(course, game->pacer.last_frame) ||
        !begin_take(play, NULL, course->replay)) {
        return false;
    }
    if (course->origin == ORIGIN_EDITOR) {
        hud_announce(play->hud, "Esc goes back to the editor");
    }
    audio_play_music(game->audio, MUSIC_FARM);
    return true;
}

static void play_close(Screen *screen) {
    end_take((Play *)screen);
}

static void open_menu(Screen *screen) {
    const ScreenKind *next = is_won((Play *)screen) ? &results_screen : &pause_screen;
    screens_push(&screen->game->screens, next, screen->course);
}

/* A trial run is left in one press. */
static void play_pause(Screen *screen) {
    if (screen->course->origin == ORIGIN_EDITOR) {
        choose_level_select(screen);
    } else {
        open_menu(screen);
    }
}

static void play_interrupt(Screen *screen) {
    if (!is_won((Play *)screen)) {
        open_menu(screen);
    }
}

Viewpoint play_viewpoint(const Screen *screen) {
    return scene_viewpoint(((const Play *)screen)->scene, 1);
}

static void take_aim(const Play *play) {
    Game *game = play->screen.game;
    Vec2 screen_size = canvas_size(game->painter.canvas);
    SDL_Point at = game->controller.devices.mouse.at;
    game->controller.sights =
        sights_on(play->take.world, play_viewpoint(&play->screen), screen_size,
                  window_pointer(&game->window, at.x, at.y, screen_size));
}

static void step(Play *play) {
    Game *game = play->screen.game;
    bool replaying = hive_controller_is_replaying(&game->controller);
    take_aim(play);
    Input input = hive_controller_next(&game->controller, is_stuck(play));
    if (replaying || input.buttons & BUTTON_RETRY || !take_must_wait(&play->take)) {
        take_step(&play->take, input);
    }
    scene_tick(play->scene, input);
    hud_tick(play->hud);
    audio_tick(game->audio, play->take.world);
    if (replaying) {
        warn_if_replay_differs(&game->controller.playback, play->take.world,
                               play->screen.course->replay_path);
    }
    if (is_won(play)) {
        course_note_win(play->screen.course, take_score(&play->take));
        save_recording(play);
    } else if (replaying && !hive_controller_is_replaying(&game->controller)) {
        hud_announce(play->hud, "The replay is over: your turn");
    }
    narrate_play(&game->narrator, play->screen.course, play->take.world, input);
}

static void step_back(Play *play) {
    Game *game = play->screen.game;
    int32_t undone = take_step_back(&play->take);
    hive_controller_rewound(&game->controller, undone);
    scene_rewound(play->scene);
    hud_rewound(play->hud, rewind_reach(play->take.rewind));
    if (undone > 0) {
        audio_rewound(game->audio);
    }
    narrate_rewind(&game->narrator, play->take.world, undone == 0);
}

/* The world stands still, and the picture runs on: the flock files into the coop. */
static void celebrate(Play *play) {
    scene_tick(play->scene, (Input){0});
    hud_tick(play->hud);
    if (++play->ticks_since_win == CELEBRATION_TICKS && !play->screen.covered) {
        screens_push(&play->screen.game->screens, &results_screen, play->screen.course);
    }
}

static void play_tick(Screen *screen) {
    Play *play = (Play *)screen;
    reload_notice_tick(&play->notice);
    if (is_won(play)) {
        celebrate(play);
        return;
    }
    /* Also under the pause menu, which opens when the designer turns to her text editor. */
    follow_saves(play);
    if (screen->game->running && !screen->covered) {
        HiveController *controller = &screen->game->controller;
        if (hive_controller_takes_rewind(controller)) {
            step_back(play);
        } else {
            step(play);
        }
        SDL_ShowCursor(controller->devices.aim_style == AIM_BY_MOUSE ? SDL_ENABLE : SDL_DISABLE);
    }
}

static HudCues cues_for(const Play *play) {
    const Game *game = play->screen.game;
    return (HudCues){.tower = game_key_cap(game, BUTTON_TOWER),
                     .bridge = game_key_cap(game, BUTTON_BRIDGE),
                     .ball = game_key_cap(game, BUTTON_BALL),
                     .kite = game_key_cap(game, BUTTON_KITE),
                     .giant = game_key_cap(game, BUTTON_GIANT),
                     .peck = game_key_cap(game, BUTTON_PECK),
                     .switch_flock = game_key_cap(game, BUTTON_SWITCH),
                     .rewind = game_key_cap(game, CONTROL_REWIND),
                     .retry = game_key_cap(game, BUTTON_RETRY),
                     .pause = game_key_cap(game, CONTROL_PAUSE),
                     .retry_progress =
                         is_won(play) ? 0 : hive_controller_retry_progress(&game->controller),
                     .hides_name = play->notice.outcome != RELOAD_NONE,
                     .replaying = hive_controller_is_replaying(&game->controller)};
}

static void play_draw(Screen *screen, float blend) {
    Play *play = (Play *)screen;
    bool frozen = screen->covered && !is_won(play);
    scene_draw(play->scene, frozen ? 1 : blend);
    if (!screen->covered) {
        HudCues cues = cues_for(play);
        hud_draw(play->hud, &cues, blend);
    }
}

static void play_draw_on_top(Screen *screen) {
    reload_notice_draw(&((Play *)screen)->notice, &screen->course->source, &screen->game->painter);
}

const World *play_world(const Screen *screen) {
    return screen->kind == &play_screen ? ((const Play *)screen)->take.world : NULL;
}

const ScreenKind play_screen = {
    .name = "play",
    .size = sizeof(Play),
    .open = play_open,
    .close = play_close,
    .pause = play_pause,
    .interrupt = play_interrupt,
    .tick = play_tick,
    .draw = play_draw,
    .draw_on_top = play_draw_on_top,
};
