/* What leading and following hens do, and how they find their way. */
#include "sim/brawl/brawler.h"
#include "sim/brawl/motion.h"
#include "sim/brawl/neighbours.h"
#include "sim/brawl/tactics.h"
#include "sim/hive/hive_mind.h"
#include "support/check.h"
#include "support/dice.h"
#include "support/yard.h"

enum { FAVOURITE, HEN, RIVAL };

/* Only HEN moves. Her favourite stands in column 40, and her rival in the far corner. */
static World *escort(Level *level) {
    yard_add(level, 0, 40, 1);
    yard_add(level, 0, 38, 1);
    yard_add(level, 1, YARD_WIDTH - 1, 1);
    World *world = world_begin(level);
    yard_pin_all(world);
    yard_unpin(world, HEN);
    yard_score(world, FAVOURITE, 99);
    return world;
}

/* She stays loyal however far off she is, and the others stay pinned though hit. */
static int32_t follow_for(World *world, int32_t ticks) {
    int32_t falls = 0;
    for (int32_t tick = 0; tick < ticks; tick++) {
        yard_follow(world, HEN, FAVOURITE, LOYALTY_FULL);
        yard_pin(world, RIVAL);
        hold(world, 0, 1);
        falls += count_events(world, EVENT_HEN_RETURNED);
    }
    return falls;
}

static bool is_beside_favourite(const World *world) {
    return within(world->hens.feet[HEN], world->hens.feet[FAVOURITE], 3 * TILE, 0);
}

TEST(a_follower_keeps_near_her_favourite) {
    World *world = escort(yard_level());
    yard_put(world, FAVOURITE, 70, YARD_ROW);
    follow_for(world, 300);
    assert_true(is_beside_favourite(world));
    assert_int_equal(brawler_info(world, HEN).errand, ERRAND_FOLLOWING);
    world_finish(world);
}

TEST(with_the_relay_cut_she_stands_still) {
    static const bool relays[] = {false, true};
    for (size_t i = 0; i < 2; i++) {
        World *world = escort(yard_level());
        yard_put(world, FAVOURITE, 70, YARD_ROW);
        yard_follow(world, HEN, FAVOURITE, LOYALTY_FULL);
        for (int32_t tick = 0; tick < 60; tick++) {
            world->brawl.round->tick++;
            census_take(world);
            tactics_decide(world);
            if (relays[i]) {
                hive_mind_relay_apart(world, world->brawl.orders);
            }
            motion_step(world);
        }
        assert_int_equal(yard_column(world, HEN) > 38, relays[i]);
        world_finish(world);
    }
}

TEST(she_winds_up_and_pecks_an_opponent_near_her_favourite) {
    World *world = escort(yard_level());
    yard_put(world, RIVAL, 45, YARD_ROW);
    int32_t warned_ticks = 0;
    for (int32_t tick = 0; tick < 120 && brawler_info(world, RIVAL).hits == 0; tick++) {
        follow_for(world, 1);
        warned_ticks += brawler_info(world, HEN).charge > 0;
    }
    assert_int_equal(brawler_info(world, RIVAL).hits, 1);
    assert_true(warned_ticks >= TICKS_PER_SECOND / 3);
    world_finish(world);
}

TEST(she_leaves_one_alone_who_is_near_only_her) {
    World *world = escort(yard_level());
    yard_put(world, HEN, 47, YARD_ROW);
    yard_put(world, RIVAL, 48, YARD_ROW);
    follow_for(world, 180);
    assert_int_equal(brawler_info(world, HEN).best_streak, 0);
    assert_true(is_beside_favourite(world));
    world_finish(world);
}

TEST(she_gives_chase_and_loses_interest_past_a_set_distance) {
    World *world = escort(yard_level());
    const int32_t limit = 40 + INTEREST_ACROSS / TILE;
    yard_put(world, RIVAL, 46, YARD_ROW);
    follow_for(world, THINK_TICKS);
    yard_put(world, RIVAL, limit, YARD_ROW);
    follow_for(world, THINK_TICKS);
    assert_int_equal(brawler_info(world, HEN).target, RIVAL);
    yard_put(world, RIVAL, limit + 1, YARD_ROW);
    follow_for(world, THINK_TICKS);
    assert_int_equal(brawler_info(world, HEN).target, NO_MEMBER);
    assert_int_equal(brawler_info(world, HEN).errand, ERRAND_FOLLOWING);
    world_finish(world);
}

TEST(she_jumps_for_corn_near_her_favourite_and_leaves_what_is_farther) {
    Level *level = yard_level();
    level_paint(level, 35, YARD_ROW - 3, 35, YARD_ROW - 3, TILE_CORN);
    level_paint(level, 30, YARD_ROW, 30, YARD_ROW, TILE_CORN);
    World *world = escort(level);
    follow_for(world, 240);
    assert_int_equal(world_tile(world, 35, YARD_ROW - 3), TILE_AIR);
    assert_int_equal(brawler_info(world, HEN).corn, 1);
    world_finish(world);
}

static void check_she_gets_to(Level *level, int32_t column, int32_t row) {
    World *world = escort(level);
    yard_put(world, FAVOURITE, column, row);
    assert_int_equal(follow_for(world, 8 * TICKS_PER_SECOND), 0);
    assert_true(is_beside_favourite(world));
    yard_put(world, FAVOURITE, 38, YARD_ROW);
    assert_int_equal(follow_for(world, 8 * TICKS_PER_SECOND), 0);
    assert_true(is_beside_favourite(world));
    world_finish(world);
}

TEST(she_crosses_gaps_spikes_and_water_both_ways_also_in_the_rain) {
    for (Weather weather = WEATHER_CLEAR; weather <= WEATHER_RAIN; weather += WEATHER_RAIN) {
        Level *level = yard_level();
        level->weather = weather;
        level_paint(level, 42, YARD_ROW + 1, 45, level->height - 1, TILE_AIR);
        level_paint(level, 50, YARD_ROW, 51, YARD_ROW, TILE_SPIKES);
        level_paint(level, 56, YARD_ROW + 1, 58, YARD_ROW + 2, TILE_WATER);
        check_she_gets_to(level, 64, YARD_ROW);
    }
}

TEST(she_climbs_one_way_floors_and_drops_back_through_them) {
    Level *level = yard_level();
    for (int32_t row = YARD_ROW - 2; row > 8; row -= 3) {
        level_paint(level, 0, row, YARD_WIDTH - 2, row, TILE_ONE_WAY);
    }
    check_she_gets_to(level, 45, YARD_ROW - 9);
}

TEST(she_goes_the_long_way_round_by_steps_that_lead_away) {
    Level *level = yard_level();
    level_paint(level, 30, YARD_ROW - 7, 50, YARD_ROW - 6, TILE_SOLID);
    level_paint(level, 17, YARD_ROW - 2, 20, YARD_ROW, TILE_SOLID);
    level_paint(level, 23, YARD_ROW - 5, 27, YARD_ROW - 5, TILE_SOLID);
    check_she_gets_to(level, 40, YARD_ROW - 8);
}

TEST(she_takes_a_spring_to_what_she_cannot_jump_to) {
    Level *level = yard_level();
    level_paint(level, 50, YARD_ROW - 5, 60, YARD_ROW, TILE_SOLID);
    level_add(level, ENTITY_SPRING, 47, YARD_ROW, 0);
    check_she_gets_to(level, 55, YARD_ROW - 6);
}

TEST(she_goes_round_a_leap_that_a_head_wind_would_spoil) {
    Level *level = yard_level();
    level->weather = WEATHER_WIND;
    level->wind = -LEVEL_MAX_WIND;
    level_paint(level, 42, YARD_ROW + 1, 45, level->height - 1, TILE_AIR);
    level_paint(level, 38, YARD_ROW - 2, 49, YARD_ROW - 2, TILE_ONE_WAY);
    level_paint(level, 41, YARD_ROW - 2, 46, YARD_ROW - 2, TILE_AIR);
    level_paint(level, 38, YARD_ROW - 5, 49, YARD_ROW - 5, TILE_ONE_WAY);
    World *world = escort(level);
    yard_put(world, FAVOURITE, 52, YARD_ROW);
    assert_int_equal(follow_for(world, 8 * TICKS_PER_SECOND), 0);
    assert_true(is_beside_favourite(world));
    world_finish(world);
}

TEST(she_waits_at_a_gap_that_she_cannot_clear) {
    Level *level = yard_level();
    level_paint(level, 45, YARD_ROW + 1, 52, level->height - 1, TILE_AIR);
    World *world = escort(level);
    yard_put(world, FAVOURITE, 60, YARD_ROW);
    assert_int_equal(follow_for(world, 600), 0);
    assert_int_equal(yard_column(world, HEN), 44);
    world_finish(world);
}

/* A lone leader in the middle, with pinned hens to her left and right. */
static World *crossroads(uint32_t seed, int32_t left_rivals, int32_t right_rivals,
                         int32_t friends) {
    Level *level = yard_level();
    yard_add(level, 0, 55, 1);
    yard_add(level, 1, 35, left_rivals);
    yard_add(level, 1, 75, right_rivals);
    yard_add(level, 0, 75, friends);
    World *world = world_create(level, seed);
    yard_pin_all(world);
    yard_score(world, 0, 99);
    return world;
}

static int32_t destination_column(World *world) {
    hold(world, 0, THINK_TICKS);
    return cell_of(ledge_middle(&world->brawl.chart.ledges[brawler(world, 0)->mind.destination]).x);
}

TEST(a_leader_heads_for_where_friends_outnumber_opponents) {
    for (uint32_t seed = 1; seed <= 20; seed++) {
        World *world = crossroads(seed, 4, 4, 5);
        assert_int_equal(destination_column(world), 75);
        yard_unpin(world, 0);
        hold(world, 0, 150);
        assert_true(yard_column(world, 0) > 65);
        world_finish(world);
    }
}

TEST(she_never_heads_for_where_they_do_not) {
    for (uint32_t seed = 1; seed <= 20; seed++) {
        World *world = crossroads(seed, 4, 4, 3);
        int32_t column = destination_column(world);
        assert_true(column != 35 && column != 75);
        world_finish(world);
    }
}

TEST(outnumbered_she_retreats_to_her_friends) {
    for (uint32_t seed = 1; seed <= 20; seed++) {
        World *world = crossroads(seed, 4, 0, 4);
        yard_put(world, 0, 42, YARD_ROW);
        assert_int_equal(destination_column(world), 75);
        assert_int_equal(brawler_info(world, 0).errand, ERRAND_RETREATING);
        world_finish(world);
    }
}

TEST(she_keeps_her_group_away_from_a_leader_who_outranks_her) {
    for (uint32_t seed = 1; seed <= 20; seed++) {
        World *world = crossroads(seed, 0, 1, 4);
        yard_put(world, 2, 55, YARD_ROW);
        yard_follow(world, 2, 0, LOYALTY_FULL);
        yard_score(world, 3, 100);
        hold(world, 0, 7 * THINK_TICKS);
        assert_true(destination_column(world) < 60);
        world_finish(world);
    }
}

TEST(the_grid_finds_just_the_hens_that_all_pairs_would) {
    Level *level = level_create(200, 200, 0);
    level->mode = MODE_BRAWL;
    yard_add(level, 0, 1, 400);
    yard_add(level, 1, 1, 400);
    World *world = world_begin(level);
    Dice dice = {3};
    for (MemberId hen = 0; hen < 800; hen++) {
        world->hens.feet[hen] =
            (Point){roll(&dice, 0, 200 * TILE), roll(&dice, -4 * TILE, 201 * TILE)};
    }
    census_take(world);
    int32_t total = 0;
    for (MemberId hen = 0; hen < 800; hen++) {
        Neighbours near;
        neighbours_find(world, 1, world->hens.feet[hen], (Point){NEAR_ACROSS, NEAR_UP_OR_DOWN},
                        &near);
        int32_t count = 0;
        int64_t ids = 0;
        for (MemberId other = 400; other < 800; other++) {
            bool is_near = within(world->hens.feet[other], world->hens.feet[hen], NEAR_ACROSS,
                                  NEAR_UP_OR_DOWN);
            count += is_near;
            ids += is_near ? other : 0;
        }
        assert_int_equal(near.count, count);
        for (int32_t i = 0; i < near.count; i++) {
            ids -= near.hens[i];
        }
        assert_int_equal(ids, 0);
        total += count;
    }
    assert_true(total > 800);
    world_finish(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_follower_keeps_near_her_favourite),
        cmocka_unit_test(with_the_relay_cut_she_stands_still),
        cmocka_unit_test(she_winds_up_and_pecks_an_opponent_near_her_favourite),
        cmocka_unit_test(she_leaves_one_alone_who_is_near_only_her),
        cmocka_unit_test(she_gives_chase_and_loses_interest_past_a_set_distance),
        cmocka_unit_test(she_jumps_for_corn_near_her_favourite_and_leaves_what_is_farther),
        cmocka_unit_test(she_crosses_gaps_spikes_and_water_both_ways_also_in_the_rain),
        cmocka_unit_test(she_climbs_one_way_floors_and_drops_back_through_them),
        cmocka_unit_test(she_goes_the_long_way_round_by_steps_that_lead_away),
        cmocka_unit_test(she_takes_a_spring_to_what_she_cannot_jump_to),
        cmocka_unit_test(she_goes_round_a_leap_that_a_head_wind_would_spoil),
        cmocka_unit_test(she_waits_at_a_gap_that_she_cannot_clear),
        cmocka_unit_test(a_leader_heads_for_where_friends_outnumber_opponents),
        cmocka_unit_test(she_never_heads_for_where_they_do_not),
        cmocka_unit_test(outnumbered_she_retreats_to_her_friends),
        cmocka_unit_test(she_keeps_her_group_away_from_a_leader_who_outranks_her),
        cmocka_unit_test(the_grid_finds_just_the_hens_that_all_pairs_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
