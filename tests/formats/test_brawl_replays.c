#include "formats/reading.h"

#define SET_UP(keys) "{`inputs`: [], `brawl`: {" keys "}}"
#define FOGGY_ARENA                                                                                \
    ARENA_WITH(", `seconds`: 30, `weather`: `fog`", "," AT(team, 5, 8) ", `player`: true}")

static const char path[] = "brawl.replay.json";

static Replay *written_and_read(const Replay *replay) {
    Problems problems = {0};
    assert_true(replay_write(replay, path, &problems));
    Replay *read = replay_read(path, &problems);
    remove(path);
    assert_string_equal(printed_problems(&problems).text, "");
    return read;
}

/* The level may be NULL, to drop it. */
static Printed lay_over(const char *replay_text, const char *level_text, Level **level) {
    Problems problems = {0};
    Replay *replay = clean_replay(replay_text);
    Level *arena = clean_level(level_text);
    Level *made = replay_level(replay, arena, &problems);
    assert_int_equal(made == NULL, problems.errors > 0);
    if (level) {
        *level = made;
    } else {
        level_destroy(made);
    }
    level_destroy(arena);
    replay_destroy(replay);
    return printed_problems(&problems);
}

TEST(each_player_has_a_track_and_the_longest_is_the_length) {
    Replay *replay =
        clean_replay("{`inputs`: [[1, `left`]], `players`: [[], [[1, ``], [2, `peck`]]]}");
    Playback playback = playback_start(replay);
    assert_int_equal(playback.length, 3);
    assert_int_equal(replay_player_count(replay), 3);
    for (int tick = 0; tick < 4; tick++) {
        Inputs inputs = playback_next_together(&playback);
        assert_int_equal(inputs.of[0].buttons, tick == 0 ? BUTTON_LEFT : 0);
        assert_int_equal(inputs.of[2].buttons, tick == 1 || tick == 2 ? BUTTON_PECK : 0);
        assert_int_equal(inputs.of[1].buttons | inputs.of[3].buttons, 0);
    }
    replay_destroy(replay);
}

TEST(mistakes_in_other_players_are_named) {
    assert_says(
        replay_says("{`inputs`: [], `players`: [[], [], [], []]}"),
        "a: players: more players than the limit of 4, counting the first, who is `inputs`");
    assert_says(replay_says("{`inputs`: [], `players`: [[40, `right`]]}"),
                "a: players[0]: each player has a list of entries, such as [[40, `right`]]");
    assert_says(replay_says("{`inputs`: [], `players`: [[[5184000, ``], [1, `pekc`]]]}"),
                "a: players[0][1][1]: unknown `pekc`; did you mean `peck`?\n"
                "a: players[0]: longer than the limit of 24 hours (5,184,000 ticks)");
}

TEST(a_set_up_keeps_to_the_limits) {
    assert_says(replay_says(SET_UP(
                    "`team_size`: 10001, `seconds`: 0, `weather`: `rian`, `player_teams`: [0, 2]")),
                "a: brawl.team_size: 10001 is outside the limits of 1 to 10,000\n"
                "a: brawl.seconds: 0 is outside the limits of 1 to 3,600\n"
                "a: brawl.weather: unknown `rian`; did you mean `rain`?\n"
                "a: brawl.player_teams[1]: 2 is outside the limits of 0 to 1");
    assert_says(replay_says(SET_UP("`player_teams`: [0, 0, 1, 1, 1]")),
                "a: brawl.player_teams: expected a team for each of up to 4 players, such as [0, "
                "1], found a list of 5");
}

TEST(what_a_set_up_leaves_out_is_as_the_arena_has_it) {
    Level *level = NULL;
    lay_over(SET_UP("`team_size`: 7, `difficulty`: `easy`"), FOGGY_ARENA, &level);
    BrawlSetup setup = brawl_setup_of(level);
    assert_int_equal(level_hen_count(level), 14);
    assert_int_equal(setup.difficulty, DIFFICULTY_EASY);
    assert_int_equal(setup.round_ticks, 1800);
    assert_int_equal(setup.weather, WEATHER_FOG);
    assert_int_equal(setup.player_count, 1);
    level_destroy(level);

    lay_over(SET_UP("`player_teams`: [], `weather`: `clear`"), FOGGY_ARENA, &level);
    assert_int_equal(brawl_setup_of(level).player_count, 0);
    assert_int_equal(level->weather, WEATHER_CLEAR);
    level_destroy(level);
}

TEST(a_set_up_that_does_not_fit_its_level_is_refused) {
    assert_says(lay_over(SET_UP(""), LEVEL_WITH("`par`: 1"), NULL),
                "a: brawl: this is a replay of a brawl, and the level is a rescue");
    assert_says(lay_over(SET_UP("`team_size`: 1, `player_teams`: [1, 1]"), FOGGY_ARENA, NULL),
                "a: brawl.team_size: team 1 has more players than its size of 1");
    assert_says(lay_over(SET_UP(""), ARENA_WITH("", "," AT(team, 5, 8) ", `count`: 9998}"), NULL),
                "a: brawl.team_size: missing; two teams of the arena's 10,001 would be more than "
                "the limit of 20,000 hens");
}

TEST(inputs_for_a_player_who_is_not_there_get_a_warning) {
    assert_says(
        lay_over("{`inputs`: [], `players`: [[[1, `jump`]]]}", FOGGY_ARENA, NULL),
        "a: warning: players: there are inputs for 2 players, and the level has a hen for 1");
}

TEST(every_length_of_round_is_written_exactly) {
    for (int32_t ticks = 60; ticks < 120; ticks++) {
        Replay *read = written_and_read(
            &(Replay){.has_setup = true, .setup = {.team_size = 1, .round_ticks = ticks}});
        assert_int_equal(read->setup.round_ticks, ticks);
        replay_destroy(read);
    }
}

static Recorder record_four(const Level *arena, BrawlSetup setup, int32_t ticks) {
    const uint16_t moves[] = {BUTTON_LEFT, BUTTON_RIGHT, BUTTON_RIGHT | BUTTON_JUMP, BUTTON_PECK,
                              0};
    Level *level = level_set_up(arena, setup);
    World *world = world_create(level, 9);
    Recorder recorder = recorder_start(world);
    recorder_keep_setup(&recorder, setup);
    uint64_t seed = 5;
    Inputs inputs = {0};
    for (int32_t tick = 0; tick < ticks; tick++) {
        uint32_t changer = roll(&seed, 3 * MAX_PLAYERS);
        if (changer < MAX_PLAYERS) {
            inputs.of[changer] = (Input){moves[roll(&seed, 5)], (int8_t)roll(&seed, 100), 0};
        }
        world_step_together(world, inputs);
        assert_true(recorder_add_together(&recorder, inputs, world));
    }
    recorder_finish(&recorder, world);
    world_destroy(world);
    level_destroy(level);
    return recorder;
}

static bool plays_as_recorded(const Replay *replay, const Level *arena) {
    Problems problems = {0};
    Level *level = replay_level(replay, arena, &problems);
    World *world = world_create(level, replay->seed);
    for (Playback playback = playback_start(replay); !playback_finished(&playback);) {
        world_step_together(world, playback_next_together(&playback));
        playback_verify(&playback, world, &problems);
    }
    world_destroy(world);
    level_destroy(level);
    return problems.count == 0;
}

TEST(a_recording_of_four_plays_back_on_the_arena_and_needs_every_one_of_them) {
    Level *arena = clean_level(FOGGY_ARENA);
    BrawlSetup setup = {12, 3000, WEATHER_RAIN, true, DIFFICULTY_HARD, 4, {1, 0, 0, 1}};
    Recorder recorder = record_four(arena, setup, 650);
    Replay *read = written_and_read(&recorder.replay);
    assert_int_equal(read->check_count, 3);
    assert_true(plays_as_recorded(read, arena));
    for (int other = 0; other < MAX_PLAYERS - 1; other++) {
        Replay lacking = *read;
        lacking.others[other].input_count = 0;
        assert_false(plays_as_recorded(&lacking, arena));
    }
    replay_destroy(read);
    recorder_release(&recorder);
    level_destroy(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_player_has_a_track_and_the_longest_is_the_length),
        cmocka_unit_test(mistakes_in_other_players_are_named),
        cmocka_unit_test(a_set_up_keeps_to_the_limits),
        cmocka_unit_test(what_a_set_up_leaves_out_is_as_the_arena_has_it),
        cmocka_unit_test(a_set_up_that_does_not_fit_its_level_is_refused),
        cmocka_unit_test(inputs_for_a_player_who_is_not_there_get_a_warning),
        cmocka_unit_test(every_length_of_round_is_written_exactly),
        cmocka_unit_test(a_recording_of_four_plays_back_on_the_arena_and_needs_every_one_of_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
