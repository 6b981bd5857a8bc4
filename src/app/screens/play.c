/* A level being played: the only screen that steps the player's world. */
#include "app/screens/play.h"
#include "app/files/load.h"
#include "pecking/sim/events.h"
#include "pecking/sim/placing.h"

const PlayMode *play_mode(const Play *play) {
    const Course *course = play->screen.course;
    if (course->origin == ORIGIN_STAMPEDE) {
        return &stampede_mode;
    }
    return course->level->mode == MODE_BRAWL ? &brawl_mode : &rescue_mode;
}

bool play_reread_level(Play *play) {
    return course_catch_up(play->screen.course, play->screen.game->pacer.last_frame);
}

bool play_take_is_over(const Play *play) {
    return take_is_over(&play->take);
}

static void save_recording(Play *play) {
    if (!take_save(&play->take)) {
        hud_announce(play->hud, "The recording could not be saved");
        play->screen.game->exit_code = EXIT_BAD_FILE;
    }
}

static uint32_t seed_for(Game *game, const Course *course) {
    if (course->origin == ORIGIN_SET_UP) {
        return game_new_seed(game);
    }
    return course->replay ? course->replay->seed : DEFAULT_SEED;
}

/* NULL in a rescue, which has one player. */
static Party *gather_party(Play *play) {
    Game *game = play->screen.game;
    if (!take_is_brawl(&play->take)) {
        return NULL;
    }
    if (play->screen.course->origin == ORIGIN_SET_UP) {
        return &game->lobby.party;
    }
    play->party =
        party_for(brawl_setup_of(play->take.level), devices_present(&game->controller.devices));
    return &play->party;
}

bool play_begin_take(Play *play, Level *resumed, const Replay *replay) {
    Game *game = play->screen.game;
    const Course *course = play->screen.course;
    if (!take_open(&play->take, course, resumed, seed_for(game, course),
                   settings_assists(&game->settings))) {
        return false;
    }
    play->witness = witness_start(&game->achievements, course);
    world_lend_crew(play->take.world, game->crew);
    play->blows = blows_begin(play->take.world);
    play->countdown_ticks = take_is_brawl(&play->take) ? COUNTDOWN_TICKS : 0;
    play->scene = scene_create(game->painter.canvas, game->painter.font, play->take.world);
    play->hud =
        hud_create(game->painter.canvas, game->painter.font, play->take.world, course->number);
    if (!play->scene || !play->hud) {
        return false;
    }
    hive_controller_begin_together(&game->controller, replay, gather_party(play));
    if (!resumed) {
        play->ghost = ghost_create(course->level, progress_load_ghost(&game->progress, course));
    }
    audio_play_music(game->audio, quest_music_for(course));
    window_show_level_name(&game->window, course->name);
    return true;
}

void play_end_take(Play *play) {
    if (play->scene && play->hud) {
        save_recording(play);
    }
    hive_controller_begin(&play->screen.game->controller, NULL);
    ghost_destroy(play->ghost);
    hud_destroy(play->hud);
    scene_destroy(play->scene);
    witness_release(&play->witness);
    take_close(&play->take);
    *play = (Play){.screen = play->screen};
}

static bool play_open(Screen *screen) {
    Play *play = (Play *)screen;
    const Course *course = screen->course;
    if (!play_mode(play)->fetch_level(play) || !play_begin_take(play, NULL, course->replay)) {
        return false;
    }
    if (course->origin == ORIGIN_EDITOR) {
        hud_announce(play->hud, "Esc goes back to the editor");
    }
    return true;
}

static void play_close(Screen *screen) {
    Play *play = (Play *)screen;
    if (play_mode(play)->leave) {
        play_mode(play)->leave(play);
    }
    play_end_take(play);
}

static void open_pause_menu(Screen *screen) {
    screens_push(&screen->game->screens, &pause_screen, screen->course);
}

/* A trial run is left in one press. */
static void play_pause(Screen *screen) {
    Play *play = (Play *)screen;
    if (screen->course->origin == ORIGIN_EDITOR) {
        choose_level_select(screen);
    } else if (play_is_over(play)) {
        play_mode(play)->go_on(play);
    } else {
        open_pause_menu(screen);
    }
}

static void play_interrupt(Screen *screen) {
    if (!play_is_over((Play *)screen)) {
        open_pause_menu(screen);
    }
}

Viewpoint play_viewpoint(const Screen *screen) {
    return scene_viewpoint(((const Play *)screen)->scene, 1);
}

void play_take_aim(const Play *play, int32_t player, MemberId hen) {
    Game *game = play->screen.game;
    Vec2 screen_size = canvas_size(game->painter.canvas);
    SDL_Point at = game->controller.devices.mouse.at;
    game->controller.seats[player].sights =
        sights_of(play->take.world, hen, play_viewpoint(&play->screen), screen_size,
                  window_pointer(&game->window, at.x, at.y, screen_size));
}

bool play_was_retried(const Play *play) {
    EventList events = world_events(play->take.world);
    for (int32_t i = 0; i < events.count; i++) {
        if (events.items[i].kind == EVENT_RETRIED) {
            return true;
        }
    }
    return false;
}

void play_show_step(Play *play, Input first_input, bool was_replaying) {
    Game *game = play->screen.game;
    scene_tick(play->scene, first_input);
    hud_tick(play->hud);
    audio_tick(game->audio, play->take.world);
    witness_step(&play->witness, play->take.world);
    if (play_is_over(play) && !take_is_brawl(&play->take)) {
        witness_win(&play->witness, &game->progress, play->screen.course, take_score(&play->take));
    }
    blows_feel(&play->blows, play->take.world,
               game->settings.rumble && !was_replaying ? &game->controller : NULL);
    if (play_was_retried(play)) {
        screens_mark_retry(&game->screens);
    }
    if (was_replaying) {
        warn_if_replay_differs(&game->controller.playback, play->take.world,
                               play->screen.course->replay_path);
    }
    if (play_is_over(play)) {
        save_recording(play);
    } else if (was_replaying && !hive_controller_is_replaying(&game->controller)) {
        hud_announce(play->hud, "The replay is over: your turn");
    }
}

/* The world stands still, and the picture runs on: hens file into the coop, or cheer. */
static void celebrate(Play *play) {
    int32_t wait = play_mode(play)->linger(play);
    scene_tick(play->scene, (Input){0});
    hud_tick(play->hud);
    if (++play->ticks_since_end == wait && !play->screen.covered) {
        play_mode(play)->go_on(play);
    }
}

static void show_cursor_if_aiming(const HiveController *controller) {
    bool aiming = false;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        aiming |= controller->seats[player].habit.aim_style == AIM_BY_MOUSE;
    }
    SDL_ShowCursor(aiming ? SDL_ENABLE : SDL_DISABLE);
}

static void play_tick(Screen *screen) {
    Play *play = (Play *)screen;
    reload_notice_tick(&play->notice);
    if (play_is_over(play)) {
        celebrate(play);
        return;
    }
    /* Also under the pause menu, which opens when the designer turns to her text editor. */
    play_follow_saves(play);
    if (!screen->game->running || screen->covered || blows_stop_play(&play->blows)) {
        return;
    }
    play_mode(play)->tick(play);
    show_cursor_if_aiming(&screen->game->controller);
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
