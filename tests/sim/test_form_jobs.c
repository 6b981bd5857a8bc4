/* What each form does, what it costs, and that no other does its job. */
#include "pecking/sim/arithmetic.h"
#include "pecking/sim/tuning.h"
#include "support/stage.h"

enum { NEAR = MEADOW_START + 4 };

static Level *gap_under_low_ceiling(int32_t followers, int32_t gap) {
    Level *level = meadow_with_gap(followers, NEAR, NEAR + gap - 1);
    level_paint(level, NEAR - 1, 0, NEAR + gap, GROUND - 1, TILE_SOLID);
    return level;
}

static Level *wall_across_lake(int32_t followers) {
    Level *level = meadow_level(followers);
    level_paint(level, NEAR, MEADOW_FLOOR, NEAR + 35, MEADOW_FLOOR + 2, TILE_WATER);
    level_paint(level, NEAR + 36, 0, NEAR + 37, GROUND, TILE_CRACKED);
    return level;
}

static Level *chasm_from_a_height(int32_t followers) {
    Level *level = meadow_with_gap(followers, NEAR, NEAR + 39);
    level_paint(level, 0, MEADOW_FLOOR - 9, NEAR - 1, GROUND, TILE_SOLID);
    level->entities[0].y -= 9;
    return level;
}

static Level *wall_beyond_spikes(int32_t followers) {
    Level *level = meadow_level(followers);
    level_paint(level, NEAR, GROUND, NEAR + 11, GROUND, TILE_SPIKES);
    level_paint(level, NEAR + 15, 0, NEAR + 17, GROUND, TILE_STONE);
    return level;
}

static Level *puzzle_for(Form form, int32_t followers) {
    Level *level = form == FORM_BRIDGE ? gap_under_low_ceiling(followers, 13)
                   : form == FORM_BALL ? wall_across_lake(followers)
                   : form == FORM_KITE ? chasm_from_a_height(followers)
                                       : wall_beyond_spikes(followers);
    level_add(level, ENTITY_COOP, NEAR + 48, GROUND, 0);
    return level;
}

/* Makes a form and holds right, with one jump at the given tick. */
static bool wins(Level *level, Form form, int32_t jump_tick, int32_t *freed) {
    World *world = world_begin(level);
    hold(world, form_button(form), 1);
    hold(world, 0, 125);
    hold(world, BUTTON_RIGHT, jump_tick);
    hold(world, BUTTON_RIGHT | BUTTON_JUMP, 700 - jump_tick);
    WorldInfo info = world_info(world);
    *freed = info.freed;
    world_finish(world);
    return info.status == STATUS_WON;
}

TEST(each_form_solves_its_own_puzzle_with_just_enough_hens_and_loses_none) {
    for (Form form = FORM_BRIDGE; form <= FORM_GIANT; form++) {
        int32_t freed = 0;
        assert_true(wins(puzzle_for(form, form_followers_needed(form)), form, 700, &freed));
        assert_int_equal(freed, 0);
    }
}

TEST(no_other_form_solves_it_even_with_sixty_and_a_jump_at_any_time) {
    for (Form puzzle = FORM_BRIDGE; puzzle <= FORM_GIANT; puzzle++) {
        for (Form form = FORM_LINE; form <= FORM_GIANT; form++) {
            for (int32_t jump_tick = 0; jump_tick < 240 && form != puzzle; jump_tick += 8) {
                int32_t freed = 0;
                assert_false(wins(puzzle_for(puzzle, 60), form, jump_tick, &freed));
            }
        }
    }
}

TEST(a_bridge_reaches_three_quarters_of_a_tile_a_hen_from_the_edge_up_to_24_tiles) {
    static const int32_t followers[] = {20, 28, 32, 300};
    static const int32_t tiles[] = {15, 21, 24, 24};
    for (int32_t i = 0; i < 4; i++) {
        Watch *watch = watch_begin(meadow_with_gap(followers[i], NEAR, NEAR + 40));
        stage_form(watch, FORM_BRIDGE);
        FlockInfo bridge = focus_flock(watch->world);
        assert_in_range(bridge.root.x, NEAR * TILE, NEAR * TILE + 2 * PIXEL);
        assert_int_equal(bridge.tip.x - bridge.root.x, tiles[i] * TILE);
        /* She stops at a tip that hangs in the air, and can walk back. */
        watch_hold(watch, BUTTON_RIGHT, 300);
        assert_int_equal(focus_flock(watch->world).feet.x, bridge.tip.x);
        stage_run_to(watch, MEADOW_START + 1);
        assert_flock_is_complete(watch);
        watch_finish(watch);
    }
}

TEST(a_bridge_reels_in_behind_its_leader_in_either_direction_and_in_a_storm) {
    for (int32_t side = -1; side <= 1; side += 2) {
        int32_t near = MEADOW_START + 2 * side;
        int32_t far = near + 12 * side;
        Level *level = meadow_with_gap(20, least(near, far), most(near, far));
        level->weather = WEATHER_STORM;
        Watch *watch = watch_begin(level);
        unsigned onward = side > 0 ? BUTTON_RIGHT : BUTTON_LEFT;
        watch_hold(watch, onward, 1);
        stage_form(watch, FORM_BRIDGE);
        watch_until(watch, onward, EVENT_BRIDGE_CROSSED, 200);
        assert_int_equal(focus_flock(watch->world).form, FORM_LINE);
        watch_come_to_rest(watch);
        for (MemberId hen = 0; hen <= 20; hen++) {
            assert_true((feet_of(watch->world, hen).x - feet_in_cell(far, 0).x) * side > 0);
        }
        watch_finish(watch);
    }
}

TEST(a_bridge_can_be_made_in_a_one_tile_tunnel_that_has_a_gap_to_cross) {
    Level *level = gap_under_low_ceiling(20, 13);
    level_paint(level, 0, 0, NEAR, GROUND - 1, TILE_SOLID);
    Watch *watch = watch_begin(level);
    stage_form(watch, FORM_BRIDGE);
    stage_run_to(watch, NEAR + 20);
    assert_flock_is_complete(watch);
    watch_finish(watch);
}

static int32_t jump_height(Watch *watch) {
    int32_t floor = focus_flock(watch->world).base.y;
    int32_t highest = floor;
    for (int32_t tick = 0; tick < 60; tick++) {
        watch_hold(watch, BUTTON_JUMP, 1);
        highest = least(highest, focus_flock(watch->world).base.y);
    }
    return floor - highest;
}

TEST(the_ball_jumps_one_tile_the_giant_two_and_the_kite_not_at_all) {
    static const int32_t tiles[] = {[FORM_BALL] = 1, [FORM_KITE] = 0, [FORM_GIANT] = 2};
    for (Form form = FORM_BALL; form <= FORM_GIANT; form++) {
        Watch *watch = watch_begin(meadow_level(50));
        stage_form(watch, form);
        assert_in_range(jump_height(watch), tiles[form] * TILE, tiles[form] * 3 * TILE / 2);
        watch_finish(watch);
    }
}

TEST(the_ball_rolls_half_as_fast_again_as_a_hen_runs_and_is_slow_to_stop) {
    Watch *watch = watch_begin(meadow_level(30));
    stage_form(watch, FORM_BALL);
    watch_hold(watch, BUTTON_RIGHT, 60);
    FlockInfo rolling = focus_flock(watch->world);
    assert_int_equal(2 * rolling.velocity.x, 3 * RUN_SPEED);
    watch_come_to_rest(watch);
    assert_in_range(focus_flock(watch->world).base.x - rolling.base.x, 5 * TILE, 8 * TILE);
    watch_finish(watch);
}

TEST(the_ball_recruits_and_collects_nothing) {
    Level *level = meadow_level(30);
    level_paint(level, NEAR, GROUND - 2, NEAR, GROUND, TILE_CORN);
    level_add(level, ENTITY_HEN, NEAR + 2, GROUND, 3);
    level_add(level, ENTITY_OWLET, NEAR + 4, GROUND, 0);
    level_add(level, ENTITY_OWLET, NEAR + 4, GROUND - 3, 0);
    level_add(level, ENTITY_GRAIN, NEAR + 6, GROUND, 0);
    Watch *watch = watch_begin(level);
    stage_form(watch, FORM_BALL);
    stage_run_to(watch, NEAR + 20);
    WorldInfo info = world_info(watch->world);
    assert_int_equal(info.corn + info.owlets + watch->events[EVENT_HIJACKED], 0);
    assert_int_equal(info.inactive, 3);
    watch_finish(watch);
}

TEST(the_ball_needs_three_tiles_and_is_stopped_by_stone) {
    static const Tile lintels[] = {TILE_SOLID, TILE_SOLID, TILE_STONE};
    static const int32_t openings[] = {3, 2, 0};
    for (int32_t i = 0; i < 3; i++) {
        Level *level = meadow_level(30);
        level_paint(level, NEAR + 4, 0, NEAR + 4, GROUND - openings[i], lintels[i]);
        Watch *watch = watch_begin(level);
        stage_form(watch, FORM_BALL);
        watch_hold(watch, BUTTON_RIGHT, 120);
        assert_int_equal(focus_flock(watch->world).base.x > (NEAR + 4) * TILE, openings[i] == 3);
        watch_finish(watch);
    }
}

TEST(the_kite_sinks_one_tile_in_five) {
    Watch *watch = watch_begin(chasm_from_a_height(40));
    stage_form(watch, FORM_KITE);
    stage_run_to(watch, NEAR + 5);
    int32_t from_y = focus_flock(watch->world).base.y;
    stage_run_to(watch, NEAR + 30);
    assert_in_range(focus_flock(watch->world).base.y - from_y, 5 * TILE - 2 * PIXEL,
                    5 * TILE + 2 * PIXEL);
    watch_finish(watch);
}

TEST(a_fan_lifts_the_kite_to_its_height_and_no_other_form) {
    for (Form form = FORM_TOWER; form <= FORM_GIANT; form++) {
        Level *level = meadow_level(50);
        level_add(level, ENTITY_FAN, MEADOW_START, GROUND, 0)->size = 10;
        Watch *watch = watch_begin(level);
        stage_form(watch, form);
        watch_hold(watch, 0, 300);
        int32_t height = MEADOW_FLOOR * TILE - focus_flock(watch->world).base.y;
        assert_in_range(height, form == FORM_KITE ? 9 * TILE : 0,
                        form == FORM_KITE ? 11 * TILE : 0);
        watch_finish(watch);
    }
}

TEST(the_giant_steps_up_one_tile_and_stomps_through_a_stone_floor_only_by_landing_on_it) {
    Level *level = meadow_level(50);
    level_paint(level, NEAR + 2, GROUND, NEAR + 30, GROUND, TILE_SOLID);
    level_paint(level, NEAR + 8, GROUND, NEAR + 20, GROUND, TILE_STONE);
    Watch *watch = watch_begin(level);
    stage_form(watch, FORM_GIANT);
    stage_stand_at(watch, NEAR + 14);
    assert_int_equal(focus_flock(watch->world).base.y, GROUND * TILE);
    assert_int_equal(watch->events[EVENT_TILE_BROKEN], 0);
    assert_true(watch->events[EVENT_GIANT_STEPPED] >= 8);
    watch_until(watch, BUTTON_JUMP, EVENT_GIANT_STOMPED, 60);
    watch_come_to_rest(watch);
    assert_int_equal(focus_flock(watch->world).base.y, MEADOW_FLOOR * TILE);
    assert_int_equal(watch->events[EVENT_TILE_BROKEN], 5);
    watch_finish(watch);
}

TEST(the_giant_sinks_in_water_which_costs_one_hen) {
    Watch *watch = watch_begin(wall_across_lake(55));
    stage_form(watch, FORM_GIANT);
    assert_int_equal(watch_until(watch, BUTTON_RIGHT, EVENT_HEN_FREED, 200).amount, HAZARD_WATER);
    watch_come_to_rest(watch);
    assert_int_equal(focus_flock(watch->world).follower_count, 54);
    assert_true(focus_flock(watch->world).feet.x < NEAR * TILE);
    watch_finish(watch);
}

TEST(the_giant_breaks_a_crumbling_floor_at_once) {
    Level *level = meadow_level(50);
    level_paint(level, NEAR + 2, MEADOW_FLOOR, NEAR + 20, MEADOW_FLOOR, TILE_CRUMBLING);
    Watch *watch = watch_begin(level);
    stage_form(watch, FORM_GIANT);
    assert_int_equal(watch_until(watch, BUTTON_RIGHT, EVENT_TILE_BROKEN, 100).amount,
                     TILE_CRUMBLING);
    assert_int_equal(watch->events[EVENT_TILE_TREMBLED], 0);
    assert_in_range(focus_flock(watch->world).base.x + GIANT_WIDTH / 2 - (NEAR + 2) * TILE, 1,
                    GIANT_SPEED);
    watch_finish(watch);
}

TEST(the_giant_walks_over_spikes_that_are_the_floor_itself_with_nothing_under_them) {
    Level *level = meadow_with_gap(50, NEAR, NEAR + 11);
    level_paint(level, NEAR, MEADOW_FLOOR, NEAR + 11, MEADOW_FLOOR, TILE_SPIKES);
    Watch *watch = watch_begin(level);
    stage_form(watch, FORM_GIANT);
    stage_run_to(watch, NEAR + 20);
    assert_int_equal(focus_flock(watch->world).form, FORM_GIANT);
    assert_flock_is_complete(watch);
    watch_finish(watch);
}

TEST(a_ball_ended_against_the_far_bank_gets_out_there) {
    Level *level = wall_across_lake(30);
    level_paint(level, NEAR + 30, GROUND, NEAR + 35, GROUND, TILE_SOLID);
    Watch *watch = watch_begin(level);
    stage_form(watch, FORM_BALL);
    watch_hold(watch, BUTTON_RIGHT, 300);
    assert_true(focus_flock(watch->world).afloat);
    watch_hold(watch, BUTTON_BALL, 1);
    watch_come_to_rest(watch);
    assert_int_equal(cell_of(focus_flock(watch->world).feet.x), NEAR + 30);
    assert_flock_is_complete(watch);
    watch_finish(watch);
}

TEST(a_bridge_goes_the_way_that_is_pressed_with_its_button) {
    Watch *watch = watch_begin(meadow_with_gap(20, MEADOW_START - 13, MEADOW_START - 1));
    watch_hold(watch, BUTTON_LEFT | BUTTON_BRIDGE, 1);
    watch_until(watch, BUTTON_LEFT, EVENT_BRIDGE_CROSSED, 300);
    assert_true(focus_flock(watch->world).feet.x < (MEADOW_START - 13) * TILE);
    watch_finish(watch);
}

TEST(a_checkpoint_does_not_keep_a_ball_that_could_no_longer_stop) {
    Level *level = meadow_with_gap(30, NEAR + 40, NEAR + 60);
    level->weather = WEATHER_RAIN;
    level_add(level, ENTITY_CHECKPOINT, NEAR + 34, GROUND, 0);
    Watch *watch = watch_begin(level);
    stage_form(watch, FORM_BALL);
    watch_until(watch, BUTTON_RIGHT, EVENT_HEN_FREED, 500);
    watch_hold(watch, BUTTON_RETRY, 1);
    watch_hold(watch, BUTTON_LEFT, 200);
    assert_flock_is_complete(watch);
    watch_finish(watch);
}

TEST(the_giant_recruits_a_heap_at_the_foot_of_a_wall_that_stops_her) {
    Level *level = meadow_level(50);
    level_paint(level, NEAR + 5, 0, NEAR + 5, GROUND, TILE_SOLID);
    level_add(level, ENTITY_HEN, NEAR + 4, GROUND, 3);
    Watch *watch = watch_begin(level);
    stage_form(watch, FORM_GIANT);
    watch_hold(watch, BUTTON_RIGHT, 200);
    assert_int_equal(focus_flock(watch->world).stacked, 53);
    watch_finish(watch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_solves_its_own_puzzle_with_just_enough_hens_and_loses_none),
        cmocka_unit_test(no_other_form_solves_it_even_with_sixty_and_a_jump_at_any_time),
        cmocka_unit_test(
            a_bridge_reaches_three_quarters_of_a_tile_a_hen_from_the_edge_up_to_24_tiles),
        cmocka_unit_test(a_bridge_reels_in_behind_its_leader_in_either_direction_and_in_a_storm),
        cmocka_unit_test(a_bridge_can_be_made_in_a_one_tile_tunnel_that_has_a_gap_to_cross),
        cmocka_unit_test(the_ball_jumps_one_tile_the_giant_two_and_the_kite_not_at_all),
        cmocka_unit_test(the_ball_rolls_half_as_fast_again_as_a_hen_runs_and_is_slow_to_stop),
        cmocka_unit_test(the_ball_recruits_and_collects_nothing),
        cmocka_unit_test(the_ball_needs_three_tiles_and_is_stopped_by_stone),
        cmocka_unit_test(the_kite_sinks_one_tile_in_five),
        cmocka_unit_test(a_fan_lifts_the_kite_to_its_height_and_no_other_form),
        cmocka_unit_test(
            the_giant_steps_up_one_tile_and_stomps_through_a_stone_floor_only_by_landing_on_it),
        cmocka_unit_test(the_giant_sinks_in_water_which_costs_one_hen),
        cmocka_unit_test(the_giant_breaks_a_crumbling_floor_at_once),
        cmocka_unit_test(
            the_giant_walks_over_spikes_that_are_the_floor_itself_with_nothing_under_them),
        cmocka_unit_test(a_ball_ended_against_the_far_bank_gets_out_there),
        cmocka_unit_test(a_bridge_goes_the_way_that_is_pressed_with_its_button),
        cmocka_unit_test(a_checkpoint_does_not_keep_a_ball_that_could_no_longer_stop),
        cmocka_unit_test(the_giant_recruits_a_heap_at_the_foot_of_a_wall_that_stops_her),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
