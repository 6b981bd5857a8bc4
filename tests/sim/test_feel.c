/* How the leader runs and jumps. */
#include "sim/hive/member.h"
#include "support/check.h"
#include "support/sketch.h"
#include "support/watch.h"

enum {
    FLOOR_Y = MEADOW_FLOOR * TILE,
    EDGE = MEADOW_START + 4,
    RUN_JUMP = BUTTON_RIGHT | BUTTON_JUMP
};

static Body *body(const World *world) {
    return &member_flock(world, 0)->body;
}

typedef struct {
    int32_t height, length, ticks;
} Arc;

static Arc running_jump(int32_t ticks_held) {
    World *world = world_begin(meadow_level(0));
    hold(world, BUTTON_RIGHT, 20);
    int32_t from_x = body(world)->feet.x;
    Arc arc = {0};
    do {
        hold(world, arc.ticks++ < ticks_held ? RUN_JUMP : BUTTON_RIGHT, 1);
        arc.height = most(arc.height, FLOOR_Y - body(world)->feet.y);
    } while (!body(world)->grounded);
    arc.length = body(world)->feet.x - from_x;
    world_finish(world);
    return arc;
}

static int32_t hundredths_of_a_tile(int32_t length) {
    return (length * 100 + TILE / 2) / TILE;
}

TEST(she_reaches_and_loses_full_speed_in_eight_ticks) {
    World *world = world_begin(meadow_level(0));
    hold(world, BUTTON_RIGHT, 7);
    assert_int_equal(body(world)->velocity.x, 476);
    hold(world, BUTTON_RIGHT, 9);
    assert_int_equal(body(world)->velocity.x, 544);
    hold(world, 0, 7);
    assert_int_equal(body(world)->velocity.x, 68);
    hold(world, 0, 1);
    assert_int_equal(body(world)->velocity.x, 0);
    world_finish(world);
}

TEST(a_full_jump_is_3_34_tiles_high_4_65_long_and_35_ticks) {
    Arc arc = running_jump(60);
    assert_int_equal(hundredths_of_a_tile(arc.height), 334);
    assert_int_equal(hundredths_of_a_tile(arc.length), 465);
    assert_int_equal(arc.ticks, 35);
}

TEST(a_tap_is_1_2_tiles_high_and_longer_holds_go_higher) {
    assert_int_equal(hundredths_of_a_tile(running_jump(1).height), 123);
    for (int32_t ticks = 1; ticks < 15; ticks++) {
        assert_true(running_jump(ticks + 1).height > running_jump(ticks).height);
    }
}

typedef struct {
    int32_t fewest, most;
} Window;

/* How many take-off ticks get her past a column, over every start within a tick's run. */
static Window take_off_window(Level *level, int32_t past_column) {
    World *world = world_begin(level);
    Window window = {INT32_MAX, 0};
    for (int32_t start = 0; start < RUN_SPEED; start += 4) {
        int32_t successes = 0;
        for (int32_t take_off = 0; take_off < 50; take_off++) {
            world_restart(world);
            body(world)->feet.x += start;
            hold(world, BUTTON_RIGHT, take_off);
            hold(world, RUN_JUMP, 110);
            successes += world_info(world).freed == 0 && feet_of(world, 0).x > past_column * TILE;
        }
        window = (Window){least(window.fewest, successes), most(window.most, successes)};
    }
    world_finish(world);
    return window;
}

static Window wall_window(int32_t height) {
    Level *level = meadow_level(0);
    level_paint(level, EDGE, MEADOW_FLOOR - height, EDGE + 9, MEADOW_FLOOR, TILE_SOLID);
    return take_off_window(level, EDGE);
}

static Window gap_window(int32_t width, int32_t drop) {
    Level *level = meadow_level(0);
    level_paint(level, 0, MEADOW_FLOOR - drop, EDGE - 1, MEADOW_FLOOR, TILE_SOLID);
    level_paint(level, EDGE, MEADOW_FLOOR, EDGE + width - 1, level->height - 1, TILE_AIR);
    level->entities[0].y -= drop;
    return take_off_window(level, EDGE + width);
}

TEST(she_clears_a_three_tile_wall_and_never_a_four_tile_wall) {
    assert_true(wall_window(3).fewest >= 20);
    assert_int_equal(wall_window(4).most, 0);
}

TEST(the_take_off_window_is_16_ticks_for_a_four_tile_gap_and_9_for_five) {
    Window four = gap_window(4, 0);
    Window five = gap_window(5, 0);
    assert_in_range(four.fewest, 16, four.most);
    assert_in_range(four.most, 16, 17);
    assert_in_range(five.fewest, 8, 9);
    assert_int_equal(five.most, 9);
}

TEST(a_six_tile_gap_is_impossible) {
    assert_int_equal(gap_window(6, 0).most, 0);
    assert_int_equal(gap_window(7, 0).most, 0);
}

TEST(height_buys_distance) {
    assert_true(gap_window(7, 4).most > 0);
    assert_true(gap_window(8, 8).most > 0);
    assert_true(gap_window(10, 12).most > 0);
}

static bool jumps_after_leaving_a_ledge(int32_t ticks) {
    Level *level = meadow_level(0);
    level_paint(level, EDGE, MEADOW_FLOOR, EDGE + 20, level->height - 1, TILE_AIR);
    World *world = world_begin(level);
    while (body(world)->grounded) {
        hold(world, BUTTON_RIGHT, 1);
    }
    hold(world, BUTTON_RIGHT, ticks - 1);
    hold(world, RUN_JUMP, 1);
    bool jumped = body(world)->velocity.y < 0;
    world_finish(world);
    return jumped;
}

TEST(coyote_time_is_six_ticks) {
    assert_true(jumps_after_leaving_a_ledge(1));
    assert_true(jumps_after_leaving_a_ledge(6));
    assert_false(jumps_after_leaving_a_ledge(7));
}

/* A full jump lands on its 35th tick, so the next can start on the 36th. */
static bool jumps_again_if_pressed_early(int32_t ticks) {
    World *world = world_begin(meadow_level(0));
    hold(world, BUTTON_JUMP, 20);
    hold(world, 0, 15 - ticks);
    hold(world, BUTTON_JUMP, ticks + 1);
    bool jumped = body(world)->velocity.y < 0;
    world_finish(world);
    return jumped;
}

TEST(the_jump_buffer_is_six_ticks) {
    assert_true(jumps_again_if_pressed_early(1));
    assert_true(jumps_again_if_pressed_early(6));
    assert_false(jumps_again_if_pressed_early(7));
}

TEST(holding_jump_makes_one_jump) {
    World *world = world_begin(meadow_level(0));
    hold(world, BUTTON_JUMP, 45);
    assert_true(body(world)->grounded);
    world_finish(world);
}

TEST(she_does_not_snag_on_the_seams_of_a_floor_or_a_tunnel) {
    Level *level = meadow_level(0);
    for (int32_t x = EDGE; x < 120; x += 3) {
        level_paint(level, x, MEADOW_FLOOR, x, MEADOW_FLOOR, TILE_ONE_WAY);
    }
    level_paint(level, 60, MEADOW_FLOOR - 2, 120, MEADOW_FLOOR - 2, TILE_SOLID);
    World *world = world_begin(level);
    hold(world, BUTTON_RIGHT, 8);
    for (int32_t tick = 0; tick < 600; tick++) {
        int32_t from_x = body(world)->feet.x;
        bool bumps_head = from_x > 90 * TILE && tick % 8 == 0;
        hold(world, bumps_head ? RUN_JUMP : BUTTON_RIGHT, 1);
        assert_int_equal(body(world)->feet.x - from_x, RUN_SPEED);
        assert_true(from_x > 90 * TILE || body(world)->grounded);
    }
    world_finish(world);
}

TEST(she_does_not_snag_on_the_seams_of_a_wall) {
    Level *level = meadow_level(0);
    level_paint(level, EDGE, 0, EDGE, MEADOW_FLOOR, TILE_SOLID);
    World *world = world_begin(level);
    hold(world, BUTTON_RIGHT, 60);
    hold(world, RUN_JUMP, 19);
    assert_int_equal(FLOOR_Y - body(world)->feet.y, running_jump(60).height);
    hold(world, RUN_JUMP, 16);
    assert_int_equal(body(world)->feet.y, FLOOR_Y);
    world_finish(world);
}

static Point after_running_into(Tile tile, int32_t start) {
    Level *level = meadow_level(0);
    level->entities[0].boost = LEVEL_MAX_BOOST;
    level_paint(level, 60, MEADOW_FLOOR - 1, 60, MEADOW_FLOOR - 1, tile);
    World *world = world_begin(level);
    body(world)->feet.x += start;
    hold(world, BUTTON_RIGHT, 60);
    Point feet = feet_of(world, 0);
    assert_int_equal(world_info(world).freed, tile != TILE_SOLID);
    world_finish(world);
    return feet;
}

TEST(the_fastest_run_tunnels_through_no_wall_or_hazard) {
    for (int32_t start = 0; start < 2 * TILE; start += 97) {
        assert_int_equal(after_running_into(TILE_SOLID, start).x, 60 * TILE - HEN_HALF_WIDTH);
        assert_true(after_running_into(TILE_SPIKES, start).x < 62 * TILE);
        assert_true(after_running_into(TILE_WATER, start).x < 62 * TILE);
    }
}

TEST(the_fastest_fall_tunnels_through_no_floor) {
    for (int32_t start = 0; start < 2 * FALL_SPEED_CAP; start += 31) {
        Level *level = meadow_level(0);
        level->entities[0].y = 1;
        level_paint(level, 0, 20, 99, 20, start % 2 ? TILE_ONE_WAY : TILE_SOLID);
        World *world = world_begin(level);
        body(world)->feet.y += start;
        hold(world, 0, 30);
        assert_int_equal(body(world)->velocity.y, FALL_SPEED_CAP);
        hold(world, 0, 60);
        assert_int_equal(body(world)->feet.y, 20 * TILE);
        world_finish(world);
    }
}

static int32_t height_under_a_corner(int32_t side, int32_t overlap) {
    Level *level = meadow_level(0);
    int32_t column = MEADOW_START + side;
    level_paint(level, column, MEADOW_FLOOR - 3, column, MEADOW_FLOOR - 3, TILE_SOLID);
    World *world = world_begin(level);
    body(world)->feet.x += side * (TILE / 2 - HEN_HALF_WIDTH + overlap);
    int32_t height = 0;
    for (int32_t tick = 0; tick < 30; tick++) {
        hold(world, BUTTON_JUMP, 1);
        height = most(height, FLOOR_Y - body(world)->feet.y);
        assert_false(hen_overlaps(world, 0, TILE_SOLID));
    }
    world_finish(world);
    return height;
}

TEST(she_slides_round_a_corner_that_her_head_clips_by_four_pixels_or_less) {
    for (int32_t side = -1; side <= 1; side += 2) {
        assert_int_equal(height_under_a_corner(side, 1), running_jump(60).height);
        assert_int_equal(height_under_a_corner(side, 4 * PIXEL), running_jump(60).height);
        assert_int_equal(height_under_a_corner(side, 4 * PIXEL + 1), 2 * TILE - HEN_HEIGHT);
    }
}

TEST(down_and_jump_drops_through_a_one_way_platform_and_jumps_from_solid_ground) {
    World *world = world_begin(SKETCH("...", "...", "...", ".L.", "===", "...", "...", "###"));
    hold(world, BUTTON_DOWN, 20);
    assert_int_equal(body(world)->feet.y, 4 * TILE);
    hold(world, BUTTON_DOWN | BUTTON_JUMP, 30);
    assert_int_equal(body(world)->feet.y, 7 * TILE);
    hold(world, 0, 1);
    hold(world, BUTTON_DOWN | BUTTON_JUMP, 40);
    assert_int_equal(body(world)->feet.y, 4 * TILE);
    world_finish(world);
}

TEST(the_sides_are_walls_and_the_top_is_open_sky) {
    World *world = world_begin(SKETCH(".L.", "###"));
    hold(world, RUN_JUMP, 19);
    assert_true(body(world)->feet.y < -2 * TILE);
    assert_int_equal(body(world)->feet.x, 3 * TILE - HEN_HALF_WIDTH);
    hold(world, BUTTON_LEFT, 60);
    assert_int_equal(body(world)->feet.x, HEN_HALF_WIDTH);
    world_finish(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(she_reaches_and_loses_full_speed_in_eight_ticks),
        cmocka_unit_test(a_full_jump_is_3_34_tiles_high_4_65_long_and_35_ticks),
        cmocka_unit_test(a_tap_is_1_2_tiles_high_and_longer_holds_go_higher),
        cmocka_unit_test(she_clears_a_three_tile_wall_and_never_a_four_tile_wall),
        cmocka_unit_test(the_take_off_window_is_16_ticks_for_a_four_tile_gap_and_9_for_five),
        cmocka_unit_test(a_six_tile_gap_is_impossible),
        cmocka_unit_test(height_buys_distance),
        cmocka_unit_test(coyote_time_is_six_ticks),
        cmocka_unit_test(the_jump_buffer_is_six_ticks),
        cmocka_unit_test(holding_jump_makes_one_jump),
        cmocka_unit_test(she_does_not_snag_on_the_seams_of_a_floor_or_a_tunnel),
        cmocka_unit_test(she_does_not_snag_on_the_seams_of_a_wall),
        cmocka_unit_test(the_fastest_run_tunnels_through_no_wall_or_hazard),
        cmocka_unit_test(the_fastest_fall_tunnels_through_no_floor),
        cmocka_unit_test(she_slides_round_a_corner_that_her_head_clips_by_four_pixels_or_less),
        cmocka_unit_test(
            down_and_jump_drops_through_a_one_way_platform_and_jumps_from_solid_ground),
        cmocka_unit_test(the_sides_are_walls_and_the_top_is_open_sky),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
