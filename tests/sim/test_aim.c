/* The reticule and the peck. */
#include "pecking/sim/arithmetic.h"
#include "pecking/sim/tuning.h"
#include "support/dice.h"
#include "support/stage.h"

enum { LEFT_FOX, RIGHT_FOX };

/* A lone leader, whom foxes ignore, between two that stand on posts and cannot leave them. */
static World *between_two_foxes(void) {
    Level *level = meadow_level(0);
    for (int32_t side = -1; side <= 1; side += 2) {
        level_paint(level, MEADOW_START + 2 * side, GROUND, MEADOW_START + 2 * side, GROUND,
                    TILE_ONE_WAY);
        level_add(level, ENTITY_FOX, MEADOW_START + 2 * side, GROUND - 1, 0);
    }
    return world_begin(level);
}

static void look(World *world, int8_t x) {
    world_step(world, (Input){.look_x = x});
}

TEST(with_no_look_input_yet_the_aim_is_just_ahead_and_turning_picks_again) {
    World *world = between_two_foxes();
    hold(world, 0, 1);
    assert_int_equal(world_aim(world).point.x, feet_of(world, 0).x + AIM_AHEAD);
    assert_int_equal(world_aim(world).target, RIGHT_FOX);
    hold(world, BUTTON_LEFT, 1);
    assert_int_equal(world_aim(world).point.x, feet_of(world, 0).x - AIM_AHEAD);
    assert_int_equal(world_aim(world).target, LEFT_FOX);
    world_finish(world);
}

TEST(look_input_picks_the_foe_nearest_the_aim_and_letting_go_keeps_the_lock) {
    World *world = between_two_foxes();
    look(world, -100);
    assert_int_equal(world_aim(world).target, LEFT_FOX);
    for (int32_t turn = 0; turn < 20; turn++) {
        hold(world, turn % 2 ? BUTTON_LEFT : BUTTON_RIGHT, 1);
        assert_int_equal(world_aim(world).target, LEFT_FOX);
    }
    look(world, 100);
    assert_int_equal(world_aim(world).target, RIGHT_FOX);
    world_finish(world);
}

TEST(the_aim_point_stays_within_melee_range) {
    World *world = between_two_foxes();
    world_step(world, (Input){.look_x = LOOK_MAX, .look_y = -LOOK_MAX});
    Point middle = moved_by(feet_of(world, 0), (Point){0, -HEN_HEIGHT / 2});
    assert_in_range(distance_between(world_aim(world).point, middle), 3 * TILE - 2, 3 * TILE);
    world_finish(world);
}

TEST(a_target_out_of_range_or_gone_is_replaced_without_look_input) {
    World *world = between_two_foxes();
    look(world, -100);
    hold(world, BUTTON_RIGHT, 20);
    assert_int_equal(world_aim(world).target, RIGHT_FOX);
    hold(world, BUTTON_RIGHT, 60);
    assert_int_equal(world_aim(world).target, NO_FOE);

    world_restart(world);
    hold(world, BUTTON_PECK, PECK_CHARGE_TICKS);
    hold(world, 0, LUNGE_TICKS);
    assert_int_equal(foe_info(world, RIGHT_FOX).mood, FOE_GONE);
    assert_int_not_equal(world_aim(world).target, RIGHT_FOX);
    world_finish(world);
}

TEST(holding_charges_and_only_the_release_lunges) {
    World *world = between_two_foxes();
    int32_t from_x = feet_of(world, 0).x;
    assert_int_equal(world_aim(world).charge, 0);
    hold(world, BUTTON_PECK, PECK_CHARGE_TICKS / 2);
    assert_int_equal(world_aim(world).charge, FACTOR_ONE / 2);
    assert_int_equal(feet_of(world, 0).x, from_x);
    hold(world, 0, 1);
    assert_true(world_aim(world).lunging);
    assert_int_equal(world_aim(world).charge, 0);
    hold(world, 0, LUNGE_TICKS);
    assert_true(feet_of(world, 0).x > from_x + TILE / 2);
    assert_int_equal(foe_info(world, RIGHT_FOX).mood, FOE_STUNNED);
    assert_int_equal(foe_info(world, LEFT_FOX).mood, FOE_PATROLLING);
    world_finish(world);
}

TEST(a_lunge_never_takes_her_off_a_ledge) {
    Watch *watch = watch_begin(meadow_with_gap(0, MEADOW_START + 1, MEADOW_START + 9));
    for (int32_t peck = 0; peck < 5; peck++) {
        watch_hold(watch, BUTTON_PECK, 1);
        watch_hold(watch, 0, 30);
    }
    assert_int_equal(watch->events[EVENT_PECKED], 5);
    assert_in_range((MEADOW_START + 1) * TILE - feet_of(watch->world, 0).x, 0, LUNGE_SPEED);
    watch_finish(watch);
}

static bool is_valid(const World *world, int32_t target) {
    FoeInfo foe = foe_info(world, target);
    return foe.mood != FOE_GONE && distance_between(foe.feet, focus_flock(world).feet) < 3 * TILE;
}

TEST(in_a_crowd_of_foxes_the_target_changes_only_on_look_input_or_when_it_is_no_longer_valid) {
    int32_t kept_against_a_nearer = 0;
    for (uint32_t seed = 1; seed <= 30; seed++) {
        Dice dice = {seed};
        Level *level = meadow_level(0);
        for (int32_t fox = 0; fox < 40; fox++) {
            level_add(level, ENTITY_FOX, roll(&dice, MEADOW_START - 15, MEADOW_START + 15), GROUND,
                      0);
        }
        World *world = world_begin(level);
        look(world, 1);
        Input input = {0};
        for (int32_t tick = 0; tick < 600; tick++) {
            int32_t before = world_aim(world).target;
            input.buttons = one_in(&dice, 15)
                                ? (uint16_t)(roll(&dice, 0, 3) | one_in(&dice, 4) * BUTTON_PECK)
                                : input.buttons;
            input.look_x = (int8_t)(one_in(&dice, 60) * roll(&dice, -LOOK_MAX, LOOK_MAX));
            world_step(world, input);
            AimInfo aim = world_aim(world);
            if (before != NO_FOE && is_valid(world, before) && input.look_x == 0) {
                assert_int_equal(aim.target, before);
                int32_t other = roll(&dice, 0, 39);
                kept_against_a_nearer +=
                    is_valid(world, other) && abs(foe_info(world, other).feet.x - aim.point.x) <
                                                  abs(foe_info(world, before).feet.x - aim.point.x);
            }
        }
        world_finish(world);
    }
    assert_true(kept_against_a_nearer > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_look_input_yet_the_aim_is_just_ahead_and_turning_picks_again),
        cmocka_unit_test(look_input_picks_the_foe_nearest_the_aim_and_letting_go_keeps_the_lock),
        cmocka_unit_test(the_aim_point_stays_within_melee_range),
        cmocka_unit_test(a_target_out_of_range_or_gone_is_replaced_without_look_input),
        cmocka_unit_test(holding_charges_and_only_the_release_lunges),
        cmocka_unit_test(a_lunge_never_takes_her_off_a_ledge),
        cmocka_unit_test(
            in_a_crowd_of_foxes_the_target_changes_only_on_look_input_or_when_it_is_no_longer_valid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
