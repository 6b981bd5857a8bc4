/* --record: when the file is written, and that it plays back to the same state. */
#include "app/files/load.h"
#include "rig.h"

/* In the folder that ctest runs the test in. */
#define RECORDING "recording.replay.json"

static Rig *record(const char *level) {
    remove(RECORDING);
    return rig_open((PlayOptions){.level = level, .record = RECORDING});
}

static bool recording_exists(void) {
    FILE *file = fopen(RECORDING, "rb");
    return file && fclose(file) == 0;
}

static uint64_t wander_and_pause(Rig *rig) {
    send_key(SDL_SCANCODE_RIGHT, true);
    rig_run(rig, 0.5);
    rig_tap(rig, SDL_SCANCODE_SPACE);
    rig_run(rig, 0.5);
    send_key(SDL_SCANCODE_RIGHT, false);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    return world_hash(rig_world(rig));
}

TEST(a_win_is_written_at_once_and_plays_back_to_the_same_hash) {
    Rig *rig = record(SHORT_WALK);
    assert_false(recording_exists());
    rig_win_short_walk(rig);
    assert_int_equal(plain_hash(SHORT_WALK, RECORDING), world_hash(rig_world(rig)));
    rig_close(rig);
}

TEST(quitting_writes_the_run_so_far_with_its_retries) {
    Rig *rig = record(THORNS);
    wander_and_pause(rig);
    rig_choose(rig, "Retry from checkpoint");
    uint64_t hash = wander_and_pause(rig);
    rig_choose(rig, "Quit");

    assert_int_equal(rig_close(rig), EXIT_DONE);
    assert_int_equal(plain_hash(THORNS, RECORDING), hash);
}

TEST(leaving_writes_the_run_and_other_levels_do_not_touch_it) {
    Rig *rig = record(THORNS);
    uint64_t hash = wander_and_pause(rig);
    rig_choose(rig, "Map");
    rig_await(rig, "level-select");
    assert_int_equal(plain_hash(THORNS, RECORDING), hash);

    rig_choose(rig, "Short Walk");
    rig_await(rig, "play");
    rig_run(rig, 0.5);
    rig_close(rig);
    assert_int_equal(plain_hash(THORNS, RECORDING), hash);
}

TEST(a_restart_starts_the_recording_again) {
    Rig *rig = record(THORNS);
    wander_and_pause(rig);
    rig_choose(rig, "Restart");
    rig_await(rig, "play");
    uint64_t hash = wander_and_pause(rig);
    rig_close(rig);
    assert_int_equal(plain_hash(THORNS, RECORDING), hash);
}

TEST(a_replay_can_be_recorded_over_itself_and_keeps_its_seed) {
    Replay *original = load_replay(SHORT_WALK_REPLAY);
    assert_true(original && save_replay(original, RECORDING));
    replay_destroy(original);

    Rig *rig =
        rig_open((PlayOptions){.level = SHORT_WALK, .replay = RECORDING, .record = RECORDING});
    rig_await(rig, "results");
    rig_close(rig);

    Replay *recorded = load_replay(RECORDING);
    assert_true(recorded && recorded->seed == 7 && recorded->check_count > 0);
    replay_destroy(recorded);
    assert_int_equal(plain_hash(SHORT_WALK, RECORDING), plain_hash(SHORT_WALK, SHORT_WALK_REPLAY));
}

TEST(a_path_that_cannot_be_written_is_refused_before_play) {
    assert_null(rig_try_open((PlayOptions){.level = THORNS, .record = "no/such/folder.json"}));
    assert_null(rig_try_open((PlayOptions){.level = THORNS, .record = "."}));
}

TEST(a_file_that_is_no_replay_is_not_recorded_over) {
    FILE *level = fopen(RECORDING, "wb");
    assert_non_null(level);
    fputs("{\"tiles\": [\".\", \"#\"], \"entities\": [{\"type\": \"leader\", \"x\": 0, \"y\": 0}]}",
          level);
    fclose(level);

    assert_null(rig_try_open((PlayOptions){.level = RECORDING, .record = "./" RECORDING}));
    assert_int_equal(rig_close(rig_open((PlayOptions){.level = RECORDING})), EXIT_DONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_is_written_at_once_and_plays_back_to_the_same_hash),
        cmocka_unit_test(quitting_writes_the_run_so_far_with_its_retries),
        cmocka_unit_test(leaving_writes_the_run_and_other_levels_do_not_touch_it),
        cmocka_unit_test(a_restart_starts_the_recording_again),
        cmocka_unit_test(a_replay_can_be_recorded_over_itself_and_keeps_its_seed),
        cmocka_unit_test(a_path_that_cannot_be_written_is_refused_before_play),
        cmocka_unit_test(a_file_that_is_no_replay_is_not_recorded_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
