#include "pecking/sim/observe.h"
#include "pecking/sim/placing.h"
#include "support/check.h"
#include "support/sketch.h"

static bool has_footing_in(const Level *level, int32_t column, int32_t row) {
    return level_has_footing(level, feet_in_cell(column, row));
}

static FlockInfo focus_of(const World *world) {
    return flock_info_of(world, world_info(world).focus);
}

static void walk_to(World *world, int32_t column) {
    for (int tick = 0; cell_of(focus_of(world).feet.x) < column; tick++) {
        assert_true(tick < 10 * TICKS_PER_SECOND);
        hold(world, BUTTON_RIGHT, 1);
    }
}

TEST(footing_is_a_clear_drop_onto_a_floor) {
    Level *level = SKETCH("L.#....", "...^...", "#=##~.#");
    level_add_door(level, 6, 1, 1, NO_ID);
    assert_true(has_footing_in(level, 0, 0) && has_footing_in(level, 1, 1));
    assert_false(has_footing_in(level, 2, 0) || has_footing_in(level, 6, 1));
    for (int32_t column = 3; column <= 5; column++) {
        assert_false(has_footing_in(level, column, 0));
    }
    assert_false(has_footing_in(level, 7, 0) || has_footing_in(level, 0, 3));
    level_destroy(level);
}

TEST(a_trial_starts_in_the_chosen_cell_with_the_chosen_flock) {
    Level *level = SKETCH("L.h.......#", "###########");
    World *world = world_begin(level_starting_at(level, 8, 0, 12));
    assert_int_equal(focus_of(world).feet.x, feet_in_cell(8, 0).x);
    assert_int_equal(focus_of(world).follower_count, 11);
    world_finish(world);

    assert_null(level_starting_at(level, 10, 0, 1));
    Level *crowded = level_starting_at(level, 1, 0, INT32_MAX);
    assert_int_equal(level_hen_count(crowded), LEVEL_MAX_HENS);
    level_destroy(crowded);
    level_destroy(level);
}

TEST(hens_that_were_woken_are_not_back_in_their_heaps_however_often_it_resumes) {
    Level *level = SKETCH("L..h....h....h", "##############");
    World *world = world_begin(level_copy(level));
    for (int32_t woken = 1; woken <= 2; woken++) {
        walk_to(world, 5 * woken - 1);
        World *next = world_begin(level_resuming(level, level, world));
        world_finish(world);
        world = next;
        assert_int_equal(focus_of(world).follower_count, woken);
        assert_int_equal(world_info(world).inactive, 3 - woken);
    }
    world_finish(world);
    level_destroy(level);
}

TEST(hens_that_the_edit_adds_to_a_woken_heap_are_there) {
    World *world = world_begin(SKETCH("L..h.....", "#########"));
    walk_to(world, 7);
    Level *edited = SKETCH("L........", "#########");
    level_add(edited, ENTITY_HEN, 3, 0, 5);
    World *next = world_begin(level_resuming(edited, world_level(world), world));
    assert_int_equal(world_info(next).inactive, 4);
    world_finish(next);
    world_finish(world);
    level_destroy(edited);
}

TEST(every_flock_is_carried_over_and_the_focus_stays_the_focus) {
    World *world = world_begin(SKETCH("L........", "#########", "..L......", "#########"));
    hold(world, BUTTON_SWITCH, 1);
    walk_to(world, 6);
    World *next = world_begin(level_resuming(world_level(world), world_level(world), world));
    assert_int_equal(world_info(next).leaders, 2);
    assert_int_equal(focus_of(next).feet.y, 3 * TILE);
    assert_int_equal(cell_of(focus_of(next).feet.x), 6);
    assert_int_equal(cell_of(flock_info(next, 1).feet.x), 4);
    world_finish(next);
    world_finish(world);
}

TEST(a_leader_who_is_over_a_gap_resumes_at_its_nearer_edge) {
    World *world = world_begin(SKETCH("L.........", "..........", "####.....#"));
    walk_to(world, 3);
    hold(world, BUTTON_RIGHT | BUTTON_JUMP, 1);
    walk_to(world, 5);
    Level *resumed = level_resuming(world_level(world), world_level(world), world);
    assert_int_equal(resumed->entities[0].x, 3);
    level_destroy(resumed);
    world_finish(world);
}

TEST(nothing_resumes_where_the_edit_has_taken_the_ground_or_the_map_away) {
    World *world = world_begin(SKETCH("L........", "#########"));
    walk_to(world, 6);
    Level *edits[] = {SKETCH("L........", "######.##"), SKETCH("L.....^..", "#########"),
                      SKETCH("L..", "###")};
    for (int i = 0; i < 3; i++) {
        assert_null(level_resuming(edits[i], world_level(world), world));
        level_destroy(edits[i]);
    }
    world_finish(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(footing_is_a_clear_drop_onto_a_floor),
        cmocka_unit_test(a_trial_starts_in_the_chosen_cell_with_the_chosen_flock),
        cmocka_unit_test(hens_that_were_woken_are_not_back_in_their_heaps_however_often_it_resumes),
        cmocka_unit_test(hens_that_the_edit_adds_to_a_woken_heap_are_there),
        cmocka_unit_test(every_flock_is_carried_over_and_the_focus_stays_the_focus),
        cmocka_unit_test(a_leader_who_is_over_a_gap_resumes_at_its_nearer_edge),
        cmocka_unit_test(nothing_resumes_where_the_edit_has_taken_the_ground_or_the_map_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
