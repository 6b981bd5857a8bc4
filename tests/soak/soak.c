#include "soak/soak.h"
#include "app/editor/editor.h"
#include "support/yard.h"

enum { TICKS_PER_FRAME = 240, WINDOW_WIDTH = 96, WINDOW_HEIGHT = 54 };
/* Checking every hen on every tick would be most of the run's time. */
enum { WATCHED_HENS = 300, HEN_CHECKS_PER_TICK = 10 };

static void check_whole(const World *world) {
    if (world_level(world)->mode == MODE_BRAWL) {
        yard_check(world);
    } else {
        assert_hive_is_whole(world);
    }
}

static void check_play(Soak *soak, const Screen *screen) {
    /* The watch only reads a world that it does not step. */
    World *world = (World *)play_world(screen);
    WorldInfo info = world_info(world);
    bool is_same_take = soak->watch.world == world && screen->age == soak->watched_age + 1;
    int32_t steps = info.tick - soak->watched_tick;
    soak->watched_age = screen->age;
    soak->watched_tick = info.tick;
    if (is_same_take && steps == 0) {
        return;
    }
    if (soak->is_wandering) {
        census_count(&soak->levels, screen->course->name);
    }
    if (info.tick % (1 + info.hens / HEN_CHECKS_PER_TICK) == 0) {
        check_whole(world);
    }
    /* A level scribbled in the editor may start a flock anywhere, and is only held to be whole. */
    bool is_designed = screen->course->origin != ORIGIN_EDITOR;
    if (world_level(world)->mode == MODE_BRAWL || info.hens > WATCHED_HENS || !is_designed) {
        soak->watch.world = world;
    } else if (is_same_take && steps == 1) {
        watch_check_step(&soak->watch);
    } else {
        watch_adopt(&soak->watch, world);
    }
}

/* The player who has chosen to quit thinks better of it. */
static void stay_on(Soak *soak) {
    Game *game = soak->rig->game;
    assert_int_equal(game->exit_code, EXIT_DONE);
    if (!game->running) {
        game->running = true;
        soak_go_home(soak);
    }
}

/* A full screen makes a frame cost a thousand ticks, and the dummy driver never shrinks again. */
static void keep_window_small(Game *game) {
    if (game->settings.full_screen) {
        game->settings.full_screen = false;
        game_apply_settings(game);
    }
    int width = 0;
    SDL_GetWindowSize(game->window.handle, &width, NULL);
    if (width != WINDOW_WIDTH) {
        SDL_SetWindowSize(game->window.handle, WINDOW_WIDTH, WINDOW_HEIGHT);
        game_advance(game);
    }
}

void soak_tick(Soak *soak, bool drawn) {
    Game *game = soak->rig->game;
    int ticks = 0;
    /* An assist may slow the game, and then some frames have no tick. */
    while (ticks == 0 && game->running) {
        soak->rig->now += NANOSECONDS_PER_SECOND / TICKS_PER_SECOND + 1;
        ticks = game_advance(game);
    }
    keep_window_small(game);
    if (drawn && game->running) {
        game_step(game);
        soak->frames++;
    }
    stay_on(soak);
    census_count(&soak->screens, rig_screen(soak->rig));
    const Screen *bottom = game->screens.items[0];
    if (play_world(bottom) && ticks == 1) {
        check_play(soak, bottom);
    } else {
        soak->watch.world = NULL;
    }
}

void soak_wander(Soak *soak, int32_t ticks) {
    Game *game = soak->rig->game;
    const ScreenKind *last_drawn = NULL;
    soak->is_wandering = true;
    for (int32_t left = ticks; left > 0; left--) {
        const ScreenKind *kind = screens_top(&game->screens)->kind;
        /* The editor lays itself out as it is drawn. */
        int32_t odds = kind == &editor_screen ? TICKS_PER_FRAME / 10 : TICKS_PER_FRAME;
        bool drawn = kind != last_drawn || one_in(&soak->hands.dice, odds);
        last_drawn = kind;
        hands_stir(&soak->hands, game);
        soak_tick(soak, drawn);
        soak->random_ticks++;
    }
    soak->is_wandering = false;
}

void soak_go_home(Soak *soak) {
    Game *game = soak->rig->game;
    hands_let_go(&soak->hands);
    game_advance(game);
    game->running = true;
    screens_clear(&game->screens);
    editor_close(game->editor);
    game->editor = NULL;
    soak->watch.world = NULL;
    screens_arrive(&game->screens, (Place){&map_screen, NULL, NULL});
}
