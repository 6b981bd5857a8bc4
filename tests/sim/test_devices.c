/* Bells, splitters, springs and crumbling floors. */
#include "pecking/sim/arithmetic.h"
#include "pecking/sim/tuning.h"
#include "support/stage.h"

enum { DEVICE = MEADOW_START + 5, SHELF = GROUND - 5 };

TEST(a_bell_wakes_its_hen_as_a_leader_and_she_wakes_her_heap) {
    Level *level = meadow_level(0);
    level_paint(level, 0, SHELF + 1, 199, SHELF + 1, TILE_SOLID);
    level_add(level, ENTITY_BELL, DEVICE, GROUND, 0)->target = 1;
    level_add(level, ENTITY_HEN, DEVICE - 9, SHELF, 2)->id = 2;
    level_add(level, ENTITY_HEN, DEVICE + 9, SHELF, 4)->id = 1;
    Watch *watch = watch_begin(level);
    watch_until(watch, BUTTON_RIGHT, EVENT_BELL_RUNG, 60);
    int32_t woken_at = feet_of(watch->world, 3).x;
    watch_hold(watch, BUTTON_RIGHT, 60);
    ASSERT_LINE(watch->world, 3, 4, 5, 6);
    assert_true(feet_of(watch->world, 3).x > woken_at + 5 * TILE);
    assert_int_equal(world_info(watch->world).inactive, 2);
    assert_int_equal(world_info(watch->world).focus, 0);
    assert_int_equal(watch->events[EVENT_BELL_RUNG], 1);
    watch_finish(watch);
}

static Level *forked(int32_t followers, Tile shelf) {
    Level *level = meadow_level(followers);
    level_paint(level, DEVICE - 2, SHELF + 1, DEVICE + 60, SHELF + 1, shelf);
    level_add(level, ENTITY_SPLITTER, DEVICE, GROUND, 0);
    return level;
}

TEST(a_splitter_gives_the_back_half_its_own_leader_on_the_other_path) {
    for (Tile shelf = TILE_SOLID; shelf <= TILE_ONE_WAY; shelf++) {
        Watch *watch = watch_begin(forked(9, shelf));
        watch->may_whisk = shelf == TILE_SOLID;
        assert_int_equal(watch_until(watch, BUTTON_RIGHT, EVENT_LINE_SPLIT, 60).hen, 5);
        ASSERT_LINE(watch->world, 0, 1, 2, 3, 4);
        ASSERT_LINE(watch->world, 5, 6, 7, 8, 9);
        watch_hold(watch, BUTTON_RIGHT, 100);
        watch_come_to_rest(watch);
        for (MemberId hen = 0; hen < 10; hen++) {
            assert_int_equal(cell_of(feet_of(watch->world, hen).y - 1), hen < 5 ? GROUND : SHELF);
            assert_true(feet_of(watch->world, hen).x > (DEVICE + 4) * TILE);
        }
        watch_finish(watch);
    }
}

TEST(the_halves_cannot_merge_or_split_again_for_two_seconds) {
    Level *level = forked(9, TILE_AIR);
    level_add(level, ENTITY_SPLITTER, DEVICE + 2, GROUND, 0);
    level_paint(level, DEVICE + 4, 0, DEVICE + 4, GROUND, TILE_SOLID);
    Watch *watch = watch_begin(level);
    watch_until(watch, BUTTON_RIGHT, EVENT_LINE_SPLIT, 60);
    watch_hold(watch, BUTTON_RIGHT, SPLIT_APART_TICKS - 1);
    assert_int_equal(world_info(watch->world).leaders, 2);
    assert_int_equal(feet_of(watch->world, 0).x, feet_of(watch->world, 5).x);
    watch_hold(watch, BUTTON_RIGHT, 1);
    assert_flock_is_complete(watch);
    watch_finish(watch);
}

TEST(a_lone_leader_and_a_form_pass_a_splitter_whole) {
    for (int32_t followers = 0; followers <= 30; followers += 30) {
        Watch *watch = watch_begin(forked(followers, TILE_ONE_WAY));
        watch_hold(watch, BUTTON_BALL, 100);
        stage_run_to(watch, DEVICE + 10);
        assert_int_equal(watch->events[EVENT_LINE_SPLIT], 0);
        watch_finish(watch);
    }
}

TEST(a_spring_throws_the_leader_seven_tiles_and_her_line_follows_her_up) {
    for (int32_t wall = 7; wall <= 8; wall++) {
        Level *level = meadow_level(20);
        level_add(level, ENTITY_SPRING, DEVICE, GROUND, 0);
        level_paint(level, DEVICE + 2, MEADOW_FLOOR - wall, DEVICE + 60, GROUND, TILE_SOLID);
        Watch *watch = watch_begin(level);
        watch_until(watch, BUTTON_RIGHT, EVENT_SPRUNG, 60);
        watch_hold(watch, BUTTON_RIGHT, 100);
        watch_come_to_rest(watch);
        assert_int_equal(feet_of(watch->world, 0).y < GROUND * TILE, wall == 7);
        assert_int_equal(feet_of(watch->world, 20).y, feet_of(watch->world, 0).y);
        watch_finish(watch);
    }
}

static Level *crumbling_bridge(int32_t followers, int32_t length) {
    Level *level = meadow_with_gap(followers, DEVICE, DEVICE + length - 1);
    level_paint(level, DEVICE, MEADOW_FLOOR, DEVICE + length - 1, MEADOW_FLOOR, TILE_CRUMBLING);
    return level;
}

TEST(the_line_flutters_over_a_floor_that_crumbled_behind_its_leader) {
    Watch *watch = watch_begin(crumbling_bridge(30, 20));
    stage_run_to(watch, DEVICE + 21);
    assert_int_equal(world_tile(watch->world, DEVICE + 5, MEADOW_FLOOR), TILE_AIR);
    watch_come_to_rest(watch);
    assert_flock_is_complete(watch);
    assert_int_equal(watch->events[EVENT_HEN_WHISKED], 0);
    watch_finish(watch);
}

TEST(a_crumbling_floor_goes_after_half_a_second_and_comes_back_so_the_level_can_still_be_won) {
    Level *level = crumbling_bridge(5, 8);
    level_add(level, ENTITY_COOP, DEVICE + 12, GROUND, 0);
    Watch *watch = watch_begin(level);
    watch_until(watch, BUTTON_RIGHT, EVENT_TILE_TREMBLED, 60);
    watch_hold(watch, BUTTON_RIGHT, 10);
    watch_hold(watch, 0, CRUMBLE_TICKS - 11);
    assert_int_equal(world_tile_strain(watch->world, DEVICE, MEADOW_FLOOR), FACTOR_ONE);
    watch_until(watch, 0, EVENT_TILE_BROKEN, 1);
    watch_until(watch, 0, EVENT_PROMOTED, 100);
    watch_hold(watch, 0, CRUMBLE_RETURN_TICKS);
    assert_true(focus_flock(watch->world).feet.x < DEVICE * TILE);
    watch_until(watch, BUTTON_RIGHT, EVENT_WON, 200);
    assert_int_equal(world_info(watch->world).freed, 1);
    watch_finish(watch);
}

TEST(a_crumbling_floor_waits_for_whoever_is_in_its_place) {
    Level *level = meadow_level(3);
    level_paint(level, MEADOW_START, MEADOW_FLOOR, MEADOW_START, MEADOW_FLOOR, TILE_CRUMBLING);
    Watch *watch = watch_begin(level);
    watch_hold(watch, 0, 600);
    assert_int_equal(feet_of(watch->world, 0).y, (MEADOW_FLOOR + 1) * TILE);
    assert_int_equal(watch->events[EVENT_TILE_RETURNED], 0);
    watch_hold(watch, BUTTON_RIGHT | BUTTON_JUMP, 10);
    watch_until(watch, BUTTON_RIGHT, EVENT_TILE_RETURNED, 60);
    assert_flock_is_complete(watch);
    watch_finish(watch);
}

TEST(sleepers_sink_when_the_block_under_them_is_smashed) {
    Level *level = meadow_level(30);
    level_paint(level, DEVICE, GROUND - 1, DEVICE, GROUND, TILE_CRACKED);
    level_add(level, ENTITY_HEN, DEVICE, GROUND - 2, 3);
    Watch *watch = watch_begin(level);
    stage_form(watch, FORM_BALL);
    stage_run_to(watch, DEVICE + 10);
    assert_int_equal(member_info(watch->world, 33).behaviour, BEHAVIOUR_INACTIVE);
    assert_int_equal(feet_of(watch->world, 33).y, MEADOW_FLOOR * TILE);
    watch_finish(watch);
}

TEST(a_splitter_does_not_take_the_roof_of_the_map_for_a_path) {
    Level *level = SKETCH("############", "............", ".....L......", "############");
    level->entities[0].count = 4;
    level_add(level, ENTITY_SPLITTER, 7, 2, 0);
    Watch *watch = watch_begin(level);
    watch_until(watch, BUTTON_RIGHT, EVENT_LINE_SPLIT, 60);
    watch_hold(watch, BUTTON_RIGHT, 200);
    assert_flock_is_complete(watch);
    watch_finish(watch);
}

TEST(a_bell_wakes_every_heap_with_its_id_however_many) {
    Level *level = meadow_level(0);
    level->leash = 0;
    level_add(level, ENTITY_BELL, MEADOW_START, GROUND, 0)->target = 1;
    for (int32_t heap = 0; heap < 60; heap++) {
        level_add(level, ENTITY_HEN, DEVICE + 2 * heap, GROUND, 1)->id = 1;
    }
    World *world = world_begin(level);
    hold(world, 0, 1);
    assert_int_equal(world_info(world).leaders, 61);
    world_finish(world);
}

TEST(a_spring_does_not_throw_heir_after_heir_into_the_same_pit) {
    Level *level = meadow_with_gap(10, 0, MEADOW_START - 1);
    level->weather = WEATHER_WIND;
    level->wind = -LEVEL_MAX_WIND;
    level_add(level, ENTITY_SPRING, MEADOW_START, GROUND, 0);
    Watch *watch = watch_begin(level);
    watch_hold(watch, 0, 900);
    assert_int_equal(world_info(watch->world).freed, 1);
    watch_until(watch, BUTTON_RIGHT, EVENT_SPRUNG, 3);
    watch_finish(watch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bell_wakes_its_hen_as_a_leader_and_she_wakes_her_heap),
        cmocka_unit_test(a_splitter_gives_the_back_half_its_own_leader_on_the_other_path),
        cmocka_unit_test(the_halves_cannot_merge_or_split_again_for_two_seconds),
        cmocka_unit_test(a_lone_leader_and_a_form_pass_a_splitter_whole),
        cmocka_unit_test(a_spring_throws_the_leader_seven_tiles_and_her_line_follows_her_up),
        cmocka_unit_test(the_line_flutters_over_a_floor_that_crumbled_behind_its_leader),
        cmocka_unit_test(
            a_crumbling_floor_goes_after_half_a_second_and_comes_back_so_the_level_can_still_be_won),
        cmocka_unit_test(a_crumbling_floor_waits_for_whoever_is_in_its_place),
        cmocka_unit_test(sleepers_sink_when_the_block_under_them_is_smashed),
        cmocka_unit_test(a_splitter_does_not_take_the_roof_of_the_map_for_a_path),
        cmocka_unit_test(a_bell_wakes_every_heap_with_its_id_however_many),
        cmocka_unit_test(a_spring_does_not_throw_heir_after_heir_into_the_same_pit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
