/* Corn, grain and the coop. */
#include "pecking/sim/tuning.h"
#include "support/check.h"
#include "support/sketch.h"
#include "support/watch.h"

enum { GROUND = MEADOW_FLOOR - 1 };

TEST(corn_is_taken_once) {
    World *world = world_begin(SKETCH("...o..", "L.oo.o", "######"));
    hold(world, BUTTON_RIGHT, 60);
    hold(world, BUTTON_LEFT, 60);
    assert_int_equal(world_info(world).corn, 3);
    assert_int_equal(world_tile(world, 3, 1), TILE_AIR);
    assert_int_equal(world_tile(world, 3, 0), TILE_CORN);
    world_finish(world);
}

TEST(a_tower_takes_corn_along_its_whole_height) {
    Level *level = meadow_level(10);
    level_paint(level, MEADOW_START + 2, GROUND - 9, MEADOW_START + 2, GROUND, TILE_CORN);
    World *world = world_begin(level);
    hold(world, BUTTON_TOWER, 120);
    hold(world, BUTTON_RIGHT, 60);
    assert_int_equal(world_info(world).corn, 6);
    world_finish(world);
}

TEST(grain_hijacks_a_leader_for_two_seconds_and_her_followers_stop) {
    Level *level = meadow_level(5);
    level_add(level, ENTITY_GRAIN, MEADOW_START + 4, GROUND, 0);
    Watch *watch = watch_begin(level);
    watch_until(watch, BUTTON_RIGHT, EVENT_HIJACKED, 60);
    Point follower = feet_of(watch->world, 5);
    for (int32_t tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        assert_true(focus_flock(watch->world).hijacked);
        watch_hold(watch, tick % 2 ? BUTTON_RIGHT | BUTTON_JUMP : BUTTON_LEFT, 1);
        assert_int_equal(feet_of(watch->world, 5).x, follower.x);
    }
    assert_int_equal(watch->events[EVENT_JUMPED], 0);
    assert_int_equal(cell_of(feet_of(watch->world, 0).x), MEADOW_START + 4);

    watch_hold(watch, BUTTON_RIGHT, 30);
    assert_true(feet_of(watch->world, 5).x > follower.x + 2 * TILE);
    assert_int_equal(watch->events[EVENT_HIJACKED], 1);
    watch_finish(watch);
}

TEST(a_hijacked_leader_recruits_nobody_and_other_leaders_carry_on) {
    Level *level = meadow_level(0);
    level_add(level, ENTITY_GRAIN, MEADOW_START, GROUND, 0);
    level_add(level, ENTITY_HEN, MEADOW_START - 1, GROUND - 5, 1);
    level_add(level, ENTITY_LEADER, MEADOW_START + 4, GROUND, 0);
    World *world = world_begin(level);
    hold(world, 0, 1);
    hold(world, BUTTON_RIGHT, HIJACK_TICKS - 1);
    assert_int_equal(focus_flock(world).follower_count, 0);
    assert_true(feet_of(world, 2).x > (MEADOW_START + 15) * TILE);
    hold(world, 0, 1);
    ASSERT_LINE(world, 0, 1);
    world_finish(world);
}

TEST(the_coop_counts_only_the_leaders_own_flock_with_herself) {
    Level *level = meadow_level(2);
    level->goal_hens = 4;
    level_add(level, ENTITY_LEADER, MEADOW_START - 15, GROUND, 0);
    level_add(level, ENTITY_COOP, MEADOW_START + 4, GROUND, 0);
    level_add(level, ENTITY_HEN, MEADOW_START + 9, GROUND, 1);
    Watch *watch = watch_begin(level);
    assert_int_equal(watch_until(watch, BUTTON_RIGHT, EVENT_COOP_WANTS_MORE, 60).amount, 1);
    watch_until(watch, BUTTON_RIGHT, EVENT_HENS_JOINED, 60);
    assert_int_equal(watch->events[EVENT_COOP_WANTS_MORE], 1);
    assert_int_equal(world_info(watch->world).status, STATUS_PLAYING);
    watch_until(watch, BUTTON_LEFT, EVENT_WON, 60);

    uint64_t won = world_hash(watch->world);
    watch_hold(watch, BUTTON_RETRY | BUTTON_LEFT, 10);
    assert_int_equal(world_hash(watch->world), won);
    watch_finish(watch);
}

TEST(the_coop_is_not_reached_through_a_wall_a_floor_or_a_ceiling) {
    World *world = world_begin(SKETCH("..L..", "#####", "L#C#L", "#####", "..L..", "#####"));
    hold(world, BUTTON_JUMP, 20);
    hold(world, BUTTON_LEFT, 20);
    hold(world, BUTTON_RIGHT, 40);
    assert_int_equal(world_info(world).status, STATUS_PLAYING);
    world_finish(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(corn_is_taken_once),
        cmocka_unit_test(a_tower_takes_corn_along_its_whole_height),
        cmocka_unit_test(grain_hijacks_a_leader_for_two_seconds_and_her_followers_stop),
        cmocka_unit_test(a_hijacked_leader_recruits_nobody_and_other_leaders_carry_on),
        cmocka_unit_test(the_coop_counts_only_the_leaders_own_flock_with_herself),
        cmocka_unit_test(the_coop_is_not_reached_through_a_wall_a_floor_or_a_ceiling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
