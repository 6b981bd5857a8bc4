/* Holding rewind: in play, when stuck, under a replay and while recording. */
#include "app/files/load.h"
#include "rig.h"

/* In the folder that ctest runs the test in. */
#define RECORDING "rewound.replay.json"

#define REWIND_UNTIL(rig, condition)                                                               \
    send_key(SDL_SCANCODE_F, true);                                                                \
    RUN_UNTIL(rig, condition);                                                                     \
    send_key(SDL_SCANCODE_F, false)

static void run_onto_the_spikes(Rig *rig) {
    send_key(SDL_SCANCODE_RIGHT, true);
    RUN_UNTIL(rig, rig_info(rig).status == STATUS_LOST);
    send_key(SDL_SCANCODE_RIGHT, false);
}

static bool replaying(const Rig *rig) {
    return hive_controller_is_replaying(&rig->game->controller);
}

/* Fails on any hash of the recording that playing it does not give. Returns the last. */
static uint64_t verified_hash(const char *level_path) {
    Level *level = load_level(level_path);
    Replay *replay = load_replay(RECORDING);
    assert_true(level && replay && replay->check_count > 0);
    World *world = world_create(level, replay->seed);
    Problems problems = {0};
    for (Playback playback = playback_start(replay); !playback_finished(&playback);) {
        world_step(world, playback_next(&playback));
        assert_true(playback_verify(&playback, world, &problems));
    }
    uint64_t hash = world_hash(world);
    world_destroy(world);
    replay_destroy(replay);
    level_destroy(level);
    return hash;
}

TEST(rewind_starts_at_twice_the_speed_of_play_gathers_to_four_times_and_stops_at_the_start) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    uint64_t at_start = world_hash(rig_world(rig));
    rig_tap(rig, SDL_SCANCODE_SPACE);
    rig_run(rig, 8);
    send_key(SDL_SCANCODE_BACKSPACE, true);
    for (int speed = 2; speed <= 4; speed++) {
        int32_t from = rig_info(rig).tick;
        game_frame(rig->game);
        assert_int_equal(from - rig_info(rig).tick, 3 * speed);
        rig_run(rig, 0.75);
    }
    rig_run(rig, 1);
    assert_int_equal(world_hash(rig_world(rig)), at_start);
    rig_close(rig);
}

TEST(a_level_lost_and_rewound_can_be_won_and_the_recording_holds_only_that_run) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS, .record = RECORDING});
    run_onto_the_spikes(rig);
    rig_run(rig, 3);
    assert_true(rig_info(rig).tick > REPLAY_CHECK_TICKS);
    REWIND_UNTIL(rig, rig_info(rig).tick < 100);
    assert_int_equal(rig_info(rig).members_count, 2);
    send_key(SDL_SCANCODE_LEFT, true);
    RUN_UNTIL(rig, rig_info(rig).status == STATUS_WON);

    assert_int_equal(verified_hash(THORNS), world_hash(rig_world(rig)));
    rig_close(rig);
}

TEST(a_loss_can_still_be_rewound_or_retried_after_a_wait_longer_than_the_history) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    run_onto_the_spikes(rig);
    for (int wait = 0; wait < 3; wait++) {
        rig_run(rig, 45);
    }
    REWIND_UNTIL(rig, rig_info(rig).status == STATUS_PLAYING);
    run_onto_the_spikes(rig);
    rig_run(rig, 20);
    rig_tap(rig, SDL_SCANCODE_R);
    assert_int_equal(rig_info(rig).status, STATUS_PLAYING);
    rig_close(rig);
}

TEST(a_long_wait_after_losing_is_rewound_in_under_a_second_and_no_further_than_the_loss) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    run_onto_the_spikes(rig);
    int32_t lost_at = rig_info(rig).tick;
    rig->game->frame_rate = 10;
    rig_run(rig, 10);
    int64_t began = rig->now;
    REWIND_UNTIL(rig, rig_info(rig).status != STATUS_LOST);
    assert_true(rig->now - began < MILLISECONDS(1000));
    assert_in_range(rig_info(rig).tick, lost_at - 15, lost_at);
    rig_close(rig);
}

TEST(rewind_undoes_a_retry_and_quitting_in_mid_rewind_records_the_run_to_there) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS, .record = RECORDING});
    run_onto_the_spikes(rig);
    rig_run(rig, 0.5);
    rig_tap(rig, SDL_SCANCODE_R);
    assert_int_equal(rig_info(rig).status, STATUS_PLAYING);
    REWIND_UNTIL(rig, rig_info(rig).status == STATUS_LOST);
    uint64_t hash = world_hash(rig_world(rig));
    rig_close(rig);
    assert_int_equal(verified_hash(THORNS), hash);
}

TEST(a_restart_leaves_nothing_of_the_old_run_to_rewind_to) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    uint64_t at_start = world_hash(rig_world(rig));
    run_onto_the_spikes(rig);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_choose(rig, "Restart");
    rig_await(rig, "play");
    send_key(SDL_SCANCODE_F, true);
    rig_run(rig, 0.5);
    assert_int_equal(world_hash(rig_world(rig)), at_start);
    rig_close(rig);
}

TEST(a_won_level_cannot_be_rewound) {
    Rig *rig = rig_open((PlayOptions){.level = SHORT_WALK, .replay = SHORT_WALK_REPLAY});
    RUN_UNTIL(rig, rig_info(rig).status == STATUS_WON);
    send_key(SDL_SCANCODE_F, true);
    rig_await(rig, "results");
    assert_int_equal(rig_info(rig).status, STATUS_WON);
    rig_close(rig);
}

TEST(a_replay_that_is_rewound_plays_on_from_there_to_the_same_end) {
    Rig *rig = rig_open((PlayOptions){.level = SHORT_WALK, .replay = SHORT_WALK_REPLAY});
    RUN_UNTIL(rig, rig_info(rig).tick > 150);
    REWIND_UNTIL(rig, rig_info(rig).tick < 60);
    RUN_UNTIL(rig, rig_info(rig).status == STATUS_WON);
    assert_int_equal(world_hash(rig_world(rig)), plain_hash(SHORT_WALK, SHORT_WALK_REPLAY));
    rig_close(rig);
}

TEST(once_a_replay_has_ended_the_player_keeps_the_controls_however_far_she_rewinds) {
    Rig *rig =
        rig_open((PlayOptions){.level = THORNS, .replay = SHORT_WALK_REPLAY, .record = RECORDING});
    RUN_UNTIL(rig, !replaying(rig));
    REWIND_UNTIL(rig, rig_info(rig).tick < 60);
    send_key(SDL_SCANCODE_LEFT, true);
    RUN_UNTIL(rig, rig_info(rig).status == STATUS_WON);
    assert_int_equal(verified_hash(THORNS), world_hash(rig_world(rig)));
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            rewind_starts_at_twice_the_speed_of_play_gathers_to_four_times_and_stops_at_the_start),
        cmocka_unit_test(a_level_lost_and_rewound_can_be_won_and_the_recording_holds_only_that_run),
        cmocka_unit_test(
            a_loss_can_still_be_rewound_or_retried_after_a_wait_longer_than_the_history),
        cmocka_unit_test(
            a_long_wait_after_losing_is_rewound_in_under_a_second_and_no_further_than_the_loss),
        cmocka_unit_test(rewind_undoes_a_retry_and_quitting_in_mid_rewind_records_the_run_to_there),
        cmocka_unit_test(a_restart_leaves_nothing_of_the_old_run_to_rewind_to),
        cmocka_unit_test(a_won_level_cannot_be_rewound),
        cmocka_unit_test(a_replay_that_is_rewound_plays_on_from_there_to_the_same_end),
        cmocka_unit_test(
            once_a_replay_has_ended_the_player_keeps_the_controls_however_far_she_rewinds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
