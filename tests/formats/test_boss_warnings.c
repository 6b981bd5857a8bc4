#include "formats/reading.h"

#define GATE AT(door, 9, 8) ", `id`: `gate`}"
#define CROWD AT(hen, 2, 8) ", `count`: 60}"

TEST(a_boss_needs_no_target_and_opens_the_door_that_he_has) {
    level_destroy(clean_level(YARD_WITH(AT(great_hawk, 3, 2) "}")));
    level_destroy(clean_level(YARD_WITH(GATE "," AT(great_hawk, 3, 2) ", `target`: `gate`}")));
    assert_says(level_says(YARD_WITH(AT(great_hawk, 3, 2) ", `target`: `gate`}")),
                "a: warning: entities[2].target: no door or platform has the id `gate`");
}

TEST(an_airship_that_is_wrecked_before_it_casts_off_gets_a_warning) {
    assert_says(level_says(YARD_WITH(AT(airship, 1, 2) ", `to`: [9, 8]}")),
                "a: warning: entities[2]: this airship has no way to go; give it a cell at least "
                "16 columns off as `to`: [x, y]");
}

TEST(a_machine_needs_hens_enough_for_the_giant) {
    level_destroy(clean_level(YARD_WITH(CROWD "," AT(machine, 5, 8) "}")));
    assert_says(level_says(YARD_WITH(AT(machine, 5, 8) "}")),
                "a: warning: entities[2]: only the Giant can beat this machine, and she takes 51 "
                "hens; the level has only 1");
}

TEST(a_machine_needs_the_giant_among_the_forms) {
    assert_says(
        level_says("{`tiles`: [`....`, `####`], `forms`: [`tower`], `entities`: [" AT(
            leader, 0, 0) ", `followers`: 60}," AT(coop, 3, 0) "}," AT(machine, 2, 0) "}]}"),
        "a: warning: entities[2]: only the Giant can beat this machine; add `giant` to `forms`");
}

TEST(a_machines_track_is_level) {
    assert_says(level_says(YARD_WITH(CROWD "," AT(machine, 5, 8) ", `to`: [8, 6]}")),
                "a: warning: entities[3].to: a machine keeps to its own row; use y 8");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_boss_needs_no_target_and_opens_the_door_that_he_has),
        cmocka_unit_test(an_airship_that_is_wrecked_before_it_casts_off_gets_a_warning),
        cmocka_unit_test(a_machine_needs_hens_enough_for_the_giant),
        cmocka_unit_test(a_machine_needs_the_giant_among_the_forms),
        cmocka_unit_test(a_machines_track_is_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
