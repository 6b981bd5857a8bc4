/* The loop: the same game at any rate of drawing, and on a clock or a machine that misbehaves. */
#include "rig.h"
#include <math.h>

static const PlayOptions replayed = {.level = SHORT_WALK, .replay = SHORT_WALK_REPLAY};

static uint64_t hash_when_won(Rig *rig) {
    RUN_UNTIL(rig, rig_info(rig).status == STATUS_WON);
    return world_hash(rig_world(rig));
}

TEST(a_replay_gives_the_same_hash_in_the_same_time_at_every_frame_rate) {
    const int rates[] = {30, 60, 75, 144, 240};
    uint64_t expected = plain_hash(SHORT_WALK, SHORT_WALK_REPLAY);
    for (size_t i = 0; i < SDL_arraysize(rates); i++) {
        Rig *rig = rig_open(replayed);
        rig->game->frame_rate = rates[i];

        assert_int_equal(hash_when_won(rig), expected);

        int64_t ticks_by_the_clock = rig->now * TICKS_PER_SECOND / NANOSECONDS_PER_SECOND;
        assert_in_range(ticks_by_the_clock - rig_info(rig).tick, 0, 3);
        rig_close(rig);
    }
}

TEST(the_moment_drawn_advances_evenly_and_the_frame_rate_is_capped) {
    const int rates[] = {30, 60, 75, 144, 240};
    Rig *rig = rig_open((PlayOptions){.level = SHORT_WALK});
    for (size_t i = 0; i < SDL_arraysize(rates); i++) {
        rig->game->frame_rate = rates[i];
        game_frame(rig->game);
        for (int frame = 0; frame < 20; frame++) {
            double before = rig_info(rig).tick + (double)pacer_blend(&rig->game->pacer);
            game_frame(rig->game);
            double after = rig_info(rig).tick + (double)pacer_blend(&rig->game->pacer);
            assert_true(fabs(after - before - (double)TICKS_PER_SECOND / rates[i]) < 1e-4);
        }
    }
    rig_close(rig);
}

TEST(a_clock_that_jumps_30_seconds_costs_a_few_ticks_and_the_rest_is_dropped) {
    Rig *rig = rig_open((PlayOptions){.level = SHORT_WALK});
    int32_t start = rig_info(rig).tick;

    rig->now += MILLISECONDS(30000);
    game_frame(rig->game);
    assert_int_equal(rig_info(rig).tick - start, PACER_MAX_TICKS_PER_FRAME);

    rig_run(rig, 1);
    assert_in_range(rig_info(rig).tick - start - PACER_MAX_TICKS_PER_FRAME, 55, 61);
    rig_close(rig);
}

TEST(a_clock_that_jumps_back_does_not_freeze_the_game) {
    Rig *rig = rig_open((PlayOptions){.level = SHORT_WALK});
    rig->now -= MILLISECONDS(30000);
    rig_run(rig, 1);
    assert_in_range(rig_info(rig).tick, 55, 61);
    rig_close(rig);
}

static int32_t slow_frame(Rig *rig) {
    int32_t before = rig_info(rig).tick;
    game_frame(rig->game);
    int32_t ticks = rig_info(rig).tick - before;
    rig->now += ticks * MILLISECONDS(25);
    return ticks;
}

TEST(when_every_tick_costs_25_ms_pause_and_quit_still_answer) {
    Rig *rig = rig_open((PlayOptions){.level = SHORT_WALK});
    for (int frame = 0; frame < 40; frame++) {
        assert_in_range(slow_frame(rig), 1, PACER_MAX_TICKS_PER_FRAME);
    }

    send_tap(SDL_SCANCODE_ESCAPE);
    assert_int_equal(slow_frame(rig), 0);
    assert_string_equal(rig_screen(rig), "pause");

    send_tap(SDL_SCANCODE_ESCAPE);
    slow_frame(rig);
    assert_string_equal(rig_screen(rig), "play");
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_int_equal(slow_frame(rig), 0);
    assert_false(rig->game->running);
    assert_int_equal(rig_close(rig), EXIT_DONE);
}

TEST(a_replay_restarted_halfway_gives_the_hash_of_a_fresh_one) {
    Rig *rig = rig_open(replayed);
    RUN_UNTIL(rig, rig_info(rig).tick > 100);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_choose(rig, "Restart");
    rig_await(rig, "play");

    assert_true(rig_info(rig).tick < 10);
    assert_int_equal(hash_when_won(rig), plain_hash(SHORT_WALK, SHORT_WALK_REPLAY));
    rig_close(rig);
}

TEST(keys_and_pauses_do_not_disturb_a_replay) {
    Rig *rig = rig_open(replayed);
    send_key(SDL_SCANCODE_LEFT, true);
    send_key(SDL_SCANCODE_R, true);
    rig_run(rig, 1);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_run(rig, 1);
    rig_choose(rig, "Resume");

    assert_int_equal(hash_when_won(rig), plain_hash(SHORT_WALK, SHORT_WALK_REPLAY));
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_gives_the_same_hash_in_the_same_time_at_every_frame_rate),
        cmocka_unit_test(the_moment_drawn_advances_evenly_and_the_frame_rate_is_capped),
        cmocka_unit_test(a_clock_that_jumps_30_seconds_costs_a_few_ticks_and_the_rest_is_dropped),
        cmocka_unit_test(a_clock_that_jumps_back_does_not_freeze_the_game),
        cmocka_unit_test(when_every_tick_costs_25_ms_pause_and_quit_still_answer),
        cmocka_unit_test(a_replay_restarted_halfway_gives_the_hash_of_a_fresh_one),
        cmocka_unit_test(keys_and_pauses_do_not_disturb_a_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
