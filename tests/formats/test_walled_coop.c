#include "formats/reading.h"

/* A leader on the left, and a room on the right whose left wall and ceiling each test gives. */
#define ROOM(settings, ceiling, wall, entities)                                                    \
    "{" settings "`tiles`: [`....." ceiling "`, `.....#...#`, `....." wall "...#`, `##########`]," \
    "`entities`: [" AT(leader, 0, 2) "}," AT(coop, 8, 2) "}" entities "]}"
#define SEALED(entities) ROOM("", "#####", "#", entities)
#define WALLED_IN                                                                                  \
    "a: warning: entities[1]: the coop at x 8, y 2 is walled in; no leader can reach it"

static void assert_reachable(const char *text) {
    level_destroy(clean_level(text));
}

TEST(a_coop_in_a_sealed_room_gets_a_warning) {
    assert_says(level_says(SEALED("")), WALLED_IN);
}

TEST(a_gap_between_two_corners_is_no_way_in) {
    assert_says(level_says(ROOM("", "####.", "#", "")), WALLED_IN);
}

TEST(the_open_sky_leads_over_any_wall) {
    assert_reachable(ROOM("", "##.##", "#", ""));
}

TEST(the_pit_leads_nowhere) {
    assert_says(level_says("{`tiles`: [`.....#####`, `.....#...#`, `.....#...#`, `#....#..##`],"
                           "`entities`: [" AT(leader, 0, 2) "}," AT(coop, 8, 2) "}]}"),
                WALLED_IN);
}

TEST(a_door_a_hazard_and_a_floor_that_gives_way_are_ways_in) {
    assert_reachable(
        ROOM("", "#####", ".", "," AT(door, 5, 2) ", `id`: 1}," AT(plate, 2, 2) ", `target`: 1}"));
    assert_reachable(ROOM("", "#####", "^", ""));
    assert_reachable(ROOM("", "#####", "~", ""));
    assert_reachable(ROOM("", "##*##", "#", ""));
}

#define HEAP(count) "," AT(hen, 2, 2) ", `count`: " #count "}"

TEST(a_block_is_a_way_in_when_a_form_that_breaks_it_is_allowed) {
    assert_reachable(ROOM("", "#####", "@", HEAP(50)));
    assert_reachable(ROOM("`forms`: [`ball`],", "#####", "%", HEAP(50)));
    assert_reachable(ROOM("`forms`: [`giant`],", "#####", "%", HEAP(50)));
    assert_says(level_says(ROOM("`forms`: [`ball`],", "#####", "@", HEAP(50))), WALLED_IN);
    assert_says(level_says(ROOM("`forms`: [`tower`],", "#####", "%", HEAP(50))), WALLED_IN);
}

TEST(a_block_is_no_way_in_when_there_are_too_few_hens_to_break_it) {
    assert_says(level_says(ROOM("", "#####", "@", HEAP(49))), WALLED_IN);
    assert_says(level_says(ROOM("", "#####", "%", HEAP(29))), WALLED_IN);
    assert_reachable(ROOM("", "#####", "%", HEAP(30)));
}

TEST(a_second_leader_may_start_inside) {
    assert_reachable(SEALED("," AT(leader, 6, 2) "}"));
}

TEST(a_bell_wakes_a_leader_inside_if_it_can_be_rung) {
    assert_reachable(SEALED("," AT(hen, 6, 2) ", `id`: 1}," AT(bell, 2, 2) ", `target`: 1}"));
    assert_says(level_says(SEALED("," AT(hen, 6, 2) ", `id`: 1}," AT(bell, 7, 2) ", `target`: 1}")),
                WALLED_IN);
    assert_says(level_says(SEALED("," AT(hen, 6, 2) "}")), WALLED_IN);
}

TEST(a_splitter_sends_a_leader_through_a_wall_or_a_floor) {
    assert_reachable(SEALED("," AT(splitter, 2, 2) ", `to`: [6, 2]}"));
    assert_reachable("{`tiles`: [`.....`, `#####`, `.....`, `#####`], `entities`: [" AT(
        leader, 0, 0) "}," AT(splitter, 2, 0) "}," AT(coop, 4, 2) "}]}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_coop_in_a_sealed_room_gets_a_warning),
        cmocka_unit_test(a_gap_between_two_corners_is_no_way_in),
        cmocka_unit_test(the_open_sky_leads_over_any_wall),
        cmocka_unit_test(the_pit_leads_nowhere),
        cmocka_unit_test(a_door_a_hazard_and_a_floor_that_gives_way_are_ways_in),
        cmocka_unit_test(a_block_is_a_way_in_when_a_form_that_breaks_it_is_allowed),
        cmocka_unit_test(a_block_is_no_way_in_when_there_are_too_few_hens_to_break_it),
        cmocka_unit_test(a_second_leader_may_start_inside),
        cmocka_unit_test(a_bell_wakes_a_leader_inside_if_it_can_be_rung),
        cmocka_unit_test(a_splitter_sends_a_leader_through_a_wall_or_a_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
