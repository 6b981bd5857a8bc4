/* The measures of a fair jump, and the search that keeps to them. */
#include "pecking/sim/observe.h"
#include "pecking/sim/reach.h"
#include "pecking/tools/search.h"
#include "pecking/tools/timing.h"
#include "support/check.h"
#include "support/sketch.h"
#include <stdlib.h>

enum { BRINK = MEADOW_START + 6, STATES = 2500 };

/* A pit after the brink, and beyond it ground that is so much higher. */
static Level *crossing(int32_t gap, int32_t rise, int32_t followers) {
    Level *level = meadow_level(followers);
    level_paint(level, BRINK, MEADOW_FLOOR - rise, level->width - 1, MEADOW_FLOOR, TILE_SOLID);
    level_paint(level, BRINK, 0, BRINK + gap - 1, level->height - 1, TILE_AIR);
    return level;
}

static bool is_crossed(int32_t gap, int32_t rise, int32_t followers, Margin margin) {
    World *world = world_begin(crossing(gap, rise, followers));
    Waypoint beyond = {
        .cells = {{BRINK + gap + 2, MEADOW_FLOOR - rise - 1}}, .cell_count = 1, .margin = margin};
    Leg leg = search_leg(world, &beyond, STATES);
    free(leg.inputs);
    world_finish(world);
    return leg.outcome == SEARCH_FOUND;
}

TEST(a_step_of_two_is_fair_and_a_step_of_three_is_only_possible) {
    assert_true(is_crossed(0, 2, 0, MARGIN_TIMING));
    assert_false(is_crossed(0, 3, 0, MARGIN_REACH));
    assert_true(is_crossed(0, 3, 0, MARGIN_NONE));
}

TEST(a_gap_of_four_is_fair_and_a_gap_of_five_is_only_possible) {
    assert_true(is_crossed(4, 0, 0, MARGIN_REACH));
    assert_true(is_crossed(4, 1, 0, MARGIN_REACH));
    assert_false(is_crossed(5, 0, 0, MARGIN_REACH));
    assert_true(is_crossed(5, 0, 0, MARGIN_NONE));
}

TEST(for_a_tower_of_ten_a_wall_of_seven_is_fair_and_one_of_eight_is_only_possible) {
    assert_true(is_crossed(0, 7, 10, MARGIN_TIMING));
    assert_false(is_crossed(0, 8, 10, MARGIN_REACH));
    assert_true(is_crossed(0, 8, 10, MARGIN_NONE));
}

enum { RUN_TICKS = 120, HELD_TICKS = 20 };

static void run_and_jump(Input inputs[RUN_TICKS], int32_t press) {
    for (int32_t tick = 0; tick < RUN_TICKS; tick++) {
        bool jumps = tick >= press && tick < press + HELD_TICKS;
        inputs[tick] = (Input){.buttons = jumps ? BUTTON_RIGHT | BUTTON_JUMP : BUTTON_RIGHT};
    }
}

typedef struct {
    bool lands, is_fair, forgives;
} Verdict;

static Verdict jump_over(int32_t gap, int32_t press) {
    World *world = world_begin(crossing(gap, 0, 0));
    Input inputs[RUN_TICKS];
    run_and_jump(inputs, press);
    int32_t first = press - TIMING_SLACK_TICKS;
    hold(world, BUTTON_RIGHT, first);
    void *snapshot = test_malloc(world_snapshot_size(world));
    world_save(world, snapshot);
    JumpWatch watch = {0};
    int32_t tick = first;
    while (tick < RUN_TICKS && !watch.landed) {
        world_step(world, inputs[tick++]);
        jump_watch_step(&watch, world);
    }
    Verdict verdict = {.lands = watch.landed && cell_of(watch.jumps[0].to.x) > BRINK};
    if (verdict.lands) {
        verdict.is_fair = jump_is_within(world, &watch.jumps[0], FAIR_REACH_PERCENT);
        verdict.forgives =
            timing_is_forgiving(world, (Attempt){snapshot, inputs + first, tick - first});
    }
    test_free(snapshot);
    world_finish(world);
    return verdict;
}

TEST(a_jump_of_her_whole_reach_is_fair_when_the_gap_needs_less) {
    for (int32_t press = 35; press < 50; press++) {
        Verdict verdict = jump_over(2, press);
        assert_true(verdict.lands && verdict.is_fair);
    }
}

TEST(a_jump_forgives_exactly_when_those_four_ticks_before_and_after_it_land_too) {
    int32_t forgiving = 0;
    int32_t exact = 0;
    for (int32_t press = 20; press < 65; press++) {
        Verdict verdict = jump_over(3, press);
        assert_int_equal(verdict.forgives, jump_over(3, press - TIMING_SLACK_TICKS).lands &&
                                               jump_over(3, press + TIMING_SLACK_TICKS).lands);
        forgiving += verdict.forgives;
        exact += verdict.lands && !verdict.forgives;
    }
    assert_int_not_equal(forgiving, 0);
    assert_int_equal(exact, 2 * TIMING_SLACK_TICKS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_of_two_is_fair_and_a_step_of_three_is_only_possible),
        cmocka_unit_test(a_gap_of_four_is_fair_and_a_gap_of_five_is_only_possible),
        cmocka_unit_test(
            for_a_tower_of_ten_a_wall_of_seven_is_fair_and_one_of_eight_is_only_possible),
        cmocka_unit_test(a_jump_of_her_whole_reach_is_fair_when_the_gap_needs_less),
        cmocka_unit_test(
            a_jump_forgives_exactly_when_those_four_ticks_before_and_after_it_land_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
