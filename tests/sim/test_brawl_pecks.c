/* Hits, streaks and captures, and what a capture does to ranks, groups and players. */
#include "sim/brawl/brawler.h"
#include "sim/brawl/loyalty.h"
#include "sim/brawl/pecks.h"
#include "support/check.h"
#include "support/yard.h"

enum { PLAYER, MATE, RIVAL, FAR_RIVALS, HENS = FAR_RIVALS + 4 };

/* A player faces a pinned rival. All others are pinned far off. */
static World *duel(void) {
    Level *level = yard_level();
    yard_add_player(level, 0, 20);
    yard_add(level, 0, 2, 1);
    yard_add(level, 1, 22, 1);
    yard_add(level, 1, 110, HENS - FAR_RIVALS);
    World *world = world_begin(level);
    yard_pin_all(world);
    return world;
}

static void stand_face_to_face(World *world) {
    yard_put(world, PLAYER, 20, YARD_ROW);
    yard_put(world, RIVAL, 22, YARD_ROW);
    yard_pin(world, RIVAL);
}

/* Returns on the tick that it lands. */
static void peck(World *world, int32_t charge_ticks) {
    stand_face_to_face(world);
    hold(world, 0, SHIELD_TICKS + PLAYER_REST_TICKS);
    hold(world, BUTTON_PECK, charge_ticks);
    do {
        hold(world, 0, 1);
    } while (brawler_info(world, PLAYER).lunging);
    yard_check(world);
}

TEST(a_peck_is_a_hit_that_knocks_her_away) {
    World *world = duel();
    peck(world, 1);
    assert_int_equal(count_events(world, EVENT_HEN_HIT), 1);
    assert_int_equal(brawler_info(world, RIVAL).hits, 1);
    assert_int_equal(brawler_info(world, PLAYER).score, 1);
    hold(world, 0, STUN_TICKS);
    assert_int_equal(yard_column(world, RIVAL), 23);
    world_finish(world);
}

TEST(the_third_hit_captures_and_the_captive_follows_her_captor) {
    World *world = duel();
    peck(world, 1);
    peck(world, 1);
    assert_int_equal(brawler_info(world, RIVAL).team, 1);
    peck(world, 1);
    BrawlerInfo captor = brawler_info(world, PLAYER);
    assert_int_equal(brawler_info(world, RIVAL).team, 0);
    assert_int_equal(member_info(world, RIVAL).leader, PLAYER);
    assert_int_equal(captor.captures, 1);
    assert_int_equal(captor.best_streak, 3);
    assert_int_equal(captor.score, 4);
    assert_int_equal(count_events(world, EVENT_FOLLOWERS_WON), 1);
    world_finish(world);
}

TEST(hits_wear_off_one_at_a_time_but_not_in_the_frenzy) {
    World *world = duel();
    peck(world, 1);
    peck(world, 1);
    yard_pin(world, RIVAL);
    hold(world, 0, HEAL_TICKS - 1);
    assert_int_equal(brawler_info(world, RIVAL).hits, 2);
    hold(world, 0, 1);
    assert_int_equal(brawler_info(world, RIVAL).hits, 1);
    world->brawl.round->tick = world_level(world)->round_ticks - FRENZY_TICKS;
    hold(world, 0, 2 * HEAL_TICKS);
    assert_int_equal(brawler_info(world, RIVAL).hits, 1);
    world_finish(world);
}

TEST(being_hit_ends_a_streak_but_the_best_one_still_scores) {
    World *world = duel();
    peck(world, 1);
    peck(world, 1);
    for (int32_t tick = 0; tick < 200 && brawler_info(world, PLAYER).hits == 0; tick++) {
        assert_int_equal(brawler_info(world, PLAYER).streak, 2);
        brawler(world, RIVAL)->mind.target = PLAYER;
        hold(world, 0, 1);
    }
    assert_int_equal(brawler_info(world, PLAYER).streak, 0);
    assert_int_equal(brawler_info(world, PLAYER).score, 2);
    world_finish(world);
}

TEST(a_full_charge_bowls_over_three_hens_and_a_tap_only_one) {
    static const int32_t charges[] = {PECK_CHARGE_TICKS - 1, PECK_CHARGE_TICKS};
    for (size_t i = 0; i < 2; i++) {
        World *world = duel();
        for (MemberId hen = FAR_RIVALS; hen < HENS; hen++) {
            yard_put(world, hen, 22, YARD_ROW);
        }
        peck(world, charges[i]);
        assert_int_equal(brawler_info(world, PLAYER).streak, i == 0 ? 1 : BOWL_HENS);
        world_finish(world);
    }
}

TEST(no_peck_goes_through_a_wall_or_hits_a_teammate) {
    Level *level = yard_level();
    level_paint(level, 21, 10, 21, YARD_ROW, TILE_SOLID);
    yard_add_player(level, 0, 20);
    yard_add(level, 0, 20, 1);
    yard_add(level, 1, 22, 1);
    World *world = world_begin(level);
    yard_pin_all(world);
    peck(world, PECK_CHARGE_TICKS);
    assert_int_equal(brawler_info(world, PLAYER).target, NO_MEMBER);
    assert_int_equal(brawler_info(world, MATE).hits + brawler_info(world, RIVAL).hits, 0);
    world_finish(world);
}

TEST(a_player_stays_locked_on_until_she_looks_elsewhere) {
    World *world = duel();
    hold(world, 0, 1);
    yard_put(world, FAR_RIVALS, 21, YARD_ROW);
    yard_put(world, RIVAL, 18, YARD_ROW);
    hold(world, 0, 10);
    assert_int_equal(brawler_info(world, PLAYER).target, RIVAL);
    world_step(world, (Input){.look_x = 60});
    assert_int_equal(brawler_info(world, PLAYER).target, FAR_RIVALS);
    world_finish(world);
}

TEST(a_capture_settles_in_three_ticks) {
    /* Whichever way the groups of four fall, she does not climb early, and on some pass at once. */
    int32_t soonest = INT32_MAX;
    for (int32_t wait = 0; wait < 4; wait++) {
        World *world = duel();
        yard_score(world, RIVAL, 50);
        hold(world, 0, wait);
        peck(world, 1);
        peck(world, 1);
        peck(world, 1);
        assert_int_equal(brawler_info(world, RIVAL).rank, RANK_QUEUED);
        assert_int_equal(brawler_info(world, brawl_info(world).top[1]).rank, 1);
        hold(world, 0, 1);
        assert_int_equal(brawler_info(world, RIVAL).rank, 3);
        int32_t tick = 2;
        for (; brawler_info(world, RIVAL).rank == 3 && tick < 10; tick++) {
            hold(world, 0, 1);
        }
        assert_in_range(tick, 3, 6);
        soonest = least(soonest, tick);
        world_finish(world);
    }
    assert_int_equal(soonest, 3);
}

/* As the end of a tick would, and then a few more. */
static void settle(World *world) {
    loyalty_regroup(world);
    for (int32_t tick = 0; tick < 2 * THINK_TICKS; tick++) {
        yard_check(world);
        hold(world, 0, 1);
    }
}

TEST(any_hen_can_be_captured_once_twice_or_thrice_in_a_tick) {
    for (MemberId hen = RIVAL; hen < HENS; hen++) {
        for (int32_t times = 1; times <= 3; times++) {
            World *world = duel();
            /* A chain from the bottom of the order to the top. The second captor is in it. */
            for (MemberId fan = RIVAL; fan < HENS; fan++) {
                yard_score(world, fan, HENS - fan);
                yard_follow(world, fan, fan > RIVAL ? fan - 1 : NO_MEMBER, LOYALTY_FULL);
            }
            for (int32_t time = 0; time < times; time++) {
                MemberId rescuer = hen == HENS - 1 ? RIVAL : HENS - 1;
                pecks_capture(world, hen, time == 1 ? rescuer : PLAYER);
                pecks_capture(world, hen, time == 1 ? rescuer : MATE);
            }
            settle(world);
            assert_int_equal(brawler_info(world, hen).team, times == 2);
            assert_int_equal(brawl_info(world).captures, times);
            world_finish(world);
        }
    }
}

TEST(the_followers_of_a_captured_favourite_stay_with_their_team) {
    World *world = duel();
    yard_follow(world, FAR_RIVALS, RIVAL, LOYALTY_FULL);
    yard_follow(world, FAR_RIVALS + 1, FAR_RIVALS, LOYALTY_FULL);
    pecks_capture(world, RIVAL, PLAYER);
    loyalty_regroup(world);
    assert_int_equal(brawler_info(world, FAR_RIVALS).favourite, NO_MEMBER);
    assert_int_equal(member_info(world, FAR_RIVALS + 1).leader, FAR_RIVALS);
    settle(world);
    world_finish(world);
}

TEST(taking_the_last_hen_of_a_team_wins_at_once) {
    World *world = duel();
    for (MemberId hen = FAR_RIVALS; hen < HENS; hen++) {
        pecks_capture(world, hen, MATE);
    }
    peck(world, 1);
    peck(world, 1);
    assert_int_equal(world_info(world).status, STATUS_PLAYING);
    peck(world, 1);
    assert_int_equal(world_info(world).status, STATUS_WON);
    assert_int_equal(brawler_info(world, RIVAL).rank > 0, true);
    assert_int_equal(brawl_info(world).mvp[1].hen, NO_MEMBER);
    world_finish(world);
}

TEST(a_captured_player_takes_over_a_low_ranked_teammate) {
    Level *level = yard_level();
    yard_add_player(level, 0, 20);
    MemberId top = yard_add(level, 0, 21, 1);
    MemberId second = yard_add(level, 0, 22, 1);
    MemberId near = yard_add(level, 0, 40, 1);
    yard_add(level, 0, 60, 1);
    MemberId captor = yard_add(level, 1, 110, 1);
    World *world = world_begin(level);
    yard_pin_all(world);
    yard_score(world, top, 9);
    yard_score(world, second, 8);
    pecks_capture(world, PLAYER, captor);
    hold(world, 0, 1);
    assert_int_equal(count_events(world, EVENT_TOOK_OVER), 1);
    assert_int_equal(player_info(world, 0).hen, near);
    assert_int_equal(brawler_info(world, PLAYER).player, NO_PLAYER);
    settle(world);
    world_finish(world);
}

TEST(a_player_with_no_hen_to_take_over_watches_until_there_is_one) {
    Level *level = yard_level();
    yard_add_player(level, 0, 20);
    MemberId other = yard_add_player(level, 0, 30);
    MemberId rival = yard_add(level, 1, 110, 2);
    World *world = world_begin(level);
    yard_pin_all(world);
    pecks_capture(world, PLAYER, rival);
    yard_pin(world, PLAYER);
    settle(world);
    assert_int_equal(player_info(world, 0).hen, NO_MEMBER);
    pecks_capture(world, rival, other);
    settle(world);
    assert_int_equal(player_info(world, 0).hen, rival);
    world_finish(world);
}

TEST(two_pecks_at_once_are_one_hit_and_none_lands_on_a_hen_in_grace) {
    for (int32_t grace = 0; grace <= GRACE_TICKS; grace += GRACE_TICKS) {
        Level *level = yard_level();
        yard_add_player(level, 0, 20);
        yard_add_player(level, 0, 20);
        yard_add(level, 1, 21, 1);
        World *world = world_begin(level);
        yard_pin_all(world);
        brawler(world, RIVAL)->grace_ticks = grace;
        world_step_together(world, (Inputs){{{.buttons = BUTTON_PECK}, {.buttons = BUTTON_PECK}}});
        hold(world, 0, LUNGE_TICKS);
        assert_int_equal(brawler_info(world, RIVAL).hits, grace == 0);
        world_finish(world);
    }
}

TEST(two_players_who_peck_at_once_both_land_their_hits) {
    Level *level = yard_level();
    yard_add_player(level, 0, 20);
    yard_add_player(level, 1, 22);
    World *world = world_begin(level);
    world_step_together(world, (Inputs){{{.buttons = BUTTON_PECK}, {.buttons = BUTTON_PECK}}});
    hold(world, 0, LUNGE_TICKS);
    assert_int_equal(brawler_info(world, 0).hits, 1);
    assert_int_equal(brawler_info(world, 1).hits, 1);
    world_finish(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_peck_is_a_hit_that_knocks_her_away),
        cmocka_unit_test(the_third_hit_captures_and_the_captive_follows_her_captor),
        cmocka_unit_test(hits_wear_off_one_at_a_time_but_not_in_the_frenzy),
        cmocka_unit_test(being_hit_ends_a_streak_but_the_best_one_still_scores),
        cmocka_unit_test(a_full_charge_bowls_over_three_hens_and_a_tap_only_one),
        cmocka_unit_test(no_peck_goes_through_a_wall_or_hits_a_teammate),
        cmocka_unit_test(a_player_stays_locked_on_until_she_looks_elsewhere),
        cmocka_unit_test(a_capture_settles_in_three_ticks),
        cmocka_unit_test(any_hen_can_be_captured_once_twice_or_thrice_in_a_tick),
        cmocka_unit_test(the_followers_of_a_captured_favourite_stay_with_their_team),
        cmocka_unit_test(taking_the_last_hen_of_a_team_wins_at_once),
        cmocka_unit_test(a_captured_player_takes_over_a_low_ranked_teammate),
        cmocka_unit_test(a_player_with_no_hen_to_take_over_watches_until_there_is_one),
        cmocka_unit_test(two_pecks_at_once_are_one_hit_and_none_lands_on_a_hen_in_grace),
        cmocka_unit_test(two_players_who_peck_at_once_both_land_their_hits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
