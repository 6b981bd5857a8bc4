/* What a slip costs. */
#include "sim/hive/member.h"
#include "support/check.h"
#include "support/sketch.h"
#include "support/watch.h"

enum { DANGER = MEADOW_START + 10 };
_Static_assert((int)RECOVERY_TICKS < TICKS_PER_SECOND, "recovery takes under a second");

static Level *meadow_with(Hazard hazard, int32_t followers) {
    Level *level = meadow_level(followers);
    if (hazard == HAZARD_SPIKES) {
        level_paint(level, DANGER, MEADOW_FLOOR - 1, DANGER + 9, MEADOW_FLOOR - 1, TILE_SPIKES);
    } else {
        level_paint(level, DANGER, MEADOW_FLOOR, DANGER + 9, level->height - 1,
                    hazard == HAZARD_WATER ? TILE_WATER : TILE_AIR);
    }
    return level;
}

TEST(a_slip_costs_one_hen_and_the_rest_regroup_two_tiles_short_within_a_second) {
    for (Hazard hazard = HAZARD_SPIKES; hazard <= HAZARD_PIT; hazard++) {
        Watch *watch = watch_begin(meadow_with(hazard, 30));
        assert_int_equal(watch_until(watch, BUTTON_RIGHT, EVENT_HEN_FREED, 200).amount, hazard);
        assert_int_equal(focus_flock(watch->world).leader, 30);

        watch_hold(watch, BUTTON_RIGHT | BUTTON_JUMP | BUTTON_TOWER, RECOVERY_TICKS);

        FlockInfo flock = focus_flock(watch->world);
        assert_false(flock.regrouping);
        assert_int_equal(flock.form, FORM_LINE);
        assert_in_range(DANGER * TILE - flock.feet.x, 3 * TILE / 2, 5 * TILE / 2);

        watch_come_to_rest(watch);
        assert_int_equal(world_info(watch->world).members_count, 30);
        watch_hold(watch, BUTTON_LEFT, 30);
        assert_true(feet_of(watch->world, 30).x < flock.feet.x - 3 * TILE);
        watch_finish(watch);
    }
}

TEST(the_heir_is_in_time_and_nobody_else_is_lost_after_a_fall_of_any_length) {
    static const int32_t depths[] = {20, 60, 1000};
    for (size_t i = 0; i < sizeof depths / sizeof *depths; i++) {
        Level *level = level_create(30, depths[i], 0);
        level_paint(level, 0, 3, 19, 3, TILE_SOLID);
        level_add(level, ENTITY_LEADER, 18, 2, 12);
        World *world = world_begin(level);
        while (world_info(world).freed == 0) {
            hold(world, BUTTON_RIGHT, 1);
        }
        hold(world, 0, RECOVERY_TICKS);
        assert_int_equal(feet_of(world, 12).y, 3 * TILE);
        hold(world, 0, 600);
        for (MemberId hen = 1; hen <= 12; hen++) {
            assert_int_equal(feet_of(world, hen).y, 3 * TILE);
        }
        world_finish(world);
    }
}

TEST(an_heir_who_is_still_riding_in_from_a_merge_finds_her_way) {
    for (int32_t delay = 0; delay < 70; delay++) {
        Level *level = meadow_with(HAZARD_SPIKES, 0);
        level_add(level, ENTITY_LEADER, MEADOW_START - 3, MEADOW_FLOOR - 1, 17);
        Watch *watch = watch_begin(level);
        watch_hold(watch, BUTTON_RIGHT, delay);
        member_behaviour(watch->world, 1)->become_follower(watch->world, 1, 0);
        watch_until(watch, BUTTON_RIGHT, EVENT_PROMOTED, 200);
        watch_come_to_rest(watch);
        watch_finish(watch);
    }
}

TEST(on_a_small_island_they_regroup_on_that_island) {
    Level *level = SKETCH("................", "................", "................",
                          "................", "..L.............", "####...##.......");
    level->entities[0].count = 6;
    Watch *watch = watch_begin(level);
    watch_hold(watch, BUTTON_RIGHT, 6);
    watch_until(watch, BUTTON_RIGHT | BUTTON_JUMP, EVENT_PROMOTED, 200);
    watch_come_to_rest(watch);
    assert_int_equal(watch->events[EVENT_LANDED], 1);
    assert_in_range(feet_of(watch->world, 6).x, 7 * TILE - HEN_HALF_WIDTH, 8 * TILE);
    watch_finish(watch);
}

TEST(the_level_is_lost_with_the_last_leader_and_the_goal_is_out_of_reach_before) {
    Level *level = meadow_with(HAZARD_SPIKES, 2);
    level->goal_hens = 2;
    Watch *watch = watch_begin(level);
    watch_until(watch, BUTTON_RIGHT, EVENT_HEN_FREED, 200);
    assert_false(world_info(watch->world).goal_out_of_reach);
    watch_until(watch, BUTTON_RIGHT, EVENT_HEN_FREED, 200);
    assert_true(world_info(watch->world).goal_out_of_reach);
    assert_int_equal(world_info(watch->world).status, STATUS_PLAYING);
    watch_until(watch, BUTTON_RIGHT, EVENT_LOST, 200);
    assert_int_equal(world_info(watch->world).status, STATUS_LOST);
    watch_finish(watch);
}

TEST(a_flock_that_starts_over_a_pit_is_lost_one_by_one) {
    Level *level = SKETCH(".L.", "...");
    level->entities[0].count = 3;
    World *world = world_begin(level);
    hold(world, 0, RECOVERY_TICKS);
    assert_int_equal(world_info(world).freed, 1);
    hold(world, 0, 600);
    assert_int_equal(world_info(world).status, STATUS_LOST);
    world_finish(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slip_costs_one_hen_and_the_rest_regroup_two_tiles_short_within_a_second),
        cmocka_unit_test(the_heir_is_in_time_and_nobody_else_is_lost_after_a_fall_of_any_length),
        cmocka_unit_test(an_heir_who_is_still_riding_in_from_a_merge_finds_her_way),
        cmocka_unit_test(on_a_small_island_they_regroup_on_that_island),
        cmocka_unit_test(
            the_level_is_lost_with_the_last_leader_and_the_goal_is_out_of_reach_before),
        cmocka_unit_test(a_flock_that_starts_over_a_pit_is_lost_one_by_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
