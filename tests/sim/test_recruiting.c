#include "sim/hive/member.h"
#include "support/check.h"
#include "support/sketch.h"
#include "support/watch.h"

enum { GROUND = MEADOW_FLOOR - 1 };

TEST(a_sleeper_joins_at_a_tile_and_a_half) {
    World *world = world_begin(SKETCH(".L.h.", "#####"));
    member_flock(world, 0)->body.feet.x += TILE / 2 - 1;
    hold(world, 0, 1);
    assert_int_equal(world_info(world).members_count, 1);
    member_flock(world, 0)->body.feet.x++;
    hold(world, 0, 1);
    ASSERT_LINE(world, 0, 1);
    world_finish(world);
}

TEST(nobody_is_recruited_through_a_wall_or_the_seam_between_two_corners) {
    Watch *watch = watch_begin(SKETCH("####", "##h#", "#L##", "##h#", "####"));
    watch_hold(watch, BUTTON_RIGHT | BUTTON_JUMP, 60);
    assert_int_equal(world_info(watch->world).members_count, 1);
    watch_finish(watch);

    watch = watch_begin(SKETCH("####", "##L#", "#L##", "####"));
    watch_hold(watch, 0, 10);
    assert_int_equal(world_info(watch->world).leaders, 2);
    watch_finish(watch);
}

TEST(a_sleeper_on_a_step_flutters_round_its_corner) {
    Watch *watch = watch_begin(SKETCH("...h", ".L.#", "####"));
    watch_until(watch, BUTTON_RIGHT, EVENT_HENS_JOINED, 30);
    watch_come_to_rest(watch);
    assert_int_equal(feet_of(watch->world, 1).y, 2 * TILE);
    watch_finish(watch);
}

TEST(a_heap_wakes_at_once_and_falls_in_behind_the_line_in_order_of_id) {
    Level *level = meadow_level(2);
    level_add(level, ENTITY_HEN, MEADOW_START + 5, GROUND, 4);
    Watch *watch = watch_begin(level);
    assert_int_equal(watch_until(watch, BUTTON_RIGHT, EVENT_HENS_JOINED, 60).amount, 4);
    ASSERT_LINE(watch->world, 0, 1, 2, 3, 4, 5, 6);
    watch_come_to_rest(watch);
    for (MemberId hen = 2; hen <= 6; hen++) {
        assert_int_equal(feet_of(watch->world, hen - 1).x - feet_of(watch->world, hen).x,
                         SLOT_SPACING_CRUMBS * RUN_SPEED);
    }
    watch_finish(watch);
}

TEST(a_sleeper_placed_in_the_air_sinks_to_the_floor_or_into_the_water) {
    World *world = world_begin(SKETCH("L....h.h", "........", "........", "#######~", "########"));
    hold(world, 0, 30);
    assert_int_equal(feet_of(world, 1).y, 3 * TILE);
    assert_int_equal(member_kind(world, 2), BEHAVIOUR_FREED);
    hold(world, BUTTON_RIGHT, 32);
    ASSERT_LINE(world, 0, 1);
    world_finish(world);
}

/* The focus is far away, and leaders 1 and `2 + first_followers` stand side by side. */
static MemberId winner_of_a_meeting(int32_t first_followers, int32_t second_followers) {
    Level *level = meadow_level(0);
    level_add(level, ENTITY_LEADER, MEADOW_START + 20, GROUND, first_followers);
    level_add(level, ENTITY_LEADER, MEADOW_START + 21, GROUND, second_followers);
    World *world = world_begin(level);
    hold(world, 0, 1);
    assert_int_equal(world_info(world).leaders, 2);
    MemberId winner = flock_info_of(world, 1).leader;
    assert_int_equal(flock_info_of(world, 1).follower_count,
                     first_followers + second_followers + 1);
    world_finish(world);
    return winner;
}

TEST(of_two_leaders_the_larger_flock_absorbs_the_other_and_then_the_lower_id) {
    assert_int_equal(winner_of_a_meeting(3, 2), 1);
    assert_int_equal(winner_of_a_meeting(2, 3), 4);
    assert_int_equal(winner_of_a_meeting(2, 2), 1);
}

TEST(the_focus_absorbs_a_larger_flock_whose_tail_comes_by_its_own_way) {
    Level *level =
        SKETCH("....................#", "....................#", "....................#",
               "....................#", "...................L#", "########...##########");
    level_add(level, ENTITY_LEADER, 6, 4, 30);
    Watch *watch = watch_begin(level);
    watch_hold(watch, BUTTON_RIGHT, 12);
    watch_until(watch, BUTTON_RIGHT | BUTTON_JUMP, EVENT_HENS_JOINED, 120);
    assert_int_equal(focus_flock(watch->world).leader, 0);
    assert_int_equal(focus_flock(watch->world).follower_count, 31);
    watch_come_to_rest(watch);
    watch_finish(watch);
}

TEST(any_number_of_leaders_on_one_spot_become_one_flock) {
    Level *level = meadow_level(0);
    for (int32_t i = 0; i < 50; i++) {
        level_add(level, ENTITY_LEADER, MEADOW_START + 10, GROUND, i % 3);
    }
    Watch *watch = watch_begin(level);
    watch_come_to_rest(watch);
    assert_int_equal(world_info(watch->world).leaders, 2);
    watch_finish(watch);
}

static Watch *just_recruited(int32_t gap_column) {
    Level *level = meadow_level(0);
    level_add(level, ENTITY_HEN, MEADOW_START + 5, GROUND, 20);
    level_paint(level, gap_column, MEADOW_FLOOR, gap_column + 2, level->height - 1, TILE_AIR);
    level_paint(level, MEADOW_START + 5, MEADOW_FLOOR, MEADOW_START + 5, MEADOW_FLOOR, TILE_SOLID);
    Watch *watch = watch_begin(level);
    watch_until(watch, BUTTON_RIGHT, EVENT_HENS_JOINED, 60);
    return watch;
}

TEST(a_jump_waits_six_ticks_for_a_whole_heap_to_settle_and_then_fires) {
    Watch *watch = just_recruited(100);
    watch_hold(watch, BUTTON_RIGHT | BUTTON_JUMP, 1);
    watch_hold(watch, BUTTON_RIGHT, 5);
    assert_int_equal(watch->events[EVENT_JUMPED], 0);
    watch_until(watch, BUTTON_RIGHT, EVENT_JUMPED, 1);
    watch_finish(watch);
}

TEST(a_leader_about_to_run_off_a_ledge_may_always_jump) {
    Watch *watch = just_recruited(MEADOW_START + 4);
    watch_until(watch, BUTTON_RIGHT | BUTTON_JUMP, EVENT_JUMPED, 1);
    watch_finish(watch);
}

TEST(the_tenth_follower_unlocks_the_tower_once) {
    Level *level = meadow_level(8);
    for (int32_t i = 1; i <= 3; i++) {
        level_add(level, ENTITY_HEN, MEADOW_START + 4 * i, GROUND, 1);
    }
    Watch *watch = watch_begin(level);
    watch_until(watch, BUTTON_RIGHT, EVENT_FORM_UNLOCKED, 120);
    assert_int_equal(focus_flock(watch->world).follower_count, 10);
    watch_until(watch, BUTTON_RIGHT, EVENT_HENS_JOINED, 120);
    assert_int_equal(watch->events[EVENT_FORM_UNLOCKED], 1);
    watch_finish(watch);
}

TEST(a_jump_never_waits_over_six_ticks_along_a_row_of_sleepers) {
    for (int32_t delay = 0; delay < 40; delay++) {
        Level *level = meadow_level(0);
        level->entities[0].boost = FACTOR_ONE + delay * FACTOR_ONE / 40;
        for (int32_t i = 2; i < 40; i++) {
            level_add(level, ENTITY_HEN, MEADOW_START + i, GROUND, 1);
        }
        Watch *watch = watch_begin(level);
        hold(watch->world, BUTTON_RIGHT, 20 + delay);
        hold(watch->world, BUTTON_RIGHT | BUTTON_JUMP, SETTLE_TICKS + 1);
        assert_false(focus_flock(watch->world).grounded);
        watch_finish(watch);
    }
}

TEST(a_leader_on_a_tower_meets_a_leader_on_a_ledge) {
    for (int32_t switches = 0; switches <= 1; switches++) {
        Level *level = meadow_level(10);
        level_paint(level, MEADOW_START + 3, GROUND - 4, MEADOW_START + 3, GROUND, TILE_SOLID);
        level_paint(level, MEADOW_START + 4, 0, MEADOW_START + 4, GROUND, TILE_SOLID);
        level_add(level, ENTITY_LEADER, MEADOW_START + 3, GROUND - 5, 2);
        Watch *watch = watch_begin(level);
        watch_hold(watch, switches ? BUTTON_TOWER | BUTTON_SWITCH : BUTTON_TOWER, 120);
        watch_until(watch, BUTTON_RIGHT, EVENT_HENS_JOINED, 60);
        watch_come_to_rest(watch);
        assert_int_equal(flock_info_of(watch->world, 0).leader, switches ? 11 : 0);
        assert_int_equal(focus_flock(watch->world).follower_count, 13);
        watch_finish(watch);
    }
}

TEST(a_hijacked_leader_is_absorbed_by_one_who_is_free_even_if_she_has_the_focus) {
    Level *level = meadow_level(3);
    level_add(level, ENTITY_GRAIN, MEADOW_START, GROUND, 0);
    level_add(level, ENTITY_LEADER, MEADOW_START - 6, GROUND, 0);
    Watch *watch = watch_begin(level);
    watch_until(watch, BUTTON_RIGHT, EVENT_HENS_JOINED, 60);
    ASSERT_LINE(watch->world, 4, 0, 1, 2, 3);
    watch_finish(watch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sleeper_joins_at_a_tile_and_a_half),
        cmocka_unit_test(nobody_is_recruited_through_a_wall_or_the_seam_between_two_corners),
        cmocka_unit_test(a_sleeper_on_a_step_flutters_round_its_corner),
        cmocka_unit_test(a_heap_wakes_at_once_and_falls_in_behind_the_line_in_order_of_id),
        cmocka_unit_test(a_sleeper_placed_in_the_air_sinks_to_the_floor_or_into_the_water),
        cmocka_unit_test(of_two_leaders_the_larger_flock_absorbs_the_other_and_then_the_lower_id),
        cmocka_unit_test(the_focus_absorbs_a_larger_flock_whose_tail_comes_by_its_own_way),
        cmocka_unit_test(any_number_of_leaders_on_one_spot_become_one_flock),
        cmocka_unit_test(a_jump_waits_six_ticks_for_a_whole_heap_to_settle_and_then_fires),
        cmocka_unit_test(a_leader_about_to_run_off_a_ledge_may_always_jump),
        cmocka_unit_test(the_tenth_follower_unlocks_the_tower_once),
        cmocka_unit_test(a_jump_never_waits_over_six_ticks_along_a_row_of_sleepers),
        cmocka_unit_test(a_leader_on_a_tower_meets_a_leader_on_a_ledge),
        cmocka_unit_test(
            a_hijacked_leader_is_absorbed_by_one_who_is_free_even_if_she_has_the_focus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
