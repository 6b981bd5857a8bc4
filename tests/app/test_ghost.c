/* The ghost of the best run. */
#include "app/files/load.h"
#include "app/screens/play.h"
#include "rig.h"

enum { MOST_TICKS = 30 * TICKS_PER_SECOND, WIDTH = 160, HEIGHT = 90 };

/* Where the leader was on each tick of a run. */
typedef struct {
    Vec2 feet[MOST_TICKS];
    int32_t length;
} Trail;

static const Ghost *ghost_of(const Rig *rig) {
    return ((const Play *)rig->game->screens.items[0])->ghost;
}

static void begin(Rig *rig, const char *choice) {
    rig_choose(rig, choice);
    TICK_UNTIL(rig, !screens_are_leaving(&rig->game->screens));
}

static void win_by_replay(Rig *rig, Trail *trail) {
    Replay *replay = load_replay(SHORT_WALK_REPLAY);
    hive_controller_begin(&rig->game->controller, replay);
    while (rig_info(rig).status == STATUS_PLAYING) {
        trail->length = rig_info(rig).tick + 1;
        assert_true(trail->length < MOST_TICKS);
        trail->feet[trail->length - 1] = vec2_from_point(rig_flock(rig).feet);
        screens_tick(&rig->game->screens);
    }
    hive_controller_begin(&rig->game->controller, NULL);
    replay_destroy(replay);
    TICK_UNTIL(rig, SDL_strcmp(rig_screen(rig), "results") == 0);
}

static Rig *race(Trail *best) {
    Rig *rig = rig_open((PlayOptions){0});
    rig_open_map(rig);
    begin(rig, "Short Walk");
    assert_null(ghost_of(rig));
    win_by_replay(rig, best);
    begin(rig, "Again");
    assert_non_null(ghost_of(rig));
    return rig;
}

static void keeps_to(Rig *rig, const Trail *best, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        game_frame(rig->game);
        Apparition ghost = ghost_apparition(ghost_of(rig), 1);
        assert_in_range(rig_info(rig).tick, 0, best->length - 1);
        assert_float_equal(ghost.feet.x, best->feet[rig_info(rig).tick].x, 0.01);
        assert_float_equal(ghost.feet.y, best->feet[rig_info(rig).tick].y, 0.01);
        assert_float_equal(ghost.presence, 1, 0);
    }
}

TEST(the_ghost_keeps_to_the_clock_through_a_retry_and_a_rewind) {
    Trail best;
    Rig *rig = race(&best);
    keeps_to(rig, &best, 15);
    hive_controller_retry(&rig->game->controller);
    keeps_to(rig, &best, 15);
    int32_t latest = rig_info(rig).tick;
    send_key(SDL_SCANCODE_F, true);
    keeps_to(rig, &best, 8);
    assert_true(rig_info(rig).tick < latest - 30);
    send_key(SDL_SCANCODE_F, false);
    keeps_to(rig, &best, 25);
    rig_close(rig);
}

TEST(she_fades_at_the_coop_and_a_rewind_brings_her_back) {
    Trail best;
    Rig *rig = race(&best);
    TICK_UNTIL(rig, rig_info(rig).tick > best.length + TICKS_PER_SECOND);
    assert_float_equal(ghost_apparition(ghost_of(rig), 1).presence, 0, 0);
    send_key(SDL_SCANCODE_F, true);
    RUN_UNTIL(rig, rig_info(rig).tick < best.length);
    keeps_to(rig, &best, 3);
    rig_close(rig);
}

TEST(a_slower_win_leaves_the_ghost_as_it_was) {
    Trail best;
    Rig *rig = race(&best);
    TICK_UNTIL(rig, rig_info(rig).tick > best.length);
    rig_win_short_walk(rig);
    begin(rig, "Again");
    keeps_to(rig, &best, 30);
    rig_close(rig);
}

TEST(a_run_that_was_rewound_makes_a_ghost_that_gets_home) {
    Rig *rig = rig_open((PlayOptions){0});
    rig_open_map(rig);
    begin(rig, "Short Walk");
    rig_tap(rig, SDL_SCANCODE_SPACE);
    rig_run(rig, 0.5);
    send_key(SDL_SCANCODE_F, true);
    rig_run(rig, 0.15);
    send_key(SDL_SCANCODE_F, false);
    rig_win_short_walk(rig);
    int32_t won_at = rig_info(rig).tick;
    Vec2 home = vec2_from_point(rig_flock(rig).feet);

    begin(rig, "Again");
    TICK_UNTIL(rig, rig_info(rig).tick == won_at);
    assert_float_equal(ghost_apparition(ghost_of(rig), 1).feet.x, home.x, 0.01);
    rig_close(rig);
}

static uint32_t picture_sum(Rig *rig) {
    uint32_t pixels[HEIGHT][WIDTH];
    Canvas *canvas = rig->game->painter.canvas;
    canvas_begin_frame(canvas);
    screens_draw(&rig->game->screens, 1);
    assert_true(canvas_end_frame(canvas));
    assert_int_equal(SDL_RenderReadPixels(rig->game->window.renderer, NULL, SDL_PIXELFORMAT_RGBA32,
                                          pixels, sizeof pixels[0]),
                     0);
    return SDL_crc32(0, pixels, sizeof pixels);
}

TEST(a_setting_hides_her_and_shows_her_again) {
    Trail best;
    Rig *rig = race(&best);
    rig_resize(rig, WIDTH, HEIGHT);
    TICK_UNTIL(rig, rig_info(rig).tick > TICKS_PER_SECOND);
    uint32_t haunted = picture_sum(rig);
    rig->game->settings.ghost = false;
    assert_int_not_equal(picture_sum(rig), haunted);
    rig->game->settings.ghost = true;
    assert_int_equal(picture_sum(rig), haunted);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ghost_keeps_to_the_clock_through_a_retry_and_a_rewind),
        cmocka_unit_test(she_fades_at_the_coop_and_a_rewind_brings_her_back),
        cmocka_unit_test(a_slower_win_leaves_the_ghost_as_it_was),
        cmocka_unit_test(a_run_that_was_rewound_makes_a_ghost_that_gets_home),
        cmocka_unit_test(a_setting_hides_her_and_shows_her_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
