/* The airship, the great hawk and the machine, and the assists. */
#include "pecking/sim/tuning.h"
#include "support/stage.h"
#include "support/yard.h"
#include <stdlib.h>

enum { BOSS = 0, DOOR_ID = 1, DOOR_COLUMN = 150, PATIENCE = 20 * TICKS_PER_SECOND };

/* He holds a door shut. */
static World *meadow_with(EntityType type, int32_t followers, Point home, int32_t to_x,
                          int32_t lives) {
    Level *level = meadow_level(followers);
    Entity *boss = level_add(level, type, home.x, home.y, lives);
    boss->to_x = to_x;
    boss->to_y = GROUND;
    boss->speed = 5 * FACTOR_ONE;
    boss->target = DOOR_ID;
    level_add_door(level, DOOR_COLUMN, GROUND, 3, DOOR_ID);
    return world_begin(level);
}

static FlockInfo flock(const World *world) {
    return flock_info(world, 0);
}

static FoeInfo boss(const World *world) {
    return foe_info(world, BOSS);
}

static void hold_until(World *world, unsigned buttons, EventKind kind) {
    for (int32_t tick = 0; tick < PATIENCE; tick++) {
        hold(world, buttons, 1);
        if (count_events(world, kind) > 0) {
            return;
        }
    }
    fail_msg("no event of kind %d", (int)kind);
}

static unsigned toward(const World *world, int32_t x) {
    return x < flock(world).base.x ? BUTTON_LEFT : BUTTON_RIGHT;
}

static void go_within(World *world, int32_t x, int32_t distance) {
    for (int32_t tick = 0; tick < PATIENCE && abs(flock(world).base.x - x) > distance; tick++) {
        hold(world, toward(world, x), 1);
    }
}

static void assert_he_is_beaten(World *world) {
    assert_int_equal(boss(world).mood, FOE_GONE);
    assert_int_equal(world_tile(world, DOOR_COLUMN, GROUND), TILE_AIR);
}

static World *chase(int32_t followers) {
    return meadow_with(ENTITY_AIRSHIP, followers, (Point){MEADOW_START + 2, GROUND - 6}, 140, 0);
}

TEST(the_airship_waits_until_the_flock_has_gone_by_and_never_catches_one_that_runs) {
    World *world = chase(20);
    hold(world, 0, 600);
    assert_false(boss(world).roused);
    hold_until(world, BUTTON_RIGHT, EVENT_BOSS_ROUSED);
    hold(world, BUTTON_RIGHT, 300);
    assert_in_range(flock(world).feet.x - boss(world).feet.x, 15 * TILE, 22 * TILE);
    assert_int_equal(world_tile(world, DOOR_COLUMN, GROUND), TILE_DOOR);
    hold_until(world, BUTTON_RIGHT, EVENT_FOE_ROUTED);
    hold(world, 0, 1);
    assert_he_is_beaten(world);
    assert_int_equal(world_info(world).members_count, 21);
    world_finish(world);
}

TEST(it_nets_the_last_hen_of_a_flock_that_stands_and_in_the_end_the_leader) {
    World *world = chase(2);
    MemberId last = flock(world).followers[1];
    hold_until(world, BUTTON_RIGHT, EVENT_BOSS_ROUSED);
    hold_until(world, 0, EVENT_HEN_SNATCHED);
    assert_int_equal(boss(world).carried, last);
    hold_until(world, 0, EVENT_LOST);
    world_finish(world);
}

TEST(a_flock_may_stand_for_over_a_second_and_the_net_rests_after_each_catch) {
    World *world = chase(20);
    hold_until(world, BUTTON_RIGHT, EVENT_BOSS_ROUSED);
    hold(world, BUTTON_RIGHT, 200);
    hold(world, 0, 70);
    hold(world, BUTTON_RIGHT, 100);
    assert_int_equal(flock(world).follower_count, 20);
    hold_until(world, 0, EVENT_HEN_SNATCHED);
    hold(world, 0, 165);
    assert_int_equal(flock(world).follower_count, 19);
    world_finish(world);
}

TEST(it_spares_a_bridge_that_is_being_built_or_crossed_but_not_one_that_is_stood_on) {
    for (int32_t crosses = 0; crosses <= 1; crosses++) {
        Level *level = meadow_with_gap(40, 80, 101);
        Entity *ship = level_add(level, ENTITY_AIRSHIP, MEADOW_START + 2, GROUND - 6, 0);
        ship->to_x = 140;
        ship->speed = 5 * FACTOR_ONE;
        World *world = world_begin(level);
        go_within(world, 77 * TILE, PIXEL * 4);
        hold(world, 0, 60);
        hold_until(world, BUTTON_BRIDGE, EVENT_FORM_BUILT);
        hold(world, crosses ? BUTTON_RIGHT : 0, 260);
        assert_int_equal(flock(world).follower_count == 40, crosses);
        world_finish(world);
    }
}

static World *hawk_fight(int32_t followers) {
    return meadow_with(ENTITY_GREAT_HAWK, followers, (Point){MEADOW_START, GROUND - 12}, 0, 2);
}

static void dodge_dive(World *world) {
    hold_until(world, 0, EVENT_FOE_ATTACKED);
    hold(world, toward(world, boss(world).home.x), 20);
    hold_until(world, 0, EVENT_BOSS_STRUCK);
}

static void tap_peck(World *world) {
    hold(world, BUTTON_PECK, 1);
    hold(world, 0, LUNGE_TICKS + 1);
}

TEST(the_great_hawk_takes_a_hen_from_a_leader_who_stays_on_his_mark_and_a_peck_wins_her_back) {
    World *world = hawk_fight(5);
    hold_until(world, 0, EVENT_FOE_WARNED);
    assert_int_equal(boss(world).strike.x, flock(world).feet.x);
    assert_false(boss(world).exposed);
    hold_until(world, 0, EVENT_HEN_SNATCHED);
    assert_int_equal(flock(world).follower_count, 4);
    hold(world, 0, 10);
    tap_peck(world);
    assert_int_equal(flock(world).follower_count, 5);
    world_finish(world);
}

TEST(a_miss_leaves_him_stuck_and_a_small_flock_can_beat_him_so) {
    World *world = hawk_fight(5);
    for (int32_t lives = 2; lives > 0; lives--) {
        assert_int_equal(boss(world).lives, lives);
        dodge_dive(world);
        assert_int_equal(boss(world).mood, FOE_STUNNED);
        go_within(world, boss(world).feet.x, 2 * TILE);
        tap_peck(world);
        tap_peck(world);
    }
    assert_he_is_beaten(world);
    assert_int_equal(world_info(world).members_count, 6);
    world_finish(world);
}

static World *wary_hawk_fight(int32_t followers) {
    World *world = hawk_fight(followers);
    dodge_dive(world);
    go_within(world, boss(world).feet.x, 2 * TILE);
    tap_peck(world);
    return world;
}

TEST(once_he_is_wary_only_a_tower_reaches_him) {
    World *world = wary_hawk_fight(TOWER_FOLLOWERS);
    dodge_dive(world);
    for (int32_t tick = 0; tick < PATIENCE && !boss(world).exposed; tick++) {
        hold(world, 0, 1);
    }
    assert_int_equal(boss(world).mood, FOE_WATCHING);
    for (int32_t tick = 0; tick < 40; tick++) {
        hold(world, BUTTON_JUMP, 1);
        assert_int_equal(world_aim(world).target, NO_FOE);
    }
    hold_until(world, BUTTON_TOWER, EVENT_FORM_BUILT);
    hold(world, 0, 10);
    tap_peck(world);
    assert_he_is_beaten(world);
    world_finish(world);
}

TEST(a_wary_hawk_whisks_his_catch_up_to_where_the_top_of_any_tower_wins_her_back) {
    for (int32_t followers = TOWER_FOLLOWERS + 1; followers <= 61; followers += 25) {
        World *world = wary_hawk_fight(followers);
        hold_until(world, 0, EVENT_HEN_SNATCHED);
        for (int32_t tick = 0; tick < 60; tick++) {
            assert_int_equal(world_aim(world).target, NO_FOE);
            hold(world, 0, 1);
        }
        hold_until(world, BUTTON_TOWER, EVENT_FORM_BUILT);
        hold(world, 0, 30);
        tap_peck(world);
        assert_he_is_beaten(world);
        assert_int_equal(flock(world).follower_count, followers);
        world_finish(world);
    }
}

static World *machine_fight(int32_t followers) {
    World *world =
        meadow_with(ENTITY_MACHINE, followers, (Point){MEADOW_START + 10, GROUND}, 145, 3);
    hold_until(world, BUTTON_GIANT, EVENT_FORM_BUILT);
    return world;
}

TEST(the_hammer_breaks_up_a_giant_who_stands_but_leaves_her_enough_hens_to_rise_again) {
    World *world = machine_fight(GIANT_FOLLOWERS + 1);
    for (int32_t blow = 0; blow < 3; blow++) {
        hold_until(world, 0, EVENT_BOSS_STRUCK);
        assert_int_equal(flock(world).form, FORM_LINE);
        assert_int_equal(flock(world).follower_count, GIANT_FOLLOWERS);
        hold_until(world, BUTTON_GIANT, EVENT_FORM_BUILT);
    }
    assert_int_equal(boss(world).lives, 3);
    world_finish(world);
}

/* She keeps walking, and so leaves the mark behind once it stays put. */
static void dodge_hammer(World *world, unsigned way) {
    hold_until(world, 0, EVENT_FOE_WARNED);
    hold_until(world, way, EVENT_BOSS_STRUCK);
    assert_int_equal(flock(world).form, FORM_GIANT);
}

TEST(misses_jam_it_and_each_kick_from_the_giant_makes_it_take_one_more) {
    World *world = machine_fight(GIANT_FOLLOWERS);
    for (int32_t kicks = 0; kicks < 3; kicks++) {
        for (int32_t blow = 0; blow <= kicks; blow++) {
            assert_false(boss(world).exposed);
            dodge_hammer(world, BUTTON_RIGHT);
        }
        hold_until(world, toward(world, boss(world).feet.x),
                   kicks < 2 ? EVENT_BOSS_HURT : EVENT_FOE_ROUTED);
    }
    hold(world, 0, 1);
    assert_he_is_beaten(world);
    world_finish(world);
}

TEST(a_line_can_do_nothing_to_it) {
    World *world =
        meadow_with(ENTITY_MACHINE, 5, (Point){MEADOW_START + 10, GROUND}, MEADOW_START + 10, 1);
    hold_until(world, 0, EVENT_FOE_WARNED);
    hold(world, 0, MACHINE_AIM_TICKS + MACHINE_MARK_TICKS / 2);
    hold_until(world, BUTTON_RIGHT, EVENT_FOE_STUNNED);
    go_within(world, boss(world).feet.x, TILE);
    tap_peck(world);
    assert_true(boss(world).exposed && boss(world).lives == 1);
    world_finish(world);
}

TEST(with_no_hazards_a_leader_who_slips_flutters_back_and_keeps_her_flock) {
    for (int32_t followers = 0; followers <= 12; followers += 12) {
        Level *level = meadow_with_gap(followers, 50, 60);
        level->assists = ASSIST_NO_HAZARDS;
        World *world = world_begin(level);
        hold_until(world, BUTTON_RIGHT, EVENT_SLIP_FORGIVEN);
        hold(world, 0, 2 * RECOVERY_TICKS);
        assert_int_equal(flock(world).leader, 0);
        assert_int_equal(flock(world).follower_count, followers);
        assert_true(flock(world).grounded);
        assert_in_range(cell_of(flock(world).feet.x), 46, 48);
        world_finish(world);
    }
}

TEST(with_safe_followers_a_fox_only_stuns_himself) {
    Level *level = meadow_level(5);
    level->assists = ASSIST_SAFE_FOLLOWERS;
    level_add(level, ENTITY_FOX, MEADOW_START - 8, GROUND, 0);
    World *world = world_begin(level);
    hold_until(world, 0, EVENT_FOE_STUNNED);
    assert_int_equal(flock(world).follower_count, 5);
    world_finish(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_airship_waits_until_the_flock_has_gone_by_and_never_catches_one_that_runs),
        cmocka_unit_test(it_nets_the_last_hen_of_a_flock_that_stands_and_in_the_end_the_leader),
        cmocka_unit_test(a_flock_may_stand_for_over_a_second_and_the_net_rests_after_each_catch),
        cmocka_unit_test(
            it_spares_a_bridge_that_is_being_built_or_crossed_but_not_one_that_is_stood_on),
        cmocka_unit_test(
            the_great_hawk_takes_a_hen_from_a_leader_who_stays_on_his_mark_and_a_peck_wins_her_back),
        cmocka_unit_test(a_miss_leaves_him_stuck_and_a_small_flock_can_beat_him_so),
        cmocka_unit_test(once_he_is_wary_only_a_tower_reaches_him),
        cmocka_unit_test(
            a_wary_hawk_whisks_his_catch_up_to_where_the_top_of_any_tower_wins_her_back),
        cmocka_unit_test(
            the_hammer_breaks_up_a_giant_who_stands_but_leaves_her_enough_hens_to_rise_again),
        cmocka_unit_test(misses_jam_it_and_each_kick_from_the_giant_makes_it_take_one_more),
        cmocka_unit_test(a_line_can_do_nothing_to_it),
        cmocka_unit_test(with_no_hazards_a_leader_who_slips_flutters_back_and_keeps_her_flock),
        cmocka_unit_test(with_safe_followers_a_fox_only_stuns_himself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
