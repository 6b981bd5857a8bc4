#include "formats/reading.h"
#include "pecking/sim/observe.h"
#include "support/sketch.h"

static Input pacing(int32_t tick) {
    return (Input){.buttons = tick / 50 % 2 ? BUTTON_LEFT : BUTTON_RIGHT | BUTTON_JUMP};
}

static Recorder record_pacing(World *world, int32_t ticks) {
    Recorder recorder = recorder_start(world);
    for (int32_t tick = 0; tick < ticks; tick++) {
        world_step(world, pacing(tick));
        assert_true(recorder_add(&recorder, pacing(tick), world));
    }
    recorder_finish(&recorder, world);
    return recorder;
}

static Printed warnings_of_playing(const Replay *replay, World *world) {
    Problems problems = {0};
    world_restart(world);
    for (Playback playback = playback_start(replay); !playback_finished(&playback);) {
        int32_t before = problems.warnings;
        world_step(world, playback_next(&playback));
        bool faithful = playback_verify(&playback, world, &problems);
        assert_int_equal(faithful, problems.warnings == before);
    }
    return printed_problems(&problems);
}

TEST(each_input_is_held_for_its_ticks_and_nothing_after_the_end) {
    Replay *replay = clean_replay("{`inputs`: [[0, `up`], [2, `left`], [0, `up`], [1, `jump`]]}");
    Playback playback = playback_start(replay);
    assert_int_equal(playback.length, 3);
    const int expected[] = {BUTTON_LEFT, BUTTON_LEFT, BUTTON_JUMP, 0, 0};
    for (int tick = 0; tick < 5; tick++) {
        assert_int_equal(playback_finished(&playback), tick >= 3);
        assert_int_equal(playback_next(&playback).buttons, expected[tick]);
    }
    replay_destroy(replay);
}

TEST(no_replay_plays_as_an_empty_one) {
    Playback playback = playback_start(NULL);
    assert_true(playback_finished(&playback));
    assert_false(playback_retry_ahead(&playback));
    assert_int_equal(playback_next(&playback).buttons, 0);
}

TEST(a_retry_lies_ahead_until_its_last_press) {
    Replay *replay = clean_replay("{`inputs`: [[1, `retry`], [2, ``], [3, `retry`], [0, ``],"
                                  "[2, `retry left`], [1, ``], [0, `retry`]]}");
    for (Playback playback = playback_start(replay); !playback_finished(&playback);) {
        assert_int_equal(playback_retry_ahead(&playback), playback.tick <= 3);
        playback_next(&playback);
    }
    replay_destroy(replay);
}

TEST(a_recording_has_a_hash_every_five_seconds_and_at_the_end) {
    World *world = world_begin(meadow_level(3));
    Recorder recorder = record_pacing(world, 700);
    const Replay *replay = recorder_finish(&recorder, world);
    assert_int_equal(replay->rules_version, RULES_VERSION);
    assert_int_equal(replay->level_hash, level_hash(world_level(world)));
    assert_int_equal(replay->input_count, 700 / 50);
    assert_int_equal(replay->check_count, 3);
    assert_int_equal(replay->checks[0].tick, 300);
    assert_int_equal(replay->checks[1].tick, 600);
    assert_int_equal(replay->checks[2].tick, 700);
    assert_int_equal(replay->checks[2].hash, world_hash(world));
    recorder_release(&recorder);
    world_finish(world);
}

TEST(a_recording_plays_back_to_the_same_state_without_a_word) {
    World *world = world_begin(meadow_level(3));
    Recorder recorder = record_pacing(world, 20000);
    uint64_t recorded = world_hash(world);
    assert_string_equal(warnings_of_playing(&recorder.replay, world).text, "");
    assert_int_equal(world_hash(world), recorded);
    recorder_release(&recorder);
    world_finish(world);
}

TEST(a_change_of_look_alone_starts_a_new_entry) {
    World *world = world_begin(meadow_level(0));
    Recorder recorder = recorder_start(world);
    recorder_add(&recorder, (Input){.look_y = 1}, world);
    recorder_add(&recorder, (Input){.look_y = 2}, world);
    assert_int_equal(recorder.replay.input_count, 2);
    recorder_release(&recorder);
    world_finish(world);
}

TEST(only_the_first_differing_hash_is_reported_with_its_tick) {
    World *world = world_begin(meadow_level(3));
    Recorder recorder = record_pacing(world, 1000);
    recorder.replay.inputs[400 / 50].input.buttons = 0;
    assert_says(warnings_of_playing(&recorder.replay, world),
                "a: warning: at tick 600 the state's hash differs from the recording's");
    recorder_release(&recorder);
    world_finish(world);
}

TEST(a_changed_level_is_reported_once) {
    World *world = world_begin(meadow_level(3));
    Recorder recorder = record_pacing(world, 100);
    recorder.replay.level_hash++;
    assert_says(warnings_of_playing(&recorder.replay, world),
                "a: warning: from tick 0 the level differs from the one that this was recorded on");
    recorder_release(&recorder);
    world_finish(world);
}

TEST(hashes_from_other_rules_are_not_compared) {
    World *world = world_begin(meadow_level(3));
    Recorder recorder = record_pacing(world, 100);
    recorder.replay.level_hash++;
    recorder.replay.checks[0].hash++;
    recorder.replay.rules_version = RULES_VERSION + 1;
    assert_string_equal(warnings_of_playing(&recorder.replay, world).text, "");
    recorder_release(&recorder);
    world_finish(world);
}

TEST(a_recording_stops_at_a_day_and_keeps_no_later_hash) {
    World *world = world_begin(meadow_level(0));
    Recorder recorder = recorder_start(world);
    recorder.ticks = REPLAY_MAX_TICKS - 1;
    assert_true(recorder_add(&recorder, (Input){0}, world));
    uint64_t last = world_hash(world);
    hold(world, BUTTON_RIGHT, 1);
    assert_false(recorder_add(&recorder, (Input){0}, world));
    const Replay *replay = recorder_finish(&recorder, world);
    assert_int_equal(replay->check_count, 1);
    assert_int_equal(replay->checks[0].hash, last);
    recorder_release(&recorder);
    world_finish(world);
}

TEST(a_rewound_recording_is_the_run_as_it_finally_stood) {
    const int32_t stops[] = {0, 1, 299, 300, 350, 601, 700};
    for (size_t i = 0; i < sizeof stops / sizeof stops[0]; i++) {
        World *world = world_begin(meadow_level(3));
        Recorder rewound = record_pacing(world, 700);
        world_restart(world);
        Recorder direct = record_pacing(world, stops[i]);
        recorder_rewind(&rewound, world);
        for (int tick = 0; tick < 400; tick++) {
            hold(world, BUTTON_LEFT, 1);
            recorder_add(&rewound, (Input){.buttons = BUTTON_LEFT}, world);
            recorder_add(&direct, (Input){.buttons = BUTTON_LEFT}, world);
        }
        const Replay *replay = recorder_finish(&rewound, world);
        assert_int_equal(replay->input_count, direct.replay.input_count);
        assert_int_equal(playback_start(replay).length, stops[i] + 400);
        assert_int_equal(replay->checks[replay->check_count - 1].hash, world_hash(world));
        assert_string_equal(warnings_of_playing(replay, world).text, "");
        recorder_release(&rewound);
        recorder_release(&direct);
        world_finish(world);
    }
}

TEST(a_full_recording_goes_on_once_the_world_is_back_inside_it) {
    World *world = world_begin(meadow_level(0));
    Recorder recorder = record_pacing(world, 10);
    recorder.full = true;
    hold(world, 0, 1);
    recorder_rewind(&recorder, world);
    assert_false(recorder_add(&recorder, (Input){0}, world));
    world_restart(world);
    recorder_rewind(&recorder, world);
    hold(world, 0, 1);
    assert_true(recorder_add(&recorder, (Input){0}, world));
    recorder_release(&recorder);
    world_finish(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_input_is_held_for_its_ticks_and_nothing_after_the_end),
        cmocka_unit_test(no_replay_plays_as_an_empty_one),
        cmocka_unit_test(a_retry_lies_ahead_until_its_last_press),
        cmocka_unit_test(a_recording_has_a_hash_every_five_seconds_and_at_the_end),
        cmocka_unit_test(a_recording_plays_back_to_the_same_state_without_a_word),
        cmocka_unit_test(a_change_of_look_alone_starts_a_new_entry),
        cmocka_unit_test(only_the_first_differing_hash_is_reported_with_its_tick),
        cmocka_unit_test(a_changed_level_is_reported_once),
        cmocka_unit_test(hashes_from_other_rules_are_not_compared),
        cmocka_unit_test(a_recording_stops_at_a_day_and_keeps_no_later_hash),
        cmocka_unit_test(a_rewound_recording_is_the_run_as_it_finally_stood),
        cmocka_unit_test(a_full_recording_goes_on_once_the_world_is_back_inside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
