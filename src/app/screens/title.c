/* The logo and the first menu, over a farm where a flock runs its rounds. The farm stays behind
 * the screens that open on top. */
#include "app/game.h"
#include "app/load.h"
#include "app/screens/logo.h"
#include "pecking/view/scene.h"

typedef struct {
    Screen screen;
    Level *level;
    Replay *round; /* ends where it began, and plays again and again */
    Playback playback;
    World *world;
    Scene *scene;
} Title;

static void choose_play(Screen *screen) {
    screens_push(&screen->game->screens, &level_select_screen, NULL);
}

static void choose_own_levels(Screen *screen) {
    screens_push(&screen->game->screens, &own_levels_screen, NULL);
}

static bool read_farm(Title *title, const char *assets_folder) {
    char *level_path = NULL;
    char *round_path = NULL;
    if (SDL_asprintf(&level_path, "%s/title/farm.json", assets_folder) >= 0 &&
        SDL_asprintf(&round_path, "%s/title/farm.replay.json", assets_folder) >= 0) {
        title->level = load_level(level_path);
        title->round = load_replay(round_path);
    }
    SDL_free(level_path);
    SDL_free(round_path);
    title->world = title->level && title->round ? world_create(title->level, DEFAULT_SEED) : NULL;
    if (!title->world) {
        SDL_SetError("cannot make the farm behind the title");
    }
    return title->world != NULL;
}

static bool title_open(Screen *screen) {
    Title *title = (Title *)screen;
    Game *game = screen->game;
    if (!read_farm(title, game->assets_folder)) {
        return false;
    }
    title->scene = scene_create(game->painter.canvas, game->painter.font, title->world);
    if (!title->scene) {
        return false;
    }
    window_show_level_name(&game->window, NULL);
    audio_play_music(game->audio, MUSIC_TITLE);
    return menu_add(&screen->menu, "Play", choose_play) &&
           menu_add(&screen->menu, "My levels", choose_own_levels) &&
           menu_add(&screen->menu, "Full screen", choose_full_screen) &&
           menu_add(&screen->menu, "Quit", choose_quit);
}

static void title_close(Screen *screen) {
    Title *title = (Title *)screen;
    scene_destroy(title->scene);
    world_destroy(title->world);
    replay_destroy(title->round);
    level_destroy(title->level);
}

static void title_tick(Screen *screen) {
    Title *title = (Title *)screen;
    if (playback_finished(&title->playback)) {
        title->playback = playback_start(title->round);
    }
    Input input = playback_next(&title->playback);
    world_step(title->world, input);
    scene_tick(title->scene, input);
}

static void title_lay_out(Screen *screen, Vec2 canvas, float blend) {
    (void)blend;
    Box first = box_around((Vec2){canvas.x / 2 - 198, canvas.y - 45}, 122, 28);
    menu_lay_out(&screen->menu, first, (Vec2){132, 0});
}

static void title_draw(Screen *screen, float blend) {
    const Painter *painter = &screen->game->painter;
    scene_draw(((Title *)screen)->scene, blend);
    if (screen->covered) {
        return;
    }
    canvas_use_screen(painter->canvas);
    Vec2 canvas = canvas_size(painter->canvas);
    logo_draw(painter, (Vec2){canvas.x / 2, canvas.y * 0.24F}, screen_seconds(screen, blend));
    menu_draw(&screen->menu, painter, screen_seconds(screen, blend));
    screen_draw_footer(screen);
}

const ScreenKind title_screen = {
    .name = "title",
    .size = sizeof(Title),
    .open = title_open,
    .close = title_close,
    .tick = title_tick,
    .lay_out = title_lay_out,
    .draw = title_draw,
};
