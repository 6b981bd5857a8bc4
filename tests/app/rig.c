#include "rig.h"
#include "app/play/run.h"

static int64_t rig_now(void *context) {
    return ((Rig *)context)->now;
}

static void rig_sleep(void *context, int64_t duration) {
    ((Rig *)context)->now += duration;
}

Rig *rig_try_open(PlayOptions options) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    /* A pad that is really plugged in must not join the test. */
    SDL_setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000", true);
    Rig *rig = SDL_calloc(1, sizeof *rig);
    assert_non_null(rig);
    options.campaign = options.campaign ? options.campaign : TEST_CAMPAIGN;
    options.arenas = options.arenas ? options.arenas : TEST_ARENAS;
    rig->preferences = scratch_create();
    options.preferences = options.preferences ? options.preferences : rig->preferences.path;
    rig->game = game_open(&options, (Clock){rig_now, rig_sleep, rig});
    if (!rig->game) {
        scratch_remove(&rig->preferences);
        SDL_free(rig);
        return NULL;
    }
    rig->game->frame_rate = 20;
    SDL_RenderSetVSync(rig->game->window.renderer, false);
    SDL_SetWindowMinimumSize(rig->game->window.handle, 1, 1);
    rig_resize(rig, 96, 54);
    return rig;
}

Rig *rig_open(PlayOptions options) {
    Rig *rig = rig_try_open(options);
    assert_non_null(rig);
    return rig;
}

ExitCode rig_close(Rig *rig) {
    /* SDL leaks when a renderer is destroyed with a target still set. */
    SDL_SetRenderTarget(rig->game->window.renderer, NULL);
    ExitCode exit_code = game_close(rig->game);
    scratch_remove(&rig->preferences);
    SDL_free(rig);
    return exit_code;
}

void rig_resize(Rig *rig, int width, int height) {
    SDL_SetWindowSize(rig->game->window.handle, width, height);
    game_frame(rig->game);
}

void rig_run(Rig *rig, double seconds) {
    int64_t end = rig->now + (int64_t)(seconds * NANOSECONDS_PER_SECOND);
    RUN_UNTIL(rig, rig->now >= end);
}

static void send(SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void send_key(SDL_Scancode key, bool down) {
    send((SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                             .state = down ? SDL_PRESSED : SDL_RELEASED,
                             .keysym.scancode = key}});
}

void send_tap(SDL_Scancode key) {
    send_key(key, true);
    send_key(key, false);
}

void send_window_event(SDL_WindowEventID what) {
    send((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)what}});
}

void send_click(int x, int y) {
    send((SDL_Event){
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
}

void send_mouse_button(bool down) {
    send((SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                .button = SDL_BUTTON_LEFT}});
}

void send_pointer(int x, int y) {
    send((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
}

void rig_tap(Rig *rig, SDL_Scancode key) {
    send_tap(key);
    game_frame(rig->game);
}

void rig_choose(Rig *rig, const char *label) {
    const Menu *menu = &screens_top(&rig->game->screens)->menu;
    if (menu->count == 0) {
        rig_tap(rig, SDL_SCANCODE_RETURN);
    }
    bool is_map = SDL_strcmp(rig_screen(rig), "level-select") == 0;
    bool column = !is_map && menu->entries[0].box.x == menu->entries[1].box.x;
    for (int moves = 0; SDL_strcmp(rig_selection(rig), label) != 0; moves++) {
        assert_true(moves < menu->count);
        rig_tap(rig, column ? SDL_SCANCODE_DOWN : SDL_SCANCODE_RIGHT);
    }
    rig_tap(rig, SDL_SCANCODE_RETURN);
}

void rig_await(Rig *rig, const char *screen) {
    RUN_UNTIL(rig, SDL_strcmp(rig_screen(rig), screen) == 0 &&
                       !screens_are_leaving(&rig->game->screens));
}

void rig_open_map(Rig *rig) {
    rig_choose(rig, "Play");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    TICK_UNTIL(rig, !screens_are_leaving(&rig->game->screens));
    if (SDL_strcmp(rig_screen(rig), "opening") == 0) {
        rig_run(rig, 0.5);
        rig_tap(rig, SDL_SCANCODE_RETURN);
    }
    rig_await(rig, "level-select");
}

void rig_await_round(Rig *rig) {
    rig_await(rig, "play");
    TICK_UNTIL(rig, rig_info(rig).tick > 0);
}

void rig_finish_round(Rig *rig) {
    TICK_UNTIL(rig, SDL_strcmp(rig_screen(rig), "ceremony") == 0);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    RUN_UNTIL(rig, screens_top(&rig->game->screens)->menu.count > 0);
}

void rig_win_short_walk(Rig *rig) {
    send_key(SDL_SCANCODE_RIGHT, true);
    RUN_UNTIL(rig, rig_flock(rig).feet.x > 15 * TILE);
    send_key(SDL_SCANCODE_SPACE, true);
    rig_await(rig, "results");
    send_key(SDL_SCANCODE_SPACE, false);
    send_key(SDL_SCANCODE_RIGHT, false);
}

const char *rig_screen(const Rig *rig) {
    return screens_top(&rig->game->screens)->kind->name;
}

const char *rig_selection(const Rig *rig) {
    const Menu *menu = &screens_top(&rig->game->screens)->menu;
    return menu->entries[menu->selected].label;
}

const World *rig_world(const Rig *rig) {
    const World *world = play_world(rig->game->screens.items[0]);
    assert_non_null(world);
    return world;
}

WorldInfo rig_info(const Rig *rig) {
    return world_info(rig_world(rig));
}

FlockInfo rig_flock(const Rig *rig) {
    assert_int_not_equal(rig_info(rig).focus, NO_MEMBER);
    return flock_info_of(rig_world(rig), rig_info(rig).focus);
}

uint64_t plain_hash(const char *level, const char *replay) {
    Run run;
    assert_true(run_open(&run, &(RunOptions){.level = level, .replay = replay, .ticks = -1}));
    while (!run_is_over(&run)) {
        run_step(&run);
    }
    uint64_t hash = world_hash(run.world);
    run_close(&run);
    return hash;
}
