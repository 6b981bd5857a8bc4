#include "pecking/sim/tuning.h"
#include "support/check.h"
#include "support/sketch.h"
#include "support/watch.h"

enum { FIRST = 6, SECOND = 16 };

/* Runs past both checkpoints, and on into the spikes until the level is lost. */
static World *lost_after_two_checkpoints(void) {
    World *world =
        world_begin(SKETCH(".L.o..F..h..o...F..o..h...^", "###########################"));
    hold(world, BUTTON_RIGHT, 600);
    assert_int_equal(world_info(world).status, STATUS_LOST);
    return world;
}

static void retry_after(World *world, int32_t ticks) {
    hold(world, 0, ticks - 1);
    hold(world, BUTTON_RETRY, 1);
}

static void assert_near_column(const World *world, int32_t column) {
    assert_in_range(feet_of(world, 0).x, column * TILE - TILE / 2, (column + 1) * TILE);
}

TEST(retry_restores_the_latest_checkpoint_and_the_clock_runs_on) {
    World *world = lost_after_two_checkpoints();
    retry_after(world, 1);
    WorldInfo info = world_info(world);
    assert_near_column(world, SECOND);
    assert_int_equal(info.status, STATUS_PLAYING);
    assert_int_equal(info.tick, 601);
    assert_int_equal(info.corn, 2);
    assert_int_equal(info.inactive, 1);
    ASSERT_LINE(world, 0, 1);
    world_finish(world);
}

TEST(retry_again_within_two_seconds_goes_one_further_back_as_far_as_the_start) {
    World *world = lost_after_two_checkpoints();
    retry_after(world, 1);
    retry_after(world, RETRY_AGAIN_TICKS + 1);
    assert_near_column(world, SECOND);
    retry_after(world, RETRY_AGAIN_TICKS);
    assert_near_column(world, FIRST);
    for (int32_t again = 0; again < 2; again++) {
        retry_after(world, 2);
        assert_near_column(world, 1);
        assert_int_equal(world_info(world).corn, 0);
    }
    world_finish(world);
}

TEST(holding_retry_is_one_retry) {
    World *world = lost_after_two_checkpoints();
    hold(world, BUTTON_RETRY, 30);
    assert_near_column(world, SECOND);
    world_finish(world);
}

TEST(a_checkpoint_given_up_can_be_earned_again) {
    World *world = lost_after_two_checkpoints();
    retry_after(world, 1);
    retry_after(world, 2);
    hold(world, BUTTON_RIGHT, 90);
    retry_after(world, 1);
    assert_near_column(world, SECOND);
    world_finish(world);
}

TEST(a_checkpoint_cannot_be_jumped_over) {
    Level *level = meadow_level(0);
    level_add(level, ENTITY_CHECKPOINT, MEADOW_START + 2, MEADOW_FLOOR - 1, 0);
    Watch *watch = watch_begin(level);
    watch_until(watch, BUTTON_RIGHT | BUTTON_JUMP, EVENT_CHECKPOINT, 30);
    assert_true(feet_of(watch->world, 0).y < (MEADOW_FLOOR - 2) * TILE);
    watch_finish(watch);
}

TEST(of_very_many_checkpoints_the_latest_32_are_kept) {
    Level *level = meadow_level(0);
    for (int32_t i = 1; i <= 50; i++) {
        level_add(level, ENTITY_CHECKPOINT, MEADOW_START + 3 * i, MEADOW_FLOOR - 1, 0);
    }
    World *world = world_begin(level);
    hold(world, BUTTON_RIGHT, 1300);
    for (int32_t i = 50; i > 50 - 32; i--) {
        retry_after(world, 2);
        assert_near_column(world, MEADOW_START + 3 * i);
    }
    retry_after(world, 2);
    assert_near_column(world, MEADOW_START);
    world_finish(world);
}

TEST(a_checkpoint_touched_in_a_fatal_fall_is_not_kept) {
    World *world = world_begin(SKETCH(".L.....F.....", "######.......", "######......."));
    hold(world, BUTTON_RIGHT, 120);
    assert_true(world_entity_used(world, 1));
    retry_after(world, 1);
    assert_near_column(world, 1);
    world_finish(world);
}

TEST(a_checkpoint_waits_for_a_second_leader_to_be_safe) {
    for (int32_t edge = 50; edge < 58; edge++) {
        Level *level = meadow_level(0);
        level_add(level, ENTITY_LEADER, MEADOW_START + 8, MEADOW_FLOOR - 1, 3);
        level_add(level, ENTITY_CHECKPOINT, MEADOW_START + 7, MEADOW_FLOOR - 1, 0);
        level_paint(level, edge, MEADOW_FLOOR, 99, level->height - 1, TILE_AIR);
        Watch *watch = watch_begin(level);
        World *world = watch->world;
        watch_until(watch, BUTTON_RIGHT, EVENT_CHECKPOINT, 90);
        retry_after(world, 2 * CHECKPOINT_PATIENCE_TICKS);
        int32_t freed = world_info(world).freed;
        hold(world, 0, 120);
        assert_int_equal(world_info(world).freed, freed);
        assert_true(world_entity_used(world, 2));
        watch_finish(watch);
    }
}

TEST(a_checkpoint_is_not_touched_through_a_floor_or_when_the_goal_is_lost) {
    World *world = world_begin(SKETCH(".L......", "########", "####F###", "########"));
    hold(world, BUTTON_RIGHT, 90);
    assert_false(world_entity_used(world, 1));
    world_finish(world);

    Level *level = SKETCH("F.....L..^", "##########");
    level->entities[0].count = 1;
    level->goal_hens = 2;
    Watch *watch = watch_begin(level);
    watch_until(watch, BUTTON_RIGHT, EVENT_PROMOTED, 90);
    watch_hold(watch, BUTTON_LEFT, 180);
    assert_int_equal(cell_of(feet_of(watch->world, 1).x), 0);
    assert_int_equal(watch->events[EVENT_CHECKPOINT], 0);
    watch_finish(watch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(retry_restores_the_latest_checkpoint_and_the_clock_runs_on),
        cmocka_unit_test(retry_again_within_two_seconds_goes_one_further_back_as_far_as_the_start),
        cmocka_unit_test(holding_retry_is_one_retry),
        cmocka_unit_test(a_checkpoint_given_up_can_be_earned_again),
        cmocka_unit_test(a_checkpoint_cannot_be_jumped_over),
        cmocka_unit_test(of_very_many_checkpoints_the_latest_32_are_kept),
        cmocka_unit_test(a_checkpoint_touched_in_a_fatal_fall_is_not_kept),
        cmocka_unit_test(a_checkpoint_waits_for_a_second_leader_to_be_safe),
        cmocka_unit_test(a_checkpoint_is_not_touched_through_a_floor_or_when_the_goal_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
