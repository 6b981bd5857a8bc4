/* The firefly, the leaders it keeps awake and the owlets who follow it. */
#include "sim/state.h"
#include "support/check.h"
#include "support/sketch.h"
#include "support/watch.h"

enum { GROUND = MEADOW_FLOOR - 1 };

TEST(all_leaders_obey_the_same_orders) {
    Level *level = meadow_level(0);
    level_add(level, ENTITY_LEADER, MEADOW_START + 9, GROUND, 0);
    World *world = world_begin(level);
    hold(world, BUTTON_RIGHT | BUTTON_JUMP, 15);
    assert_true(feet_of(world, 1).y < MEADOW_FLOOR * TILE);
    assert_int_equal(feet_of(world, 1).y, feet_of(world, 0).y);
    assert_int_equal(feet_of(world, 1).x, feet_of(world, 0).x + 9 * TILE);
    world_finish(world);
}

TEST(switch_sends_the_firefly_to_each_leader_in_turn) {
    Level *level = meadow_level(1);
    level_add(level, ENTITY_LEADER, MEADOW_START + 9, GROUND, 2);
    level_add(level, ENTITY_LEADER, MEADOW_START - 9, GROUND, 0);
    World *world = world_begin(level);
    static const MemberId order[] = {2, 5, 0, 2};
    for (size_t i = 0; i < sizeof order / sizeof *order; i++) {
        hold(world, BUTTON_SWITCH, 90);
        hold(world, 0, 1);
        WorldInfo info = world_info(world);
        assert_int_equal(info.focus, order[i]);
        assert_int_equal(info.firefly.x, feet_of(world, order[i]).x);
        assert_int_equal(info.firefly.y, MEADOW_FLOOR * TILE - FIREFLY_HEIGHT);
    }
    world_finish(world);
}

static bool stays_awake(int32_t across, int32_t up, int32_t leash) {
    Level *level = meadow_level(0);
    level->leash = leash;
    level_add(level, ENTITY_LEADER, MEADOW_START + across, GROUND - up, 2);
    level_paint(level, MEADOW_START + 5, MEADOW_FLOOR - up, 199, MEADOW_FLOOR - up, TILE_SOLID);
    World *world = world_begin(level);
    hold(world, 0, 2);
    int32_t inactive = world_info(world).inactive;
    assert_true(inactive == 0 || inactive == 3);
    world_finish(world);
    return inactive == 0;
}

TEST(a_leader_is_lost_past_thirty_tiles_across_or_sixteen_up_times_the_leash) {
    assert_true(stays_awake(30, 0, FACTOR_ONE));
    assert_false(stays_awake(31, 0, FACTOR_ONE));
    /* The firefly hovers nearly two tiles over the ground. */
    assert_true(stays_awake(9, 17, FACTOR_ONE));
    assert_false(stays_awake(9, 18, FACTOR_ONE));
    assert_true(stays_awake(60, 0, 2 * FACTOR_ONE));
    assert_false(stays_awake(16, 0, FACTOR_ONE / 2));
    assert_true(stays_awake(150, 20, 0));
    assert_true(stays_awake(150, 20, LEVEL_MAX_LEASH));
}

TEST(a_lost_flock_sleeps_where_it_is_and_can_be_found_again) {
    Level *level = meadow_level(0);
    level_add(level, ENTITY_LEADER, 4, GROUND, 12);
    level->entities[0].x = 20;
    level_paint(level, 12, GROUND, 12, GROUND, TILE_SOLID);
    Watch *watch = watch_begin(level);
    assert_int_equal(watch_until(watch, BUTTON_RIGHT, EVENT_FLOCK_SLEPT, 300).amount, 13);
    watch_hold(watch, BUTTON_LEFT, 400);
    watch_hold(watch, BUTTON_LEFT | BUTTON_JUMP, 120);
    assert_int_equal(focus_flock(watch->world).follower_count, 13);
    watch_finish(watch);
}

TEST(owlets_join_in_order_when_a_leader_or_the_firefly_touches_them) {
    Level *level = meadow_level(0);
    level_add(level, ENTITY_OWLET, MEADOW_START + 9, GROUND, 0);
    level_add(level, ENTITY_OWLET, MEADOW_START + 6, GROUND - 4, 0);
    level_add(level, ENTITY_OWLET, MEADOW_START + 3, GROUND - 2, 0);
    World *world = world_begin(level);
    hold(world, BUTTON_RIGHT, 40);
    assert_true(world_entity_used(world, 3));
    hold(world, BUTTON_RIGHT, 100);
    assert_int_equal(world_info(world).owlets, 2);
    assert_false(world_entity_used(world, 2));

    hold(world, 0, 120);
    Point firefly = world_info(world).firefly;
    for (int32_t i = 0; i < 2; i++) {
        assert_int_equal(world_owlet(world, i).x, firefly.x - (i + 1) * OWLET_GAP);
        assert_int_equal(world_owlet(world, i).y, firefly.y);
    }
    world_finish(world);
}

TEST(an_owlet_closes_on_her_targets_height_faster_from_afar_and_never_overshoots) {
    Level *level = meadow_level(0);
    level_add(level, ENTITY_OWLET, MEADOW_START, GROUND, 0);
    World *world = world_begin(level);
    hold(world, 0, 1);
    int32_t target = world_info(world).firefly.y;
    world->owlets[0].y = target + 5 * TILE;
    for (int32_t tick = 0; tick < 40; tick++) {
        int32_t gap = world_owlet(world, 0).y - target;
        hold(world, 0, 1);
        assert_int_equal(world_owlet(world, 0).y - target, most(gap - PIXEL - gap / 8, 0));
    }
    assert_int_equal(world_owlet(world, 0).y, target);
    world_finish(world);
}

TEST(it_goes_to_the_nearest_leader_when_its_own_is_lost_with_no_heir) {
    Level *level = meadow_level(0);
    level_add(level, ENTITY_LEADER, MEADOW_START - 25, GROUND, 0);
    level_add(level, ENTITY_LEADER, MEADOW_START - 5, GROUND, 0);
    level_add(level, ENTITY_LEADER, MEADOW_START + 20, GROUND, 0);
    level_paint(level, MEADOW_START + 2, GROUND, MEADOW_START + 2, GROUND, TILE_SPIKES);
    Watch *watch = watch_begin(level);
    watch_until(watch, BUTTON_RIGHT, EVENT_HEN_FREED, 60);
    assert_int_equal(world_info(watch->world).focus, 2);
    watch_finish(watch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_leaders_obey_the_same_orders),
        cmocka_unit_test(switch_sends_the_firefly_to_each_leader_in_turn),
        cmocka_unit_test(a_leader_is_lost_past_thirty_tiles_across_or_sixteen_up_times_the_leash),
        cmocka_unit_test(a_lost_flock_sleeps_where_it_is_and_can_be_found_again),
        cmocka_unit_test(owlets_join_in_order_when_a_leader_or_the_firefly_touches_them),
        cmocka_unit_test(
            an_owlet_closes_on_her_targets_height_faster_from_afar_and_never_overshoots),
        cmocka_unit_test(it_goes_to_the_nearest_leader_when_its_own_is_lost_with_no_heir),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
