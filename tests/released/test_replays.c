#include "app/progress/ghosts.h"
#include "released.h"

enum { RULES_OF_FORMAT_ONE = 2 };

static void assert_held(HeldInput held, int32_t ticks, Input input) {
    assert_int_equal(held.ticks, ticks);
    assert_int_equal(held.input.buttons, input.buttons);
    assert_int_equal(held.input.look_x, input.look_x);
    assert_int_equal(held.input.look_y, input.look_y);
}

static void assert_is_the_rescue_run(const Replay *replay) {
    static const uint16_t buttons[] = {BUTTON_LEFT,   BUTTON_RIGHT, BUTTON_UP,     BUTTON_DOWN,
                                       BUTTON_JUMP,   BUTTON_TOWER, BUTTON_SWITCH, BUTTON_RETRY,
                                       BUTTON_BRIDGE, BUTTON_BALL,  BUTTON_KITE,   BUTTON_GIANT,
                                       BUTTON_DROP};
    assert_int_equal(replay->seed, UINT32_MAX);
    assert_int_equal(replay->assists, ASSIST_SAFE_FOLLOWERS | ASSIST_NO_HAZARDS);
    assert_int_equal(replay->input_count, 15);
    for (int32_t i = 0; i < 13; i++) {
        assert_held(replay->inputs[i], 20 + i, (Input){.buttons = buttons[i]});
    }
    assert_held(replay->inputs[13], 33, (Input){BUTTON_PECK, -127, 64});
    assert_held(replay->inputs[14], 5, (Input){.buttons = BUTTON_RIGHT | BUTTON_JUMP});
    assert_true(replay->has_level_hash);
    assert_int_equal(replay->check_count, 2);
    assert_int_equal(replay->checks[1].tick, 376);
}

TEST(a_released_replay_keeps_every_button_and_assist) {
    for (int format = 1; format <= NEWEST_KEPT_FORMAT; format++) {
        Replay *replay = released_replay(format, "rescue.replay.json");
        assert_is_the_rescue_run(replay);
        replay_destroy(replay);
    }
}

TEST(a_replay_of_format_one_keeps_its_rules_and_hashes) {
    Replay *replay = released_replay(1, "rescue.replay.json");
    assert_int_equal(replay->rules_version, RULES_OF_FORMAT_ONE);
    assert_int_equal(replay->level_hash, 0xea505644e9913194);
    assert_int_equal(replay->checks[0].hash, 0xcfc5c02858799276);
    assert_int_equal(replay->checks[1].hash, 0x9a5f33497bec5e19);
    replay_destroy(replay);
}

TEST(a_released_brawl_keeps_its_set_up_and_four_players) {
    static const Input held[] = {{.buttons = BUTTON_LEFT},
                                 {.buttons = BUTTON_RIGHT},
                                 {.buttons = BUTTON_JUMP},
                                 {BUTTON_PECK, 5, -6}};
    static const int32_t teams[] = {1, 0, 0, 1};
    for (int format = 1; format <= NEWEST_KEPT_FORMAT; format++) {
        Replay *replay = released_replay(format, "arena.replay.json");
        assert_true(replay->has_setup);
        assert_int_equal(replay->setup.team_size, 7);
        assert_int_equal(replay->setup.round_ticks, 30 * TICKS_PER_SECOND);
        assert_int_equal(replay->setup.weather, WEATHER_RAIN);
        assert_true(replay->setup.weather_changes);
        assert_int_equal(replay->setup.difficulty, DIFFICULTY_EASY);
        assert_int_equal(replay->setup.player_count, 4);
        for (int32_t player = 0; player < 4; player++) {
            assert_int_equal(replay->setup.player_teams[player], teams[player]);
            assert_int_equal(replay_track(replay, player).input_count, 1);
            assert_held(replay_track(replay, player).inputs[0], 40, held[player]);
        }
        replay_destroy(replay);
    }
}

static void assert_plays_without_a_warning(int format, const char *level_name, const char *name) {
    Problems problems = {0};
    Level *level = released_level(format, level_name);
    Replay *replay = released_replay(format, name);
    Level *as_played = replay_level(replay, level, &problems);
    assert_non_null(as_played);
    World *world = world_create(as_played, replay->seed);
    for (Playback playback = playback_start(replay); !playback_finished(&playback);) {
        world_step_together(world, playback_next_together(&playback));
        playback_verify(&playback, world, &problems);
    }
    assert_no_problems(&problems, name);
    world_destroy(world);
    level_destroy(as_played);
    replay_destroy(replay);
    level_destroy(level);
}

TEST(a_released_recording_plays_to_its_hashes_for_as_long_as_its_rules_stand) {
    for (int format = 1; format <= NEWEST_KEPT_FORMAT; format++) {
        assert_plays_without_a_warning(format, "rescue.json", "rescue.replay.json");
        assert_plays_without_a_warning(format, "arena.json", "arena.replay.json");
    }
}

TEST(a_released_ghost_is_found_for_as_long_as_its_rules_stand) {
    for (int format = 1; format <= NEWEST_KEPT_FORMAT; format++) {
        Level *level = released_level(format, "rescue.json");
        Replay *run = released_replay(format, "rescue.replay.json");
        Ghosts ghosts;
        ghosts_open(&ghosts, released_path(format, "").text, 1);
        Replay *ghost = ghosts_load(&ghosts, "rescue.json", level);
        assert_int_equal(ghost != NULL, run->rules_version == RULES_VERSION);
        if (ghost) {
            assert_is_the_rescue_run(ghost);
        }
        replay_destroy(ghost);
        ghosts_close(&ghosts);
        replay_destroy(run);
        level_destroy(level);
    }
}

static void assert_still_wins(int rules, const char *name) {
    ReleasedPath path;
    snprintf(path.text, sizeof path.text, "../tests/released/rules-%d/%s.json", rules, name);
    print_message("%s\n", path.text);
    Level *level = shipped_level(path.text);
    Replay *replay = shipped_replay(path.text);
    assert_int_equal(replay->rules_version, rules);
    assert_int_equal(play_through(level, replay, NULL, NULL), STATUS_WON);
    replay_destroy(replay);
    level_destroy(level);
}

TEST(every_version_of_the_rules_has_left_a_replay_that_still_wins) {
    for (int rules = 1; rules <= RULES_VERSION; rules++) {
        assert_still_wins(rules, "first-light");
    }
}

TEST(the_other_replays_from_version_one_of_the_rules_still_win) {
    static const char *const names[] = {"hop-along", "thorny-business", "high-hopes", "two-by-two",
                                        "the-great-run"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        assert_still_wins(1, names[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_released_replay_keeps_every_button_and_assist),
        cmocka_unit_test(a_replay_of_format_one_keeps_its_rules_and_hashes),
        cmocka_unit_test(a_released_brawl_keeps_its_set_up_and_four_players),
        cmocka_unit_test(a_released_recording_plays_to_its_hashes_for_as_long_as_its_rules_stand),
        cmocka_unit_test(a_released_ghost_is_found_for_as_long_as_its_rules_stand),
        cmocka_unit_test(every_version_of_the_rules_has_left_a_replay_that_still_wins),
        cmocka_unit_test(the_other_replays_from_version_one_of_the_rules_still_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
