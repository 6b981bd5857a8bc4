/* The twelve transitions: each of four events, sent to each of three behaviours. */
#include "sim/hive/hive_mind.h"
#include "sim/hive/member.h"
#include "support/check.h"
#include "support/sketch.h"
#include "support/watch.h"

/* Hen 0 leads 1 to 3, hen 4 leads 5 and 6, and 7 and 8 sleep in a heap. */
enum { FIRST = 0, FOLLOWER = 2, SECOND = 4, SLEEPER = 8 };

static World *two_flocks_and_a_heap(void) {
    Level *level = meadow_level(3);
    level->entities[0].boost = 2 * FACTOR_ONE;
    level_add(level, ENTITY_LEADER, MEADOW_START + 10, MEADOW_FLOOR - 1, 2);
    level_add(level, ENTITY_HEN, MEADOW_START + 20, MEADOW_FLOOR - 1, 2);
    return world_begin(level);
}

static void expect_and_finish(World *world, int32_t leaders, int32_t members, int32_t inactive) {
    assert_hive_is_whole(world);
    assert_int_equal(hive_mind(world)->leader_count, leaders);
    assert_int_equal(hive_mind(world)->members_count, members);
    assert_int_equal(world_info(world).inactive, inactive);
    world_finish(world);
}

TEST(a_leader_who_follows_hands_over_her_line_and_the_focus) {
    World *world = two_flocks_and_a_heap();
    member_behaviour(world, FIRST)->become_follower(world, FIRST, SECOND);
    ASSERT_LINE(world, SECOND, 5, 6, 0, 1, 2, 3);
    assert_int_equal(hive_mind(world)->focus, SECOND);
    assert_int_equal(member_flock(world, SECOND)->body.boost, FACTOR_ONE);
    expect_and_finish(world, 1, 7, 2);
}

TEST(a_leader_told_to_lead_changes_nothing) {
    World *world = two_flocks_and_a_heap();
    uint64_t before = world_hash(world);
    member_behaviour(world, FIRST)->become_leader(world, FIRST, NO_FLOCK);
    assert_int_equal(world_hash(world), before);
    expect_and_finish(world, 2, 7, 2);
}

TEST(a_leader_who_sleeps_takes_her_followers_to_bed) {
    World *world = two_flocks_and_a_heap();
    member_behaviour(world, FIRST)->become_inactive(world, FIRST);
    assert_int_equal(member_kind(world, FOLLOWER), BEHAVIOUR_INACTIVE);
    assert_int_equal(hive_mind(world)->focus, SECOND);
    expect_and_finish(world, 1, 3, 6);
}

TEST(the_last_follower_takes_over_from_a_freed_leader_without_her_boost) {
    World *world = two_flocks_and_a_heap();
    member_behaviour(world, FIRST)->free_member(world, FIRST, HAZARD_SPIKES);
    assert_int_equal(member_kind(world, FIRST), BEHAVIOUR_FREED);
    ASSERT_LINE(world, 3, 1, 2);
    assert_int_equal(hive_mind(world)->focus, 3);
    assert_int_equal(member_flock(world, 3)->body.boost, FACTOR_ONE);
    expect_and_finish(world, 2, 6, 2);
}

TEST(a_follower_changes_leader) {
    World *world = two_flocks_and_a_heap();
    member_behaviour(world, FOLLOWER)->become_follower(world, FOLLOWER, SECOND);
    ASSERT_LINE(world, FIRST, 1, 3);
    ASSERT_LINE(world, SECOND, 5, 6, FOLLOWER);
    expect_and_finish(world, 2, 7, 2);
}

TEST(a_follower_leaves_the_line_and_leads) {
    World *world = two_flocks_and_a_heap();
    int32_t from_x = feet_of(world, FOLLOWER).x;
    member_behaviour(world, FOLLOWER)->become_leader(world, FOLLOWER, NO_FLOCK);
    ASSERT_LINE(world, FIRST, 1, 3);
    hold(world, BUTTON_LEFT, 1);
    assert_int_equal(feet_of(world, FOLLOWER).x, from_x - RUN_ACCELERATION);
    expect_and_finish(world, 3, 7, 2);
}

TEST(a_follower_sleeps_and_the_line_closes_up) {
    World *world = two_flocks_and_a_heap();
    Point place = feet_of(world, FOLLOWER);
    member_behaviour(world, FOLLOWER)->become_inactive(world, FOLLOWER);
    hold(world, 0, 7);
    ASSERT_LINE(world, FIRST, 1, 3);
    assert_int_equal(feet_of(world, 3).x, place.x);
    expect_and_finish(world, 2, 6, 3);
}

TEST(a_follower_is_freed_and_the_line_closes_up) {
    World *world = two_flocks_and_a_heap();
    member_behaviour(world, FOLLOWER)->free_member(world, FOLLOWER, HAZARD_SPIKES);
    ASSERT_LINE(world, FIRST, 1, 3);
    expect_and_finish(world, 2, 6, 2);
}

TEST(a_sleeper_wakes_and_joins_the_end_of_the_line) {
    World *world = two_flocks_and_a_heap();
    member_behaviour(world, SLEEPER)->become_follower(world, SLEEPER, FIRST);
    ASSERT_LINE(world, FIRST, 1, 2, 3, SLEEPER);
    expect_and_finish(world, 2, 8, 1);
}

TEST(a_sleeper_wakes_and_leads_and_recruits_her_heap) {
    World *world = two_flocks_and_a_heap();
    member_behaviour(world, SLEEPER)->become_leader(world, SLEEPER, NO_FLOCK);
    hold(world, 0, 1);
    ASSERT_LINE(world, SLEEPER, 7);
    expect_and_finish(world, 3, 9, 0);
}

TEST(a_sleeper_told_to_sleep_changes_nothing) {
    World *world = two_flocks_and_a_heap();
    uint64_t before = world_hash(world);
    member_behaviour(world, SLEEPER)->become_inactive(world, SLEEPER);
    assert_int_equal(world_hash(world), before);
    expect_and_finish(world, 2, 7, 2);
}

TEST(a_sleeper_is_freed_and_her_id_then_ignores_every_event) {
    World *world = two_flocks_and_a_heap();
    member_behaviour(world, SLEEPER)->free_member(world, SLEEPER, HAZARD_WATER);
    uint64_t before = world_hash(world);
    member_behaviour(world, SLEEPER)->become_follower(world, SLEEPER, FIRST);
    member_behaviour(world, SLEEPER)->become_leader(world, SLEEPER, NO_FLOCK);
    member_behaviour(world, SLEEPER)->become_inactive(world, SLEEPER);
    member_behaviour(world, SLEEPER)->free_member(world, SLEEPER, HAZARD_WATER);
    assert_int_equal(world_hash(world), before);
    expect_and_finish(world, 2, 7, 1);
}

TEST(nobody_follows_herself_a_follower_or_a_sleeper) {
    World *world = two_flocks_and_a_heap();
    uint64_t before = world_hash(world);
    for (MemberId hen = 0; hen <= SLEEPER; hen++) {
        member_behaviour(world, hen)->become_follower(world, hen, hen);
        member_behaviour(world, hen)->become_follower(world, hen, FOLLOWER);
        member_behaviour(world, hen)->become_follower(world, hen, SLEEPER);
    }
    assert_int_equal(world_hash(world), before);
    expect_and_finish(world, 2, 7, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_leader_who_follows_hands_over_her_line_and_the_focus),
        cmocka_unit_test(a_leader_told_to_lead_changes_nothing),
        cmocka_unit_test(a_leader_who_sleeps_takes_her_followers_to_bed),
        cmocka_unit_test(the_last_follower_takes_over_from_a_freed_leader_without_her_boost),
        cmocka_unit_test(a_follower_changes_leader),
        cmocka_unit_test(a_follower_leaves_the_line_and_leads),
        cmocka_unit_test(a_follower_sleeps_and_the_line_closes_up),
        cmocka_unit_test(a_follower_is_freed_and_the_line_closes_up),
        cmocka_unit_test(a_sleeper_wakes_and_joins_the_end_of_the_line),
        cmocka_unit_test(a_sleeper_wakes_and_leads_and_recruits_her_heap),
        cmocka_unit_test(a_sleeper_told_to_sleep_changes_nothing),
        cmocka_unit_test(a_sleeper_is_freed_and_her_id_then_ignores_every_event),
        cmocka_unit_test(nobody_follows_herself_a_follower_or_a_sleeper),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
