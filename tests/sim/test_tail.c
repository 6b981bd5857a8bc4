#include "sim/hive/member.h"
#include "support/check.h"
#include "support/sketch.h"
#include "support/watch.h"
#include <string.h>

static int32_t reach(const World *world) {
    FlockInfo flock = focus_flock(world);
    int32_t farthest = 0;
    for (int32_t i = 0; i < flock.follower_count; i++) {
        farthest = most(farthest, abs(feet_of(world, flock.followers[i]).x - flock.feet.x));
    }
    return farthest;
}

TEST(followers_run_six_crumbs_apart_until_the_tail_is_fourteen_tiles_long) {
    static const int32_t sizes[][2] = {{1, 6}, {17, 102}, {18, 105}, {100000, 105}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        World *world = world_begin(meadow_level(sizes[i][0]));
        hold(world, BUTTON_RIGHT, 20);
        assert_in_range(reach(world), sizes[i][1] * RUN_SPEED - PIXEL, sizes[i][1] * RUN_SPEED + 1);
        world_finish(world);
    }
}

TEST(a_follower_repeats_the_leaders_jump_at_her_timing) {
    World *world = world_begin(meadow_level(3));
    int32_t heights[80];
    hold(world, BUTTON_RIGHT, 20);
    for (int32_t tick = 0; tick < 80; tick++) {
        hold(world, BUTTON_RIGHT | BUTTON_JUMP, 1);
        heights[tick] = feet_of(world, 0).y;
        if (tick >= 18) {
            assert_int_equal(feet_of(world, 3).y, heights[tick - 18]);
        }
    }
    world_finish(world);
}

TEST(a_boosted_leader_runs_faster_and_her_tail_is_no_longer) {
    for (int32_t boost = 2; boost <= 8; boost *= 2) {
        Level *level = meadow_level(30);
        level->entities[0].boost = boost * FACTOR_ONE;
        World *world = world_begin(level);
        hold(world, BUTTON_RIGHT, 120);
        assert_int_equal(focus_flock(world).velocity.x, boost * RUN_SPEED);
        assert_in_range(reach(world), 13 * TILE, 14 * TILE);
        hold(world, BUTTON_TOWER, 120);
        assert_int_equal(focus_flock(world).stacked, 30);
        world_finish(world);
    }
}

TEST(the_line_folds_through_itself_when_she_turns) {
    Watch *watch = watch_begin(meadow_level(30));
    watch_hold(watch, BUTTON_RIGHT, 60);
    int32_t shortest = INT32_MAX;
    for (int32_t tick = 0; tick < 120; tick++) {
        watch_hold(watch, BUTTON_LEFT, 1);
        shortest = least(shortest, reach(watch->world));
    }
    assert_in_range(shortest, 4 * TILE, 5 * TILE);
    assert_in_range(reach(watch->world), 13 * TILE, 14 * TILE);
    watch_finish(watch);
}

TEST(jumping_on_the_spot_leaves_settled_followers_where_they_are) {
    Watch *watch = watch_begin(meadow_level(30));
    watch_hold(watch, BUTTON_RIGHT, 33);
    watch_come_to_rest(watch);
    Cursor before[31];
    memcpy(before, watch->world->hens.cursor, sizeof before);
    for (int32_t jump = 0; jump < 30; jump++) {
        watch_hold(watch, BUTTON_JUMP, 1 + jump);
        watch_until(watch, 0, EVENT_LANDED, 40);
        assert_memory_equal(watch->world->hens.cursor, before, sizeof before);
    }
    watch_hold(watch, BUTTON_RIGHT, 200);
    watch_finish(watch);
}

static Watch *down_a_drop(int32_t tiles) {
    Level *level = meadow_level(30);
    level_paint(level, 0, MEADOW_FLOOR - tiles, MEADOW_START + 1, MEADOW_FLOOR, TILE_SOLID);
    level->entities[0].y -= tiles;
    Watch *watch = watch_begin(level);
    watch_until(watch, BUTTON_RIGHT, EVENT_LANDED, 120);
    return watch;
}

TEST(the_tail_keeps_its_length_when_she_runs_on_after_a_long_drop) {
    Watch *watch = down_a_drop(14);
    for (int32_t tick = 0; tick < 120; tick++) {
        watch_hold(watch, BUTTON_RIGHT, 1);
        assert_in_range(reach(watch->world), 13 * TILE, 14 * TILE);
    }
    watch_finish(watch);
}

TEST(nobody_stays_on_top_when_she_stops_after_a_long_drop) {
    Watch *watch = down_a_drop(14);
    watch_come_to_rest(watch);
    for (MemberId hen = 1; hen <= 30; hen++) {
        assert_int_equal(feet_of(watch->world, hen).y, MEADOW_FLOOR * TILE);
    }
    watch_finish(watch);
}

TEST(hens_who_land_on_one_crumb_spread_out) {
    Watch *watch = down_a_drop(14);
    watch_come_to_rest(watch);
    for (MemberId hen = 1; hen <= 30; hen++) {
        int32_t close_by = 0;
        for (MemberId other = 1; other <= 30; other++) {
            close_by += within(feet_of(watch->world, hen), feet_of(watch->world, other), PIXEL, 0);
        }
        assert_in_range(close_by, 1, 4);
    }
    watch_finish(watch);
}

TEST(a_ladder_of_short_drops_leaves_nobody_off_the_screen) {
    Level *level = meadow_level(30);
    level->entities[0].y = 1;
    for (int32_t row = 2; row < MEADOW_FLOOR; row += 4) {
        level_paint(level, 0, row, 99, row, TILE_ONE_WAY);
    }
    Watch *watch = watch_begin(level);
    for (int32_t rung = 0; rung < 6; rung++) {
        watch_until(watch, BUTTON_DOWN | BUTTON_JUMP, EVENT_LANDED, 40);
        watch_come_to_rest(watch);
    }
    assert_int_equal(feet_of(watch->world, 0).y, MEADOW_FLOOR * TILE);
    watch_finish(watch);
}

TEST(nobody_falls_from_a_three_tile_ledge_where_the_leader_paces) {
    static const int32_t flocks[] = {2, 30, 100};
    for (size_t i = 0; i < sizeof flocks / sizeof *flocks; i++) {
        Level *level = SKETCH("....L....", "...###...");
        level->entities[0].count = flocks[i] - 1;
        Watch *watch = watch_begin(level);
        unsigned way = BUTTON_RIGHT;
        for (int32_t tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
            int32_t off_centre = feet_of(watch->world, 0).x - 9 * TILE / 2;
            if (abs(off_centre) > TILE) {
                way = off_centre > 0 ? BUTTON_LEFT : BUTTON_RIGHT;
            }
            watch_hold(watch, tick % 200 < 170 ? way : 0, 1);
        }
        watch_come_to_rest(watch);
        assert_int_equal(world_info(watch->world).members_count, flocks[i]);
        watch_finish(watch);
    }
}

TEST(a_line_passes_a_one_way_platform_from_the_side_and_below_and_stands_on_it_from_above) {
    Level *level = meadow_level(8);
    level_paint(level, 42, MEADOW_FLOOR - 1, 44, MEADOW_FLOOR - 1, TILE_ONE_WAY);
    level_paint(level, 50, MEADOW_FLOOR - 3, 99, MEADOW_FLOOR - 3, TILE_ONE_WAY);
    Watch *watch = watch_begin(level);
    watch_hold(watch, BUTTON_RIGHT, 150);
    assert_true(feet_of(watch->world, 8).x > 50 * TILE);
    assert_int_equal(feet_of(watch->world, 8).y, MEADOW_FLOOR * TILE);
    watch_hold(watch, BUTTON_RIGHT | BUTTON_JUMP, 100);
    watch_come_to_rest(watch);
    for (MemberId hen = 0; hen <= 8; hen++) {
        assert_int_equal(feet_of(watch->world, hen).y, (MEADOW_FLOOR - 3) * TILE);
    }
    watch_finish(watch);
}

TEST(a_follower_who_leaves_in_mid_jump_over_a_pit_sleeps_on_the_bank) {
    for (int32_t delay = 0; delay < 70; delay++) {
        Level *level = meadow_level(5);
        level_paint(level, 43, MEADOW_FLOOR, 46, level->height - 1, TILE_AIR);
        Watch *watch = watch_begin(level);
        World *world = watch->world;
        watch_hold(watch, BUTTON_RIGHT, 22);
        watch_hold(watch, BUTTON_RIGHT | BUTTON_JUMP, delay);
        member_behaviour(world, 3)->become_inactive(world, 3);
        watch_hold(watch, BUTTON_RIGHT | BUTTON_JUMP, 70);
        watch_come_to_rest(watch);
        assert_int_equal(world_info(world).freed, 0);
        watch_finish(watch);
    }
}

TEST(followers_start_on_their_leaders_ground) {
    Level *level = SKETCH("..^...L..", "#########");
    level->entities[0].count = 40;
    Watch *watch = watch_begin(level);
    for (MemberId hen = 1; hen <= 40; hen++) {
        assert_true(hen_is_supported(watch->world, hen));
        assert_in_range(feet_of(watch->world, hen).x, 3 * TILE, feet_of(watch->world, 0).x);
    }
    watch_finish(watch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(followers_run_six_crumbs_apart_until_the_tail_is_fourteen_tiles_long),
        cmocka_unit_test(a_follower_repeats_the_leaders_jump_at_her_timing),
        cmocka_unit_test(a_boosted_leader_runs_faster_and_her_tail_is_no_longer),
        cmocka_unit_test(the_line_folds_through_itself_when_she_turns),
        cmocka_unit_test(jumping_on_the_spot_leaves_settled_followers_where_they_are),
        cmocka_unit_test(the_tail_keeps_its_length_when_she_runs_on_after_a_long_drop),
        cmocka_unit_test(nobody_stays_on_top_when_she_stops_after_a_long_drop),
        cmocka_unit_test(hens_who_land_on_one_crumb_spread_out),
        cmocka_unit_test(a_ladder_of_short_drops_leaves_nobody_off_the_screen),
        cmocka_unit_test(nobody_falls_from_a_three_tile_ledge_where_the_leader_paces),
        cmocka_unit_test(
            a_line_passes_a_one_way_platform_from_the_side_and_below_and_stands_on_it_from_above),
        cmocka_unit_test(a_follower_who_leaves_in_mid_jump_over_a_pit_sleeps_on_the_bank),
        cmocka_unit_test(followers_start_on_their_leaders_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
