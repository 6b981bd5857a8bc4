/* Each rule of loyalty, among hens who are pinned where the scene wants them. */
#include "pecking/sim/observe.h"
#include "pecking/sim/tuning.h"
#include "support/check.h"
#include "support/yard.h"

/* In order of rank. They start too far apart to see each other. */
enum { FIRST, SECOND, THIRD, FOURTH, RIVAL };

static World *four_apart(void) {
    Level *level = yard_level();
    for (MemberId hen = FIRST; hen <= RIVAL; hen++) {
        yard_add(level, hen == RIVAL, 10 + 20 * hen, 1);
    }
    World *world = world_begin(level);
    yard_pin_all(world);
    for (MemberId hen = FIRST; hen <= FOURTH; hen++) {
        yard_score(world, hen, 10 - hen);
    }
    return world;
}

static void bring(World *world, MemberId hen, MemberId to, int32_t aside) {
    yard_put(world, hen, yard_column(world, to) + aside, YARD_ROW);
}

static void think(World *world, int32_t times) {
    hold(world, 0, times * THINK_TICKS);
    yard_check(world);
}

static MemberId favourite(const World *world, MemberId hen) {
    return brawler_info(world, hen).favourite;
}

static int32_t loyalty(const World *world, MemberId hen) {
    return brawler_info(world, hen).loyalty;
}

TEST(a_hen_who_outranks_everyone_near_her_leads_and_the_rest_choose_her) {
    World *world = four_apart();
    bring(world, THIRD, SECOND, 2);
    bring(world, FOURTH, SECOND, 3);
    think(world, 2);
    assert_int_equal(favourite(world, SECOND), NO_MEMBER);
    assert_int_equal(favourite(world, THIRD), SECOND);
    assert_int_equal(favourite(world, FOURTH), SECOND);
    world_finish(world);
}

TEST(nobody_follows_an_opponent) {
    World *world = four_apart();
    yard_score(world, RIVAL, 99);
    bring(world, FOURTH, RIVAL, 1);
    think(world, 100);
    assert_int_equal(favourite(world, FOURTH), NO_MEMBER);
    world_finish(world);
}

TEST(loyalty_rises_near_her_favourite_up_to_full) {
    World *world = four_apart();
    bring(world, FOURTH, SECOND, 3);
    yard_follow(world, FOURTH, SECOND, 10);
    think(world, 5);
    assert_int_equal(loyalty(world, FOURTH), 10 + 5 * LOYALTY_RISE);
    think(world, 50);
    assert_int_equal(loyalty(world, FOURTH), LOYALTY_FULL);
    world_finish(world);
}

TEST(a_teammate_below_her_favourite_does_not_shake_it) {
    World *world = four_apart();
    bring(world, FOURTH, SECOND, 3);
    bring(world, THIRD, SECOND, 3);
    yard_follow(world, FOURTH, SECOND, 10);
    think(world, 5);
    assert_int_equal(loyalty(world, FOURTH), 10 + 5 * LOYALTY_RISE);
    world_finish(world);
}

TEST(it_falls_near_one_who_outranks_her_favourite_and_she_changes_only_at_zero) {
    World *world = four_apart();
    const int32_t fall = LOYALTY_FALL - LOYALTY_RISE;
    bring(world, FOURTH, FIRST, 4);
    bring(world, THIRD, FIRST, 8);
    yard_follow(world, FOURTH, THIRD, 10 * fall);
    think(world, 9);
    assert_int_equal(loyalty(world, FOURTH), fall);
    assert_int_equal(favourite(world, FOURTH), THIRD);
    think(world, 1);
    assert_int_equal(favourite(world, FOURTH), FIRST);
    world_finish(world);
}

TEST(it_fades_far_from_her_favourite_until_she_leads_herself) {
    World *world = four_apart();
    yard_follow(world, FOURTH, FIRST, 10 * LOYALTY_FADE);
    think(world, 9);
    assert_int_equal(member_info(world, FOURTH).leader, FIRST);
    think(world, 1);
    assert_int_equal(member_info(world, FOURTH).behaviour, BEHAVIOUR_LEADER);
    world_finish(world);
}

TEST(the_root_of_a_chain_leads_all_in_it) {
    World *world = four_apart();
    bring(world, SECOND, FIRST, 5);
    bring(world, THIRD, FIRST, 10);
    bring(world, FOURTH, FIRST, 15);
    think(world, 2);
    assert_int_equal(favourite(world, FOURTH), THIRD);
    assert_int_equal(favourite(world, THIRD), SECOND);
    assert_int_equal(flock_info_of(world, FOURTH).leader, FIRST);
    assert_int_equal(flock_info_of(world, FOURTH).follower_count, 3);
    world_finish(world);
}

TEST(a_follower_who_overtakes_her_favourite_takes_her_place_with_no_loop) {
    World *world = four_apart();
    bring(world, FOURTH, THIRD, 2);
    yard_follow(world, FOURTH, THIRD, LOYALTY_FULL);
    yard_score(world, FOURTH, 99);
    for (int32_t i = 0; i < LOYALTY_FULL; i++) {
        think(world, 1);
    }
    assert_int_equal(favourite(world, FOURTH), NO_MEMBER);
    assert_int_equal(favourite(world, THIRD), FOURTH);
    world_finish(world);
}

TEST(a_leader_lets_a_better_one_pass_by_but_joins_one_who_stays) {
    World *world = four_apart();
    think(world, 50);
    bring(world, SECOND, FIRST, 2);
    think(world, 10);
    assert_int_equal(favourite(world, SECOND), NO_MEMBER);
    think(world, 30);
    assert_int_equal(favourite(world, SECOND), FIRST);
    world_finish(world);
}

TEST(a_player_starts_last_never_follows_and_wins_hens_by_outranking_them) {
    Level *level = yard_level();
    MemberId player = yard_add_player(level, 0, 20);
    yard_add(level, 0, 20, 5);
    yard_add(level, 1, 110, 1);
    World *world = world_begin(level);
    yard_pin_all(world);
    think(world, 50);
    assert_int_equal(brawler_info(world, player).rank, 6);
    assert_int_equal(favourite(world, player), NO_MEMBER);
    assert_int_equal(player_info(world, 0).followers, 0);
    yard_score(world, player, 1);
    think(world, 12);
    assert_int_equal(player_info(world, 0).followers, 5);
    world_finish(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hen_who_outranks_everyone_near_her_leads_and_the_rest_choose_her),
        cmocka_unit_test(nobody_follows_an_opponent),
        cmocka_unit_test(loyalty_rises_near_her_favourite_up_to_full),
        cmocka_unit_test(a_teammate_below_her_favourite_does_not_shake_it),
        cmocka_unit_test(it_falls_near_one_who_outranks_her_favourite_and_she_changes_only_at_zero),
        cmocka_unit_test(it_fades_far_from_her_favourite_until_she_leads_herself),
        cmocka_unit_test(the_root_of_a_chain_leads_all_in_it),
        cmocka_unit_test(a_follower_who_overtakes_her_favourite_takes_her_place_with_no_loop),
        cmocka_unit_test(a_leader_lets_a_better_one_pass_by_but_joins_one_who_stays),
        cmocka_unit_test(a_player_starts_last_never_follows_and_wins_hens_by_outranking_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
