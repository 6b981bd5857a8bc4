#include "formats/reading.h"
#include <stdlib.h>
#include <string.h>

TEST(a_misspelt_name_gets_the_nearest_one) {
    assert_says(level_says(LEVEL_WITH_ENTITY("`type`: `henn`, `x`: 1, `y`: 1")),
                "a: entities[2].type: unknown `henn`; did you mean `hen`?");
    assert_says(level_says(LEVEL_WITH("`forms`: [`Towre`]")),
                "a: forms[0]: unknown `Towre`; did you mean `tower`?");
}

TEST(a_name_like_no_other_gets_the_choices) {
    assert_says(
        level_says(LEVEL_WITH("`forms`: [`pyramid`]")),
        "a: forms[0]: unknown `pyramid`; expected line, tower, bridge, ball, kite or giant");
    assert_says(
        level_says(LEVEL_WITH_ENTITY("`type`: `tractor`, `x`: 1, `y`: 1")),
        "a: entities[2].type: unknown `tractor`; expected leader, hen, owlet, coop, checkpoint, "
        "sign, grain, plate, door, platform, perch, bell, splitter, spring, fan, fox, hawk, "
        "airship, great_hawk, machine or team");
}

TEST(an_unknown_key_is_only_a_warning) {
    assert_says(level_says(LEVEL_WITH("`nmae`: `A`")),
                "a: warning: nmae: unknown key; did you mean `name`?");
    assert_says(level_says(LEVEL_WITH_ENTITY("`type`: `owlet`, `x`: 1, `y`: 1, `count`: 2")),
                "a: warning: entities[2].count: unknown key; expected type, x or y");
}

TEST(a_key_given_twice_is_an_error_in_any_letter_case) {
    assert_says(level_says(LEVEL_WITH_ENTITY("`type`: `hen`, `x`: 1, `y`: 1, `X`: 2")),
                "a: entities[2].X: duplicate key; it is given twice, so keep one");
}

TEST(a_missing_key_is_named) {
    assert_says(level_says("{}"), "a: tiles: missing; this key is required\n"
                                  "a: entities: missing; this key is required");
    assert_says(level_says(LEVEL_WITH_ENTITY("`x`: 1")),
                "a: entities[2].type: missing; expected text in quotes\n"
                "a: entities[2].y: missing; expected a whole number");
}

TEST(every_value_of_a_wrong_type_is_listed_with_what_was_found) {
    assert_says(level_says("{`name`: 7, `goal`: 4, `forms`: `tower`, `leash`: true,"
                           "`tiles`: [`...`, {}], `entities`: [[],"
                           "{`type`: `leader`, `x`: `1`, `y`: 0.5}]}"),
                "a: name: expected text in quotes, found 7\n"
                "a: goal: expected an object such as {`hens`: 4}, found 4\n"
                "a: forms: expected a list in [ ], found the text `tower`\n"
                "a: leash: expected a number, found true\n"
                "a: tiles[1]: expected text in quotes, found an object\n"
                "a: entities[0]: expected an object in { }, found a list\n"
                "a: entities[1].x: expected a whole number, found the text `1`; remove the quotes\n"
                "a: entities[1].y: expected a whole number, found 0.5");
}

TEST(a_number_out_of_range_is_never_clamped) {
    assert_says(level_says(LEVEL_WITH_ENTITY(
                    "`type`: `leader`, `x`: 1, `y`: 1, `followers`: -1, `boost`: 0")),
                "a: entities[2].followers: -1 is outside the limits of 0 to 1,000,000\n"
                "a: entities[2].boost: 0 is outside the limits of 0.125 to 8");
    assert_says(level_says(LEVEL_WITH("`leash`: 1e999")),
                "a: leash: inf is outside the limits of 0 to 1,000");
}

TEST(an_entity_must_be_on_the_map) {
    assert_says(level_says(LEVEL_WITH_ENTITY("`type`: `hen`, `x`: 5, `y`: -1")),
                "a: entities[2].x: 5 is outside the map, where x runs from 0 to 4\n"
                "a: entities[2].y: -1 is outside the map, where y runs from 0 to 2");
    assert_says(level_says(LEVEL_WITH_ENTITY("`type`: `hen`, `x`: 4294967297, `y`: 1")),
                "a: entities[2].x: 4294967297 is outside the map, where x runs from 0 to 4");
}

TEST(an_entity_in_the_ground_is_told_where_to_stand) {
    assert_says(level_says(LEVEL_WITH_ENTITY("`type`: `owlet`, `x`: 3, `y`: 2")),
                "a: entities[2]: inside a wall at x 3, y 2; to stand on that solid tile, use y 1");
}

TEST(a_wrong_tile_is_named_once_a_row) {
#define EXPECTED_TILES "; expected one of . # = ^ ~ o % @ * or a space"
    assert_says(level_says("{`tiles`: [`é.X`, `.\u00a0...`, `#XXXX`], " ENTITIES "}"),
                "a: tiles[0][0]: unknown tile `é`" EXPECTED_TILES "\n"
                "a: tiles[0][2]: unknown tile `X`" EXPECTED_TILES "\n"
                "a: tiles[1][1]: a no-break space; write air as . or a plain space\n"
                "a: tiles[2][1]: unknown tile `X`" EXPECTED_TILES);
}

TEST(an_empty_map_is_one_error_and_not_one_for_each_entity) {
    assert_says(level_says("{`tiles`: [``], " ENTITIES "}"),
                "a: tiles: the map is empty; give it a row such as `####`");
}

TEST(a_newer_format_is_the_only_complaint) {
    assert_says(level_says("{`format`: 2, `layers`: []}"),
                "a: format: format 2 needs a newer version of the game; this one reads format 1");
}

TEST(a_level_needs_a_leader) {
    assert_says(level_says("{" TILES ", `entities`: []}"),
                "a: entities: there is no leader; add {`type`: `leader`, `x`: ..., `y`: ...}");
    assert_says(level_says("{" TILES ", `entities`: [{`type`: `laeder`, `x`: 0, `y`: 0}]}"),
                "a: entities[0].type: unknown `laeder`; did you mean `leader`?");
}

TEST(mistakes_of_design_are_warnings) {
    assert_says(level_says("{`goal`: {`hens`: 5}, `tiles`: [`^~.`], `entities`: ["
                           "{`type`: `leader`, `x`: 0, `y`: 0, `followers`: 1},"
                           "{`type`: `hen`, `x`: 1, `y`: 0, `count`: 2},"
                           "{`type`: `owlet`, `x`: 1, `y`: 0}, {`type`: `sign`, `x`: 2, `y`: 0}]}"),
                "a: warning: entities: there is no coop, so this is a sandbox that cannot be won\n"
                "a: warning: goal.hens: the goal of 5 hens is out of reach; the level has only 4\n"
                "a: warning: entities[0]: starts in the spikes at x 0, y 0\n"
                "a: warning: entities[1]: starts in the water at x 1, y 0\n"
                "a: warning: entities[3]: this sign has no text");
}

TEST(a_sleeping_hen_needs_something_safe_to_land_on) {
    assert_says(level_says("{`tiles`: [`.....`, `.o...`, `=.~#.`], `entities`: [" LEADER_AND_COOP
                           ", {`type`: `hen`, `x`: 0, `y`: 0}, {`type`: `hen`, `x`: 1, `y`: 0},"
                           "{`type`: `hen`, `x`: 2, `y`: 0}, {`type`: `hen`, `x`: 3, `y`: 0}]}"),
                "a: warning: entities[3]: has no ground at x 1, y 0, and will drop into the pit\n"
                "a: warning: entities[4]: has no ground at x 2, y 0, and will drop into the water");
}

TEST(a_designers_text_stays_text_in_a_message) {
    assert_says(
        level_says(LEVEL_WITH("`theme`: `%s%n\\n\\u001b\\``")),
        "a: theme: unknown `%s%n\\u000a\\u001b\\``; expected farm, orchard, forest or factory");
    assert_says(level_says(LEVEL_WITH("`goal`: {`a\\nb`: 1}")),
                "a: warning: goal.`a\\u000ab`: unknown key; expected hens");
}

TEST(long_text_is_shortened_between_characters) {
    char *text = repeated("{" TILES ", " ENTITIES ", `theme`: `", "€", 1000, "`}");
    assert_says(
        level_says(text),
        "a: theme: unknown `€€€€€€€€€€€€€€€€...`; expected farm, orchard, forest or factory");
    free(text);
}

TEST(a_flood_of_warnings_is_cut_and_hides_no_error) {
    char *text = repeated("{", "`odd`: 0, ", 2000, TILES "}");
    Printed said = level_says(text);
    const char *error = strstr(said.text, "a: entities");
    assert_non_null(error);
    assert_string_equal(error, "a: entities: missing; this key is required\na: and 1,950 more\n");
    free(text);
}

TEST(a_leader_over_a_pit_or_past_the_leash_gets_a_warning) {
    assert_says(level_says("{`leash`: 0.1, `tiles`: [`......`, `###.##`], `entities`: ["
                           "{`type`: `coop`, `x`: 1, `y`: 0}, {`type`: `leader`, `x`: 0, `y`: 0},"
                           "{`type`: `leader`, `x`: 5, `y`: 0}]}"),
                "a: warning: entities[2]: this leader is too far from the first, and will fall "
                "asleep at once; move her nearer, or raise the level's leash");
    assert_says(
        level_says("{`tiles`: [`......`, `###.##`], `entities`: ["
                   "{`type`: `coop`, `x`: 1, `y`: 0}, {`type`: `leader`, `x`: 3, `y`: 0}]}"),
        "a: warning: entities[1]: has no ground at x 3, y 0, and will drop into the pit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_misspelt_name_gets_the_nearest_one),
        cmocka_unit_test(a_name_like_no_other_gets_the_choices),
        cmocka_unit_test(an_unknown_key_is_only_a_warning),
        cmocka_unit_test(a_key_given_twice_is_an_error_in_any_letter_case),
        cmocka_unit_test(a_missing_key_is_named),
        cmocka_unit_test(every_value_of_a_wrong_type_is_listed_with_what_was_found),
        cmocka_unit_test(a_number_out_of_range_is_never_clamped),
        cmocka_unit_test(an_entity_must_be_on_the_map),
        cmocka_unit_test(an_entity_in_the_ground_is_told_where_to_stand),
        cmocka_unit_test(a_wrong_tile_is_named_once_a_row),
        cmocka_unit_test(an_empty_map_is_one_error_and_not_one_for_each_entity),
        cmocka_unit_test(a_newer_format_is_the_only_complaint),
        cmocka_unit_test(a_level_needs_a_leader),
        cmocka_unit_test(mistakes_of_design_are_warnings),
        cmocka_unit_test(a_sleeping_hen_needs_something_safe_to_land_on),
        cmocka_unit_test(a_designers_text_stays_text_in_a_message),
        cmocka_unit_test(long_text_is_shortened_between_characters),
        cmocka_unit_test(a_flood_of_warnings_is_cut_and_hides_no_error),
        cmocka_unit_test(a_leader_over_a_pit_or_past_the_leash_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
