#include "sim/hive/member.h"
#include "support/check.h"
#include "support/sketch.h"
#include "support/watch.h"

enum { FLOOR_Y = MEADOW_FLOOR * TILE, WALL = MEADOW_START + 3, BUILD_TICKS = 120 };

static Watch *tower_on(Level *level) {
    Watch *watch = watch_begin(level);
    watch_hold(watch, BUTTON_TOWER, BUILD_TICKS);
    FlockInfo flock = focus_flock(watch->world);
    assert_int_equal(flock.stacked, flock.follower_count);
    return watch;
}

static int32_t height_of(const Watch *watch) {
    return focus_flock(watch->world).base.y - focus_flock(watch->world).feet.y;
}

static Level *meadow_with_wall(int32_t followers, int32_t height) {
    Level *level = meadow_level(followers);
    level_paint(level, WALL, MEADOW_FLOOR - height, 99, MEADOW_FLOOR, TILE_SOLID);
    return level;
}

TEST(nine_followers_are_refused_and_told_that_ten_are_needed) {
    Watch *watch = watch_begin(meadow_level(9));
    assert_int_equal(watch_until(watch, BUTTON_TOWER, EVENT_FORM_REFUSED, 1).amount, 10);
    watch_hold(watch, BUTTON_TOWER, 30);
    assert_int_equal(focus_flock(watch->world).form, FORM_LINE);
    assert_int_equal(watch->events[EVENT_FORM_REFUSED], 1);
    watch_finish(watch);
}

TEST(a_level_may_forbid_the_tower) {
    Level *level = meadow_level(10);
    level->forms = 1 << FORM_LINE;
    Watch *watch = watch_begin(level);
    watch_hold(watch, BUTTON_TOWER, 1);
    assert_int_equal(focus_flock(watch->world).form, FORM_LINE);
    watch_finish(watch);
}

TEST(it_is_not_built_in_the_air_but_a_press_just_before_landing_counts) {
    for (int32_t early = 0; early <= 1; early++) {
        Watch *watch = watch_begin(meadow_level(10));
        watch_hold(watch, BUTTON_JUMP, early ? 20 : 31);
        watch_hold(watch, BUTTON_JUMP | BUTTON_TOWER, 1);
        assert_int_equal(focus_flock(watch->world).form, FORM_LINE);
        watch_hold(watch, 0, 30);
        assert_int_equal(focus_flock(watch->world).form, early ? FORM_LINE : FORM_TOWER);
        watch_finish(watch);
    }
}

TEST(ten_hop_in_one_by_one_in_index_order) {
    Watch *watch = watch_begin(meadow_level(10));
    watch_hold(watch, BUTTON_TOWER, 1);
    assert_int_equal(focus_flock(watch->world).form, FORM_TOWER);
    for (int32_t tick = 0; tick < BUILD_TICKS; tick++) {
        int32_t stacked = focus_flock(watch->world).stacked;
        assert_int_equal(stacked, least(tick / TOWER_HOP_TICKS, 10));
        for (int32_t i = 0; i < 10; i++) {
            Pose expected = i == stacked ? POSE_HOPPING : POSE_GROUNDED;
            assert_int_equal(member_info(watch->world, 1 + i).pose,
                             i < stacked ? POSE_STACKED : expected);
        }
        watch_hold(watch, 0, 1);
    }
    for (MemberId hen = 0; hen <= 10; hen++) {
        assert_int_equal(feet_of(watch->world, hen).y, FLOOR_Y - (10 - hen) * TOWER_ROW_HEIGHT);
        assert_int_equal(feet_of(watch->world, hen).x, feet_of(watch->world, 0).x);
    }
    watch_finish(watch);
}

TEST(any_tower_stands_in_order_within_two_seconds_also_on_the_move) {
    static const int32_t sizes[] = {10, 11, 12, 16, 17, 18, 20, 24, 30, 60, 500, 100000};
    for (size_t i = 0; i < 2 * sizeof sizes / sizeof *sizes; i++) {
        int32_t count = sizes[i / 2];
        World *world = world_begin(meadow_level(count));
        hold(world, i % 2 ? BUTTON_TOWER | BUTTON_RIGHT : BUTTON_TOWER, BUILD_TICKS);
        assert_int_equal(focus_flock(world).stacked, count);
        assert_int_equal(FLOOR_Y - feet_of(world, 0).y, least(count, 24) * TOWER_ROW_HEIGHT);
        for (MemberId hen = 1; hen <= count; hen++) {
            assert_true(feet_of(world, hen).y >= feet_of(world, hen - 1).y);
        }
        assert_int_equal(feet_of(world, count).y, FLOOR_Y);
        world_finish(world);
    }
}

TEST(it_walks_at_half_speed) {
    Watch *watch = tower_on(meadow_level(10));
    watch_hold(watch, BUTTON_RIGHT, 10);
    int32_t from_x = feet_of(watch->world, 10).x;
    watch_hold(watch, BUTTON_RIGHT, 100);
    assert_int_equal(feet_of(watch->world, 10).x - from_x, 100 * RUN_SPEED / 2);
    watch_finish(watch);
}

TEST(it_stops_at_an_edge_a_hazard_and_an_overhang) {
    static const struct {
        int32_t top, bottom;
        Tile tile;
    } obstacles[] = {
        {0, 3, TILE_AIR}, {-1, -1, TILE_SPIKES}, {0, 0, TILE_WATER}, {-5, -5, TILE_SOLID}};
    for (size_t i = 0; i < sizeof obstacles / sizeof *obstacles; i++) {
        Level *level = meadow_level(10);
        level_paint(level, WALL, MEADOW_FLOOR + obstacles[i].top, WALL,
                    MEADOW_FLOOR + obstacles[i].bottom, obstacles[i].tile);
        Watch *watch = tower_on(level);
        watch_hold(watch, BUTTON_RIGHT, 120);
        assert_in_range(feet_of(watch->world, 0).x, WALL * TILE - TILE / 2, WALL * TILE);
        assert_int_equal(focus_flock(watch->world).stacked, 10);
        watch_finish(watch);
    }
}

TEST(calling_it_off_or_jumping_at_any_tick_keeps_every_hen) {
    for (int32_t run = 0; run < 4 * 125; run++) {
        int32_t count = run % 2 ? 10 : 40;
        Watch *watch = watch_begin(meadow_with_wall(count, 6));
        watch_hold(watch, BUTTON_TOWER, 1);
        watch_hold(watch, BUTTON_RIGHT, 1 + run / 4);
        unsigned buttons = run % 4 < 2 ? BUTTON_TOWER : BUTTON_JUMP | BUTTON_RIGHT;
        watch_until(watch, buttons, EVENT_FORM_ENDED, 48);
        watch_hold(watch, buttons, 20);
        assert_in_range(watch_come_to_rest(watch), 0, 130);
        assert_int_equal(focus_flock(watch->world).form, FORM_LINE);
        assert_int_equal(focus_flock(watch->world).follower_count, count);
        watch_finish(watch);
    }
}

TEST(it_rises_again_if_asked_while_it_lowers) {
    Watch *watch = tower_on(meadow_level(12));
    watch_hold(watch, 0, 1);
    watch_hold(watch, BUTTON_TOWER, 10);
    assert_int_equal(height_of(watch), 12 * TOWER_ROW_HEIGHT - 10 * TOWER_LIFT_SPEED);
    watch_hold(watch, 0, 1);
    watch_hold(watch, BUTTON_TOWER, 15);
    assert_int_equal(height_of(watch), 12 * TOWER_ROW_HEIGHT);
    watch_finish(watch);
}

static int32_t hens_who_climb(int32_t followers, int32_t wall_height) {
    Watch *watch = tower_on(meadow_with_wall(followers, wall_height));
    watch_hold(watch, BUTTON_RIGHT, 60);
    watch_until(watch, BUTTON_RIGHT | BUTTON_JUMP, EVENT_LANDED, 120);
    watch_come_to_rest(watch);
    int32_t on_top = 0;
    for (MemberId hen = 0; hen <= followers; hen++) {
        on_top += feet_of(watch->world, hen).y == FLOOR_Y - wall_height * TILE;
    }
    watch_finish(watch);
    return on_top;
}

TEST(ten_get_the_whole_flock_onto_an_eight_tile_wall_and_more_go_higher) {
    static const int32_t walls[][2] = {{10, 8}, {12, 9}, {16, 11}, {20, 13}, {24, 15}, {500, 15}};
    for (size_t i = 0; i < sizeof walls / sizeof *walls; i++) {
        assert_int_equal(hens_who_climb(walls[i][0], walls[i][1]), walls[i][0] + 1);
        assert_int_equal(hens_who_climb(walls[i][0], walls[i][1] + 1), 0);
    }
}

TEST(the_bottom_hen_leaves_the_ground_with_the_rest) {
    Watch *watch = tower_on(meadow_with_wall(10, 8));
    watch_hold(watch, BUTTON_JUMP, 2);
    assert_in_range(FLOOR_Y - feet_of(watch->world, 10).y, 8 * PIXEL, 9 * PIXEL);
    watch_finish(watch);
}

TEST(a_jump_from_its_top_crosses_a_wide_gap) {
    static const int32_t gaps[][2] = {{10, 6}, {12, 7}, {16, 7}, {20, 8}, {24, 9}};
    for (size_t i = 0; i < sizeof gaps / sizeof *gaps; i++) {
        Level *level = meadow_level(gaps[i][0]);
        level_paint(level, WALL, MEADOW_FLOOR, WALL + gaps[i][1] - 1, level->height - 1, TILE_AIR);
        Watch *watch = tower_on(level);
        watch_hold(watch, BUTTON_RIGHT, 60);
        watch_until(watch, BUTTON_RIGHT | BUTTON_JUMP, EVENT_LANDED, 120);
        watch_come_to_rest(watch);
        assert_int_equal(world_info(watch->world).freed, 0);
        watch_finish(watch);
    }
}

TEST(under_a_low_ceiling_it_fits_the_room_and_stands_still_as_another_hen_joins) {
    Level *level = meadow_level(10);
    level_paint(level, 0, MEADOW_FLOOR - 4, 99, MEADOW_FLOOR - 4, TILE_SOLID);
    level_add(level, ENTITY_HEN, MEADOW_START + 4, MEADOW_FLOOR - 1, 1);
    Watch *watch = tower_on(level);
    assert_int_equal(height_of(watch), 3 * TILE - HEN_HEIGHT);
    watch_until(watch, BUTTON_RIGHT, EVENT_HENS_JOINED, 60);
    watch_come_to_rest(watch);
    assert_int_equal(focus_flock(watch->world).stacked, 11);
    assert_int_equal(height_of(watch), 3 * TILE - HEN_HEIGHT);
    watch_finish(watch);
}

TEST(it_is_refused_in_a_one_tile_tunnel) {
    Level *level = meadow_level(10);
    level_paint(level, 0, MEADOW_FLOOR - 2, 99, MEADOW_FLOOR - 2, TILE_SOLID);
    Watch *watch = watch_begin(level);
    assert_int_equal(watch_until(watch, BUTTON_TOWER, EVENT_FORM_REFUSED, 1).amount, 0);
    watch_finish(watch);
}

TEST(it_passes_a_one_way_platform_from_the_side_and_below_and_stands_on_it_from_above) {
    Level *level = meadow_level(10);
    level_paint(level, 38, MEADOW_FLOOR - 2, 41, MEADOW_FLOOR - 2, TILE_ONE_WAY);
    level_paint(level, 44, MEADOW_FLOOR - 4, 99, MEADOW_FLOOR - 4, TILE_ONE_WAY);
    Watch *watch = tower_on(level);
    assert_int_equal(height_of(watch), 5 * TILE);
    watch_hold(watch, BUTTON_RIGHT, 150);
    assert_true(feet_of(watch->world, 0).x > 49 * TILE);

    watch_until(watch, BUTTON_JUMP, EVENT_LANDED, 120);
    watch_hold(watch, BUTTON_TOWER, 2 * BUILD_TICKS);
    assert_int_equal(feet_of(watch->world, 10).y, FLOOR_Y - 4 * TILE);
    assert_int_equal(feet_of(watch->world, 0).y, FLOOR_Y - 9 * TILE);
    watch_finish(watch);
}

TEST(it_comes_down_safely_when_the_flock_drops_below_ten) {
    Watch *watch = tower_on(meadow_level(10));
    member_behaviour(watch->world, 4)->become_inactive(watch->world, 4);
    watch_until(watch, 0, EVENT_FORM_ENDED, 21);
    watch_come_to_rest(watch);
    assert_int_equal(world_info(watch->world).freed, 0);
    watch_finish(watch);
}

TEST(its_leader_recruits_a_sleeper_from_a_ledge) {
    Level *level = meadow_with_wall(10, 5);
    level_add(level, ENTITY_HEN, WALL, MEADOW_FLOOR - 6, 1);
    Watch *watch = tower_on(level);
    watch_until(watch, BUTTON_RIGHT, EVENT_HENS_JOINED, 60);
    watch_come_to_rest(watch);
    assert_int_equal(focus_flock(watch->world).stacked, 11);
    watch_finish(watch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nine_followers_are_refused_and_told_that_ten_are_needed),
        cmocka_unit_test(a_level_may_forbid_the_tower),
        cmocka_unit_test(it_is_not_built_in_the_air_but_a_press_just_before_landing_counts),
        cmocka_unit_test(ten_hop_in_one_by_one_in_index_order),
        cmocka_unit_test(any_tower_stands_in_order_within_two_seconds_also_on_the_move),
        cmocka_unit_test(it_walks_at_half_speed),
        cmocka_unit_test(it_stops_at_an_edge_a_hazard_and_an_overhang),
        cmocka_unit_test(calling_it_off_or_jumping_at_any_tick_keeps_every_hen),
        cmocka_unit_test(it_rises_again_if_asked_while_it_lowers),
        cmocka_unit_test(ten_get_the_whole_flock_onto_an_eight_tile_wall_and_more_go_higher),
        cmocka_unit_test(the_bottom_hen_leaves_the_ground_with_the_rest),
        cmocka_unit_test(a_jump_from_its_top_crosses_a_wide_gap),
        cmocka_unit_test(
            under_a_low_ceiling_it_fits_the_room_and_stands_still_as_another_hen_joins),
        cmocka_unit_test(it_is_refused_in_a_one_tile_tunnel),
        cmocka_unit_test(
            it_passes_a_one_way_platform_from_the_side_and_below_and_stands_on_it_from_above),
        cmocka_unit_test(it_comes_down_safely_when_the_flock_drops_below_ten),
        cmocka_unit_test(its_leader_recruits_a_sleeper_from_a_ledge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
