/* A level being played: the only screen that steps the player's world. */
#include "app/game.h"
#include "app/load.h"
#include "pecking/sim/events.h"
#include "pecking/sim/observe.h"
#include "pecking/view/hud.h"
#include "pecking/view/scene.h"

enum { CELEBRATION_TICKS = 2 * TICKS_PER_SECOND };

typedef struct {
    Screen screen;
    World *world;
    Scene *scene;
    Hud *hud;
    Recorder recorder;
    bool recording; /* ticks are being added */
    bool recording_unsaved;
    int32_t ticks_since_win;
} Play;

static bool is_won(const Play *play) {
    return world_info(play->world).status == STATUS_WON;
}

static bool is_stuck(const Play *play) {
    WorldInfo info = world_info(play->world);
    return info.status == STATUS_LOST || info.goal_out_of_reach;
}

static void save_recording(Play *play) {
    if (!play->recording_unsaved) {
        return;
    }
    const Replay *replay = recorder_finish(&play->recorder, play->world);
    play->recording_unsaved = !save_replay(replay, play->screen.course->record_path);
    if (play->recording_unsaved) {
        hud_announce(play->hud, "The recording could not be saved");
        play->screen.game->exit_code = EXIT_BAD_FILE;
    }
}

static void record(Play *play, Input input) {
    if (play->recording && !recorder_add(&play->recorder, input, play->world)) {
        play->recording = false;
        fprintf(stderr, "%s: warning: the recording is full, and ends here\n",
                play->screen.course->record_path);
    }
}

static bool play_open(Screen *screen) {
    Play *play = (Play *)screen;
    Game *game = screen->game;
    const Course *course = screen->course;
    play->world = world_create(course->level, course->replay ? course->replay->seed : DEFAULT_SEED);
    if (!play->world) {
        SDL_OutOfMemory();
        return false;
    }
    play->scene = scene_create(game->painter.canvas, game->painter.font, play->world);
    play->hud = hud_create(game->painter.canvas, game->painter.font, play->world, course->number);
    if (!play->scene || !play->hud) {
        return false;
    }
    play->recorder = recorder_start(play->world);
    play->recording = play->recording_unsaved = course->record_path != NULL;
    hive_controller_begin(&game->controller, course->replay);
    window_show_level_name(&game->window, course->name);
    audio_play_music(game->audio, MUSIC_FARM);
    return true;
}

static void play_close(Screen *screen) {
    Play *play = (Play *)screen;
    save_recording(play);
    recorder_release(&play->recorder);
    hive_controller_begin(&screen->game->controller, NULL);
    hud_destroy(play->hud);
    scene_destroy(play->scene);
    world_destroy(play->world);
}

static void play_pause(Screen *screen) {
    const ScreenKind *next = is_won((Play *)screen) ? &results_screen : &pause_screen;
    screens_push(&screen->game->screens, next, screen->course);
}

static void play_interrupt(Screen *screen) {
    if (!is_won((Play *)screen)) {
        play_pause(screen);
    }
}

/* The flock that reached the coop need not be the one under the firefly. */
static Score winning_score(const World *world) {
    WorldInfo info = world_info(world);
    EventList events = world_events(world);
    MemberId winner = info.focus;
    for (int32_t i = 0; i < events.count; i++) {
        winner = events.items[i].kind == EVENT_WON ? events.items[i].hen : winner;
    }
    int32_t hens = flock_info_of(world, winner).follower_count + 1;
    return (Score){.hens = hens, .owlets = info.owlets, .corn = info.corn, .ticks = info.tick};
}

static void step(Play *play) {
    Game *game = play->screen.game;
    bool replaying = hive_controller_is_replaying(&game->controller);
    Input input = hive_controller_next(&game->controller, is_stuck(play));
    world_step(play->world, input);
    record(play, input);
    scene_tick(play->scene, input);
    hud_tick(play->hud);
    audio_tick(game->audio, play->world);
    if (replaying) {
        warn_if_replay_differs(&game->controller.playback, play->world,
                               play->screen.course->replay_path);
    }
    if (is_won(play)) {
        course_note_win(play->screen.course, winning_score(play->world));
        save_recording(play);
    } else if (replaying && !hive_controller_is_replaying(&game->controller)) {
        hud_announce(play->hud, "The replay is over: your turn");
    }
    narrate_play(&game->narrator, play->screen.course, play->world, input);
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
    if (is_won(play)) {
        celebrate(play);
    } else if (!screen->covered) {
        step(play);
    }
}

static void play_draw(Screen *screen, float blend) {
    Play *play = (Play *)screen;
    const Game *game = screen->game;
    bool frozen = screen->covered && !is_won(play);
    scene_draw(play->scene, frozen ? 1 : blend);
    if (!screen->covered) {
        HudCues cues = {.tower = game_key_cap(game, BUTTON_TOWER),
                        .switch_flock = game_key_cap(game, BUTTON_SWITCH),
                        .retry = game_key_cap(game, BUTTON_RETRY),
                        .pause = game_key_cap(game, CONTROL_PAUSE),
                        .retry_progress =
                            is_won(play) ? 0 : hive_controller_retry_progress(&game->controller),
                        .replaying = hive_controller_is_replaying(&game->controller)};
        hud_draw(play->hud, &cues, blend);
    }
}

const World *play_world(const Screen *screen) {
    return screen->kind == &play_screen ? ((const Play *)screen)->world : NULL;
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
};
