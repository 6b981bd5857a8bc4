/* A level being played: the only screen that steps the player's world. */
#include "app/screens/play.h"
#include "app/load.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/placing.h"

/* The time between the end of a level and the screen that tells of it. */
enum { CELEBRATION_TICKS = 2 * TICKS_PER_SECOND, BELL_TICKS = TICKS_PER_SECOND };

static bool is_stampede(const Play *play) {
    return play->screen.course->origin == ORIGIN_STAMPEDE;
}

static bool is_over(const Play *play) {
    return take_is_over(&play->take) ||
           (is_stampede(play) && stampede_is_over(&play->screen.game->drive.run));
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

static bool begin_take(Play *play, Level *resumed, const Replay *replay) {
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

static void end_take(Play *play) {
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

/* A brawl starts again, and so does a replay, to show whether it still wins. The old take's
 * history goes with it. */
static Reload restage(Play *play, Level *level) {
    Course *course = play->screen.course;
    bool replaying = hive_controller_is_replaying(&play->screen.game->controller);
    bool can_resume = !replaying && !take_is_brawl(&play->take) && level->mode == MODE_RESCUE;
    Level *resumed = can_resume ? level_resuming(level, course->level, play->take.world) : NULL;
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
    bool has_level = is_stampede(play) ? drive_next_stage(game)
                                       : course_catch_up(course, game->pacer.last_frame);
    if (!has_level || !begin_take(play, NULL, course->replay)) {
        return false;
    }
    if (course->origin == ORIGIN_EDITOR) {
        hud_announce(play->hud, "Esc goes back to the editor");
    }
    return true;
}

static void play_close(Screen *screen) {
    if (is_stampede((Play *)screen)) {
        drive_leave(&screen->game->drive);
    }
    end_take((Play *)screen);
}

static void open_menu(Screen *screen) {
    Play *play = (Play *)screen;
    if (is_stampede(play) && is_over(play)) {
        play_stampede_go_on(play);
        return;
    }
    const ScreenKind *outcome = take_is_brawl(&play->take) ? &ceremony_screen : &results_screen;
    screens_push(&screen->game->screens, is_over(play) ? outcome : &pause_screen, screen->course);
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
    if (!is_over((Play *)screen)) {
        open_menu(screen);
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

void play_show_step(Play *play, Input first_input, bool was_replaying) {
    Game *game = play->screen.game;
    scene_tick(play->scene, first_input);
    hud_tick(play->hud);
    audio_tick(game->audio, play->take.world);
    witness_step(&play->witness, play->take.world);
    if (is_over(play) && !take_is_brawl(&play->take)) {
        witness_win(&play->witness, &game->progress, play->screen.course, take_score(&play->take));
    }
    blows_feel(&play->blows, play->take.world,
               game->settings.rumble && !was_replaying ? &game->controller : NULL);
    screens_mark_retry(&game->screens, play->take.world);
    if (was_replaying) {
        warn_if_replay_differs(&game->controller.playback, play->take.world,
                               play->screen.course->replay_path);
    }
    if (is_over(play)) {
        save_recording(play);
    } else if (was_replaying && !hive_controller_is_replaying(&game->controller)) {
        hud_announce(play->hud, "The replay is over: your turn");
    }
}

/* The world stands still, and the picture runs on: hens file into the coop, or cheer. */
static void celebrate(Play *play) {
    int32_t wait = take_is_brawl(&play->take) ? BELL_TICKS : CELEBRATION_TICKS;
    wait = is_stampede(play) ? play_stampede_linger(play) : wait;
    scene_tick(play->scene, (Input){0});
    hud_tick(play->hud);
    if (++play->ticks_since_end == wait && !play->screen.covered) {
        open_menu(&play->screen);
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
    if (is_over(play)) {
        celebrate(play);
        return;
    }
    /* Also under the pause menu, which opens when the designer turns to her text editor. */
    follow_saves(play);
    if (!screen->game->running || screen->covered || blows_stop_play(&play->blows)) {
        return;
    }
    if (take_is_brawl(&play->take)) {
        play_brawl_tick(play);
    } else if (is_stampede(play)) {
        play_stampede_tick(play);
    } else {
        play_rescue_tick(play);
    }
    show_cursor_if_aiming(&screen->game->controller);
}

static HudCues cues_for(const Play *play) {
    const Game *game = play->screen.game;
    HudCues cues = {.tower = game_key_cap(game, BUTTON_TOWER),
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
                        is_over(play) ? 0 : hive_controller_retry_progress(&game->controller),
                    .hides_name = play->notice.outcome != RELOAD_NONE || is_stampede(play),
                    .hides_figures = is_stampede(play),
                    .hides_checkpoints = is_stampede(play),
                    .replaying = hive_controller_is_replaying(&game->controller),
                    .countdown_ticks = play->countdown_ticks};
    const Party *party = game->controller.party;
    for (int32_t player = 0; party && player < party->count; player++) {
        cues.players[player] =
            (PlayerKeys){hive_controller_key_cap(&game->controller, player, BUTTON_TOWER),
                         hive_controller_key_cap(&game->controller, player, BUTTON_PECK)};
    }
    return cues;
}

static void draw_ghost(const Play *play, float blend) {
    apparition_draw(&play->screen.game->painter, ghost_apparition(play->ghost, blend),
                    play->take.world, scene_viewpoint(play->scene, blend));
}

static void play_draw(Screen *screen, float blend) {
    Play *play = (Play *)screen;
    bool frozen = screen->covered && !is_over(play);
    scene_name_keys(play->scene, game_sign_keys(screen->game));
    blend = play->blows.stopped ? 1 : blend;
    scene_draw(play->scene, frozen ? 1 : blend);
    if (play->ghost && screen->game->settings.ghost && !is_over(play)) {
        draw_ghost(play, frozen ? 1 : blend);
    }
    if (!screen->covered) {
        HudCues cues = cues_for(play);
        hud_draw(play->hud, &cues, blend);
        if (is_stampede(play)) {
            play_stampede_draw(play, blend);
        }
    }
}

static void play_draw_on_top(Screen *screen) {
    reload_notice_draw(&((Play *)screen)->notice, &screen->course->source, &screen->game->painter,
                       !screen->covered);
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
