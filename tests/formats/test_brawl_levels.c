#include "formats/reading.h"

#define PLAYER "," AT(team, 5, 8) ", `player`: true}"

TEST(a_brawl_has_its_settings_and_its_teams) {
    Level *level = clean_level(ARENA_WITH(
        ", `seconds`: 45.5, `Difficulty`: `HARD`, `weather_changes`: true, `theme`: `factory`",
        PLAYER));
    assert_int_equal(level->mode, MODE_BRAWL);
    assert_int_equal(level->round_ticks, 2730);
    assert_int_equal(level->difficulty, DIFFICULTY_HARD);
    assert_int_equal(level->theme, THEME_FACTORY);
    assert_true(level->weather_changes);
    const Entity *starts = level->entities;
    assert_true(starts[0].team == 0 && starts[0].count == 3 && !starts[0].player);
    assert_true(starts[1].team == 1 && starts[1].count == 2 && !starts[1].player);
    assert_true(starts[2].team == 0 && starts[2].count == 1 && starts[2].player);
    level_destroy(level);
}

TEST(a_round_is_two_normal_minutes_of_one_weather_unless_it_says) {
    Level *level = clean_level(ARENA_WITH("", ""));
    assert_int_equal(level->round_ticks, 7200);
    assert_int_equal(level->difficulty, DIFFICULTY_NORMAL);
    assert_false(level->weather_changes);
    level_destroy(level);
}

TEST(a_brawl_needs_both_teams) {
    assert_says(level_says(ARENA_OF("", SUNS "," SUNS)),
                "a: entities: a brawl needs two teams, and there is no team 1; add {`type`: "
                "`team`, `team`: 1, `x`: ..., `y`: ...}");
    assert_says(level_says(ARENA_OF("", SUNS "," AT(teem, 3, 8) "}")),
                "a: entities[1].type: unknown `teem`; did you mean `team`?");
}

TEST(a_team_that_is_misnumbered_is_one_error) {
    assert_says(level_says(ARENA_OF("", SUNS "," AT(team, 3, 8) ", `team`: 2}")),
                "a: entities[1].team: 2 is outside the limits of 0 to 1");
}

TEST(each_mode_refuses_the_others_hens) {
    assert_says(level_says(ARENA_WITH("", "," AT(leader, 3, 8) "}," AT(hen, 4, 8) "}")),
                "a: entities[2]: a brawl has no `leader`; all its hens come from `team` entities\n"
                "a: entities[3]: a brawl has no `hen`; all its hens come from `team` entities");
    assert_says(level_says("{" YARD_TILES ", `entities`: [" SUNS "]}"),
                "a: entities[0]: only a brawl has teams; set `mode` to `brawl`, or remove it");
}

TEST(a_misspelt_mode_is_the_only_complaint) {
    assert_says(level_says("{`mode`: `brawll`, `seconds`: 9, " YARD_TILES ", `entities`: [" SUNS
                           "," MOONS "]}"),
                "a: mode: unknown `brawll`; did you mean `brawl`?");
}

TEST(a_brawl_has_up_to_twenty_thousand_hens) {
    level_destroy(clean_level(ARENA_WITH("", "," AT(team, 5, 8) ", `count`: 19995}")));
    assert_says(level_says(ARENA_WITH("", "," AT(team, 5, 8) ", `count`: 19996}")),
                "a: entities: 20,001 hens is more than the limit of 20,000 in a brawl");
    assert_says(level_says(ARENA_WITH("", "," AT(team, 5, 8) ", `count`: 1e12}")),
                "a: entities[2].count: more hens than the limit of 20,000");
}

TEST(a_brawl_has_up_to_four_players) {
    level_destroy(clean_level(ARENA_WITH("", PLAYER PLAYER PLAYER PLAYER)));
    assert_says(level_says(ARENA_WITH("", PLAYER PLAYER PLAYER PLAYER PLAYER)),
                "a: entities[6].player: more players than the limit of 4");
}

TEST(a_round_lasts_from_a_second_to_an_hour) {
    level_destroy(clean_level(ARENA_WITH(", `seconds`: 1", "")));
    level_destroy(clean_level(ARENA_WITH(", `seconds`: 3600", "")));
    assert_says(level_says(ARENA_WITH(", `seconds`: 0", "")),
                "a: seconds: 0 is outside the limits of 1 to 3,600");
    assert_says(level_says(ARENA_WITH(", `seconds`: 3601", "")),
                "a: seconds: 3601 is outside the limits of 1 to 3,600");
}

TEST(what_does_nothing_in_a_brawl_gets_that_warning_and_no_other) {
    assert_says(
        level_says(ARENA_WITH(", `goal`: {`hens`: 99}, `forms`: [], `par`: 5, `leash`: 0",
                              "," AT(plate, 3, 2) "}," AT(door, 4, 8) "}," AT(spring, 5, 8) "}")),
        "a: warning: goal: this does nothing in a brawl\n"
        "a: warning: forms: this does nothing in a brawl\n"
        "a: warning: par: this does nothing in a brawl\n"
        "a: warning: leash: this does nothing in a brawl\n"
        "a: warning: entities[2]: this plate does nothing in a brawl\n"
        "a: warning: entities[3]: this door stays shut in a brawl");
}

TEST(a_rescue_opens_whatever_it_has_under_a_brawls_keys) {
    assert_says(level_says(LEVEL_WITH("`seconds`: 0, `difficulty`: 3, `weather_changes`: `no`")),
                "a: warning: seconds: only a brawl has seconds; did you mean `par`?\n"
                "a: warning: difficulty: this does nothing unless `mode` is `brawl`\n"
                "a: warning: weather_changes: this does nothing unless `mode` is `brawl`");
}

TEST(a_start_over_danger_gets_a_warning) {
    assert_says(level_says("{`mode`: `brawl`, `tiles`: [`...`, `~.#`], `entities`: [" AT(
                    team, 0, 0) "}," AT(team, 1, 0) ", `team`: 1}]}"),
                "a: warning: entities[0]: has no ground at x 0, y 0, and will drop into the water\n"
                "a: warning: entities[1]: has no ground at x 1, y 0, and will drop into the pit");
}

static uint64_t hash_of(const char *text) {
    Level *level = clean_level(text);
    uint64_t hash = level_hash(level);
    level_destroy(level);
    return hash;
}

TEST(the_hash_covers_all_that_sets_a_round_up) {
    const uint64_t hashes[] = {
        hash_of(ARENA_WITH("", "," AT(team, 5, 8) "}")),
        hash_of(ARENA_WITH("", "," AT(team, 5, 8) ", `team`: 1}")),
        hash_of(ARENA_WITH("", "," AT(team, 5, 8) ", `count`: 2}")),
        hash_of(ARENA_WITH("", PLAYER)),
        hash_of(ARENA_WITH(", `seconds`: 60", PLAYER)),
        hash_of(ARENA_WITH(", `difficulty`: `easy`", PLAYER)),
        hash_of(ARENA_WITH(", `weather`: `fog`", PLAYER)),
        hash_of(ARENA_WITH(", `weather_changes`: true", PLAYER)),
        hash_of(ARENA_WITH(", `weather_changes`: true, `wind`: 1", PLAYER)),
    };
    for (size_t i = 0; i < sizeof hashes / sizeof hashes[0]; i++) {
        for (size_t j = 0; j < i; j++) {
            assert_int_not_equal(hashes[i], hashes[j]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_brawl_has_its_settings_and_its_teams),
        cmocka_unit_test(a_round_is_two_normal_minutes_of_one_weather_unless_it_says),
        cmocka_unit_test(a_brawl_needs_both_teams),
        cmocka_unit_test(a_team_that_is_misnumbered_is_one_error),
        cmocka_unit_test(each_mode_refuses_the_others_hens),
        cmocka_unit_test(a_misspelt_mode_is_the_only_complaint),
        cmocka_unit_test(a_brawl_has_up_to_twenty_thousand_hens),
        cmocka_unit_test(a_brawl_has_up_to_four_players),
        cmocka_unit_test(a_round_lasts_from_a_second_to_an_hour),
        cmocka_unit_test(what_does_nothing_in_a_brawl_gets_that_warning_and_no_other),
        cmocka_unit_test(a_rescue_opens_whatever_it_has_under_a_brawls_keys),
        cmocka_unit_test(a_start_over_danger_gets_a_warning),
        cmocka_unit_test(the_hash_covers_all_that_sets_a_round_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
