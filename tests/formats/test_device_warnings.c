#include "formats/reading.h"

#define GATE AT(door, 9, 8) ", `id`: `Gate`}"
#define GATE_AND_PLATE GATE "," AT(plate, 8, 8) ", `target`: `gate`}"

TEST(a_door_that_nothing_opens_gets_a_warning) {
    assert_says(level_says(YARD_WITH(AT(door, 3, 8) "}," GATE)),
                "a: warning: entities[2]: nothing opens this door; give it an `id` for a plate or "
                "a perch to target\n"
                "a: warning: entities[3]: nothing opens this door; no plate or perch has its id as "
                "`target`");
    level_destroy(clean_level(YARD_WITH(GATE "," AT(perch, 3, 8) ", `target`: `gate`}")));
}

TEST(a_target_that_names_nothing_gets_the_nearest_id_that_would_do) {
    assert_says(
        level_says(YARD_WITH(
            GATE_AND_PLATE
            "," AT(plate, 1, 8) ", `target`: `gaet`}," AT(bell, 2, 8) ", `target`: `gaet`}," AT(
                perch, 3, 8) ", `target`: 12}," AT(plate, 4, 8) ", `target`: `gate\\n`}")),
        "a: warning: entities[4].target: no door or platform has the id `gaet`; did you mean "
        "`Gate`?\n"
        "a: warning: entities[5].target: no hen has the id `gaet`\n"
        "a: warning: entities[6].target: no door or platform has the id `12`\n"
        "a: warning: entities[7].target: no door or platform has the id `gate\\u000a`; did you "
        "mean `Gate`?");
}

TEST(a_target_of_the_wrong_kind_is_told_so) {
    assert_says(
        level_says(YARD_WITH(GATE_AND_PLATE "," AT(hen, 1, 8) ", `id`: `ada`}," AT(
            bell, 2, 8) ", `target`: `gate`}," AT(plate, 3, 8) ", `target`: `ada`}")),
        "a: warning: entities[5].target: `gate` is a door, and a bell acts on a hen\n"
        "a: warning: entities[6].target: `ada` is a hen, and a plate acts on a door or platform");
}

TEST(a_name_may_be_shared_by_things_of_every_kind_with_a_warning) {
    assert_says(level_says(YARD_WITH(GATE_AND_PLATE "," AT(hen, 1, 8) ", `id`: `GATE`}," AT(
                    bell, 2, 5) ", `target`: `gate`}")),
                "a: warning: entities[4].id: duplicate id `GATE`; entities[2] has it too, so a "
                "target names both");
}

TEST(several_targets_with_one_name_get_no_warning) {
    level_destroy(clean_level(YARD_WITH(GATE_AND_PLATE "," AT(plate, 1, 8) ", `target`: `gate`}")));
}

TEST(a_missing_or_empty_target_gets_a_warning) {
    assert_says(
        level_says(YARD_WITH(AT(plate, 1, 8) "}," AT(perch, 2, 8) ", `target`: ``}," AT(
            bell, 3, 8) ", `target`: null}")),
        "a: warning: entities[2]: this plate does nothing; give it the id of a door or platform as "
        "`target`\n"
        "a: warning: entities[3]: this perch does nothing; give it the id of a door or platform as "
        "`target`\n"
        "a: warning: entities[4]: this bell does nothing; give it the id of a hen as `target`");
}

TEST(a_plate_may_need_every_hen_and_no_more) {
    assert_says(
        level_says(YARD_WITH(GATE "," AT(hen, 1, 8) ", `count`: 4}," AT(
            plate, 2, 8) ", `target`: `gate`, `hens`: 5}," AT(plate, 3,
                                                              8) ", `target`: `gate`, `hens`: 6}")),
        "a: warning: entities[5].hens: this plate needs 6 hens; the level has only 5");
}

TEST(a_platform_that_never_moves_gets_a_warning) {
    assert_says(
        level_says(YARD_WITH(AT(platform, 1, 4) "}," AT(platform, 5, 4) ", `to`: [5, 3]}")),
        "a: warning: entities[2]: this platform never moves; give it another cell as `to`: [x, y]");
}

TEST(what_stands_needs_a_floor_and_what_hangs_or_flies_does_not) {
    assert_says(level_says(YARD_WITH(AT(fox, 1, 6) "}," AT(hawk, 2, 1) "}," AT(fan, 3, 4) "}")),
                "a: warning: entities[2]: this fox has no floor at x 1, y 6; to stand on the one "
                "below, use y 8");
    assert_says(level_says("{`tiles`: [`.....`, `.....`, `#~###`], `entities`: [" LEADER_AND_COOP
                           "," AT(spring, 1, 1) "}]}"),
                "a: warning: entities[2]: this spring has no floor at x 1, y 1");
}

TEST(a_platform_is_ground_enough) {
    level_destroy(clean_level(
        "{`tiles`: [`.....`, `.....`, `#~~.#`], `entities`: [" LEADER_AND_COOP
        "," AT(platform, 1, 2) ", `id`: `raft`, `to`: [1, 0]}," AT(
            perch, 1, 1) ", `target`: `raft`}," AT(hen, 2, 0) "}," AT(hen, 3, 1) "}]}"));
}

TEST(only_a_perch_rides_a_platform) {
    assert_says(
        level_says(YARD_WITH(AT(platform, 1, 4) ", `to`: [5, 4]}," AT(spring, 2, 3) "}")),
        "a: warning: entities[3]: this spring will be left behind by the platform under it");
}

TEST(a_splitter_must_not_send_hens_into_danger) {
    assert_says(
        level_says("{`tiles`: [`.....`, `.....`, `###~#`], `entities`: [" LEADER_AND_COOP "," AT(
            splitter, 1, 1) ", `to`: [3, 0]}," AT(splitter, 1, 1) ", `to`: [2, 0]}]}"),
        "a: warning: entities[2].to: the hens who come out at x 3, y 0 will end in the water");
}

TEST(a_splitter_must_not_send_hens_beyond_the_leash) {
    assert_says(level_says("{`leash`: 0.2, " YARD_TILES ", `entities`: [" AT(leader, 0, 8) "}," AT(
                    coop, 5, 8) "}," AT(splitter, 1, 8) ", `to`: [10, 0]}]}"),
                "a: warning: entities[2].to: the leader who comes out at x 10, y 0 will be too far "
                "from the firefly, and fall asleep; move it nearer, or raise the level's leash");
}

TEST(a_door_must_not_stand_in_corn) {
    assert_says(level_says("{`tiles`: [`..o..`, `.....`, `#####`], `entities`: [" LEADER_AND_COOP
                           "," AT(door, 2, 1) ", `id`: `a`}," AT(plate, 1, 1) ", `target`: `a`}]}"),
                "a: warning: entities[2]: this door takes the place of the tile at x 2, y 0, also "
                "when it is open");
}

#define BELL_AND_FAR_HEN(more)                                                                     \
    "{`leash`: 0.2, " YARD_TILES ", `entities`: [" AT(leader, 0, 8) "}," AT(coop, 5, 8) "}," AT(   \
        bell, 1, 8) ", `target`: `ada`}," AT(hen, 10, 0) ", `id`: `ada`}" more "]}"

TEST(a_bell_gets_a_warning_when_its_hen_could_never_stay_awake) {
    assert_says(
        level_says(BELL_AND_FAR_HEN("")),
        "a: warning: entities[2]: the hen that this bell wakes, entities[3], is too far from it, "
        "and will fall asleep at once; move her nearer, or raise the level's leash");
    level_destroy(clean_level(BELL_AND_FAR_HEN("," AT(leader, 5, 8) "}")));
}

TEST(wind_in_still_weather_gets_a_warning) {
    assert_says(level_says(LEVEL_WITH("`weather`: `rain`, `wind`: 1")),
                "a: warning: wind: it blows only when the weather is `wind` or `storm`");
    assert_says(level_says(LEVEL_WITH("`weather`: `wind`, `wind`: -2.5")),
                "a: wind: -2.5 is outside the limits of -2 to 2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_that_nothing_opens_gets_a_warning),
        cmocka_unit_test(a_target_that_names_nothing_gets_the_nearest_id_that_would_do),
        cmocka_unit_test(a_target_of_the_wrong_kind_is_told_so),
        cmocka_unit_test(a_name_may_be_shared_by_things_of_every_kind_with_a_warning),
        cmocka_unit_test(several_targets_with_one_name_get_no_warning),
        cmocka_unit_test(a_missing_or_empty_target_gets_a_warning),
        cmocka_unit_test(a_plate_may_need_every_hen_and_no_more),
        cmocka_unit_test(a_platform_that_never_moves_gets_a_warning),
        cmocka_unit_test(what_stands_needs_a_floor_and_what_hangs_or_flies_does_not),
        cmocka_unit_test(a_platform_is_ground_enough),
        cmocka_unit_test(only_a_perch_rides_a_platform),
        cmocka_unit_test(a_splitter_must_not_send_hens_into_danger),
        cmocka_unit_test(a_splitter_must_not_send_hens_beyond_the_leash),
        cmocka_unit_test(a_door_must_not_stand_in_corn),
        cmocka_unit_test(a_bell_gets_a_warning_when_its_hen_could_never_stay_awake),
        cmocka_unit_test(wind_in_still_weather_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
