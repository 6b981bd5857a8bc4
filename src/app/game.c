/* Opening and closing the game. Its frames are in game_loop.c. */
#include "app/game.h"
#include "app/editor/editor.h"
#include "app/files/load.h"
#include "app/files/record_path.h"
#include "app/files/shipped_data.h"
#include "app/shell/thread_crew.h"
#include <string.h>

/* A tick's work is too small to be worth waking more. */
enum { MOST_THREADS = 4 };

static bool suits_its_replay(const Course *course) {
    Level *level = level_for_replay(course->level, course->replay, course->replay_path);
    bool suits = level != NULL;
    level_destroy(level);
    return suits;
}

static bool open_named_level(Course *course, const PlayOptions *options) {
    course->replay_path = options->replay;
    course->record_path = options->record;
    bool usable = course_open(course, options->level);
    if (options->replay) {
        course->replay = load_replay(options->replay);
        usable = usable && course->replay && suits_its_replay(course);
    }
    return usable && (!options->record || can_record_to(options->record));
}

static bool find_data(Game *game, const PlayOptions *options) {
    game->assets_folder = shipped_path("assets");
    game->shipped_campaign = shipped_path("levels/campaign.json");
    game->campaign_path = options->campaign ? options->campaign : game->shipped_campaign;
    game->shipped_arenas = shipped_path("levels/brawl");
    game->arenas_path = options->arenas ? options->arenas : game->shipped_arenas;
    return game->assets_folder && game->shipped_campaign && game->shipped_arenas;
}

static void open_preferences(Game *game, const PlayOptions *options) {
    if (options->preferences) {
        SDL_asprintf(&game->preference_folder, "%s/", options->preferences);
    } else {
        game->preference_folder = SDL_GetPrefPath("", "pecking-order");
    }
    game_read_settings(game);
    progress_open(&game->progress, game->preference_folder, &game->campaign, &game->toasts);
    bests_open(&game->drive.bests, game->preference_folder, &game->toasts);
    game->achievements = achievements_recall(
        local_store_open(&game->local_store, game->preference_folder, &game->toasts),
        &game->toasts);
}

static bool open_picture(Game *game) {
    if (!window_open(&game->window, game->assets_folder)) {
        return false;
    }
    game->frame_rate = window_frame_rate(&game->window);
    Canvas *canvas = canvas_create(game->window.renderer, game->assets_folder);
    if (!canvas) {
        return false;
    }
    game->painter = painter_for(canvas, font_create(canvas, game->assets_folder));
    return game->painter.font && canvas_ok(canvas);
}

/* The game can be played without either. */
static void open_sound_and_pads(Game *game) {
    game->audio = audio_open(game->assets_folder);
    if (!game->audio) {
        fprintf(stderr, "pecking-order: warning: playing without sound: %s\n", SDL_GetError());
    }
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        fprintf(stderr, "pecking-order: warning: playing without pads: %s\n", SDL_GetError());
    } else {
        devices_open(&game->controller.devices);
    }
}

static bool open_files(Game *game, const PlayOptions *options) {
    if (!options->edit) {
        return options->level ? open_named_level(&game->named, options) : game_read_campaign(game);
    }
    Problems problems = {0};
    game->editor = editor_open(game, options->level, &problems);
    problems_print(&problems, options->level, stderr);
    return game->editor != NULL;
}

static Place first_place(Game *game, const PlayOptions *options) {
    if (options->stampede) {
        return drive_begin(&game->drive, options->stampede_seed < 0
                                             ? drive_fresh_seed(game)
                                             : (uint32_t)options->stampede_seed);
    }
    if (game->named.level) {
        return (Place){&play_screen, NULL, &game->named};
    }
    return (Place){game->editor ? &editor_screen : &title_screen, NULL, NULL};
}

static void start(Game *game, const PlayOptions *options) {
    if (!find_data(game, options)) {
        game_fail(game);
        return;
    }
    /* Files come first: a mistake in one should not flash a window. */
    if (!open_files(game, options)) {
        game_stop(game, EXIT_BAD_FILE);
        return;
    }
    open_preferences(game, options);
    if (!open_picture(game)) {
        game_fail(game);
        return;
    }
    open_sound_and_pads(game);
    game_apply_settings(game);
    game->crew = thread_crew_create(SDL_min(SDL_GetCPUCount(), MOST_THREADS), NO_DEADLINE);
    screens_arrive(&game->screens, first_place(game, options));
}

Game *game_open(const PlayOptions *options, Clock clock) {
    Game *game = SDL_calloc(1, sizeof *game);
    if (!game) {
        fputs("pecking-order: out of memory\n", stderr);
        return NULL;
    }
    game->running = true;
    game->in_page = options->in_page;
    game->screens.game = game;
    game->narrator.out = options->narrate ? stdout : NULL;
    game->last_seed = (uint32_t)clock.now(clock.context);
    start(game, options);
    if (!game->running) {
        game_close(game);
        return NULL;
    }
    game->pacer = pacer_start(clock);
    return game;
}

ExitCode game_close(Game *game) {
    screens_clear(&game->screens);
    ExitCode exit_code = game->exit_code;
    game_close_settings(game);
    progress_close(&game->progress);
    drive_close(&game->drive);
    local_store_close(&game->local_store);
    SDL_free(game->preference_folder);
    editor_close(game->editor);
    thread_crew_destroy(game->crew);
    devices_close(&game->controller.devices);
    audio_close(game->audio);
    font_destroy(game->painter.font);
    canvas_destroy(game->painter.canvas);
    coarse_picture_reset(&game->coarse_picture);
    window_close(&game->window);
    course_close(&game->named);
    course_close(&game->own);
    course_list_close(&game->campaign);
    lobby_close(&game->lobby);
    SDL_free(game->shipped_arenas);
    SDL_free(game->assets_folder);
    SDL_free(game->shipped_campaign);
    SDL_free(game);
    SDL_Quit();
    return exit_code;
}

bool game_read_campaign(Game *game) {
    return game->campaign.count > 0 || course_list_open(&game->campaign, game->campaign_path);
}

bool game_open_lobby(Game *game) {
    bool has_guest = game->named.level && game->named.level->mode == MODE_BRAWL;
    return game->lobby.is_open ||
           lobby_open(&game->lobby, game->arenas_path, has_guest ? &game->named : NULL);
}

uint32_t game_new_seed(Game *game) {
    /* An odd step comes back to no seed until it has been to all. */
    return game->last_seed += 0x9E3779B9U;
}

void game_quit(Game *game) {
    if (game->running && !(game->editor && editor_asks_before_quitting(game->editor))) {
        game->running = false;
    }
}

void game_stop(Game *game, ExitCode exit_code) {
    game->running = false;
    game->exit_code = exit_code;
}

void game_fail(Game *game) {
    if (game->running) {
        fprintf(stderr, "pecking-order: %s\n", SDL_GetError());
    }
    game_stop(game, EXIT_BAD_FILE);
}
