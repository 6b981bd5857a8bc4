/* A player's tower in a brawl. */
#include "pecking/sim/observe.h"
#include "pecking/sim/tuning.h"
#include "sim/brawl/brawler.h"
#include "support/check.h"
#include "support/yard.h"

enum { PLAYER, RIVAL, SECOND_RIVAL, FANS, BUILD_TICKS = 90 };

static World *player_with_fans(Level *level, int32_t fans) {
    yard_add_player(level, 0, 40);
    yard_add(level, 1, 110, 2);
    yard_add(level, 0, 40, fans);
    World *world = world_begin(level);
    yard_pin_all(world);
    yard_score(world, PLAYER, 9);
    for (MemberId hen = FANS; hen < FANS + fans; hen++) {
        yard_follow(world, hen, PLAYER, LOYALTY_FULL);
    }
    return world;
}

static FlockInfo build(World *world) {
    hold(world, BUTTON_TOWER, 1);
    hold(world, 0, BUILD_TICKS);
    yard_check(world);
    return flock_info_of(world, PLAYER);
}

TEST(ten_loyal_hens_close_by_lift_her_to_corn_that_no_jump_reaches) {
    Level *level = yard_level();
    level_paint(level, 40, YARD_ROW - 5, 40, YARD_ROW - 5, TILE_CORN);
    World *world = player_with_fans(level, TOWER_FOLLOWERS);
    FlockInfo tower = build(world);
    assert_true(tower.built);
    assert_int_equal(tower.stacked, TOWER_FOLLOWERS);
    assert_int_equal(tower.base.y - tower.feet.y, TOWER_FOLLOWERS * TOWER_ROW_HEIGHT);
    assert_int_equal(world_info(world).corn, 1);
    assert_int_equal(build(world).form, FORM_LINE);
    assert_int_equal(member_info(world, PLAYER).pose, POSE_GROUNDED);
    world_finish(world);
}

TEST(it_is_refused_if_the_tenth_is_far_off_or_wavering) {
    for (int32_t is_far = 0; is_far <= 1; is_far++) {
        World *world = player_with_fans(yard_level(), TOWER_FOLLOWERS);
        yard_put(world, FANS, is_far ? 50 : 41, YARD_ROW);
        yard_follow(world, FANS, PLAYER, is_far ? LOYALTY_FULL : LOYALTY_FOR_TOWER / 2);
        assert_int_equal(player_info(world, 0).loyal_close_by, TOWER_FOLLOWERS - 1);
        hold(world, BUTTON_TOWER, 1);
        assert_int_equal(count_events(world, EVENT_FORM_REFUSED), 1);
        assert_int_equal(flock_info_of(world, PLAYER).form, FORM_LINE);
        world_finish(world);
    }
}

TEST(followers_who_are_far_off_stay_out_of_it) {
    World *world = player_with_fans(yard_level(), 12);
    yard_put(world, FANS, 50, YARD_ROW);
    FlockInfo tower = build(world);
    assert_true(tower.built && tower.stacked == 11);
    assert_int_equal(member_info(world, FANS).pose, POSE_GROUNDED);
    world_finish(world);
}

TEST(a_hen_stays_in_it_when_the_one_that_she_followed_leaves_the_group) {
    World *world = player_with_fans(yard_level(), TOWER_FOLLOWERS + 1);
    yard_put(world, FANS, 60, YARD_ROW);
    yard_follow(world, FANS + 1, FANS, LOYALTY_FULL);
    build(world);
    yard_follow(world, FANS, NO_MEMBER, LOYALTY_FULL);
    assert_int_equal(flock_info_of(world, PLAYER).stacked, TOWER_FOLLOWERS);
    yard_check(world);
    world_finish(world);
}

TEST(a_peck_at_its_base_topples_it) {
    World *world = player_with_fans(yard_level(), TOWER_FOLLOWERS);
    FlockInfo tower = build(world);
    MemberId base = tower.followers[TOWER_FOLLOWERS - 1];
    yard_put(world, RIVAL, 42, YARD_ROW);
    yard_unpin(world, RIVAL);
    for (int32_t tick = 0; tick < 120 && brawler_info(world, RIVAL).streak == 0; tick++) {
        assert_int_equal(flock_info_of(world, PLAYER).form, FORM_TOWER);
        hold(world, 0, 1);
    }
    assert_int_equal(brawler_info(world, base).hits, 1);
    assert_int_equal(flock_info_of(world, PLAYER).form, FORM_LINE);
    yard_check(world);
    world_finish(world);
}

TEST(a_leap_from_it_lands_with_a_slam_that_hits_everyone_around) {
    World *world = player_with_fans(yard_level(), TOWER_FOLLOWERS);
    build(world);
    yard_put(world, RIVAL, 42, YARD_ROW);
    yard_put(world, SECOND_RIVAL, 38, YARD_ROW);
    hold(world, BUTTON_JUMP, 10);
    assert_true(brawler_info(world, PLAYER).diving && brawler_info(world, PLAYER).velocity.y < 0);
    for (int32_t tick = 0; tick < 90 && count_events(world, EVENT_TOWER_SLAMMED) == 0; tick++) {
        hold(world, 0, 1);
    }
    assert_int_equal(brawler_info(world, PLAYER).streak, 2);
    world_finish(world);
}

TEST(no_other_form_can_be_made) {
    World *world = player_with_fans(yard_level(), GIANT_FOLLOWERS);
    for (Form form = FORM_BRIDGE; form <= FORM_GIANT; form++) {
        hold(world, form_button(form), 2);
        assert_int_equal(flock_info_of(world, PLAYER).form, FORM_LINE);
    }
    world_finish(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_loyal_hens_close_by_lift_her_to_corn_that_no_jump_reaches),
        cmocka_unit_test(it_is_refused_if_the_tenth_is_far_off_or_wavering),
        cmocka_unit_test(followers_who_are_far_off_stay_out_of_it),
        cmocka_unit_test(a_hen_stays_in_it_when_the_one_that_she_followed_leaves_the_group),
        cmocka_unit_test(a_peck_at_its_base_topples_it),
        cmocka_unit_test(a_leap_from_it_lands_with_a_slam_that_hits_everyone_around),
        cmocka_unit_test(no_other_form_can_be_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
