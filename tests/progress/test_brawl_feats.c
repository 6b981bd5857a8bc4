/* The achievements of a brawl. All hens but the players' are pinned, so each scene is certain. */
#include "pecking/sim/tuning.h"
#include "trophies.h"

enum { PLAYER, FIRST_MATE };

/* The player's team, and then the rivals. */
static Level *teams_of(int32_t ours, int32_t theirs) {
    Level *level = yard_level();
    yard_add_player(level, 0, 40);
    yard_add(level, 0, 40, ours - 1);
    yard_add(level, 1, 110, theirs);
    return level;
}

static World *begin(Trophies *trophies, Level *level, int32_t seconds) {
    level->round_ticks = seconds * TICKS_PER_SECOND;
    World *world = attempt(trophies, level);
    yard_pin_all(world);
    return world;
}

static void play_out(Trophies *trophies, Level *level) {
    begin(trophies, level, 1);
    play_until(trophies, 0, EVENT_ROUND_OVER);
}

static void follow_player(World *world, int32_t fans) {
    yard_score(world, PLAYER, 9);
    for (MemberId hen = FIRST_MATE; hen < FIRST_MATE + fans; hen++) {
        yard_follow(world, hen, PLAYER, LOYALTY_FULL);
    }
}

static void capture(Trophies *trophies, MemberId rival) {
    World *world = trophies->world;
    for (int32_t pecks = 0; brawler_info(world, rival).team == 1; pecks++) {
        assert_true(pecks < 10);
        yard_put(world, PLAYER, 20, YARD_ROW);
        yard_put(world, rival, 22, YARD_ROW);
        yard_pin(world, rival);
        play(trophies, 0, SHIELD_TICKS + PLAYER_REST_TICKS);
        play(trophies, BUTTON_PECK, 1);
        play(trophies, 0, LUNGE_TICKS + 1);
    }
}

FEAT(ACHIEVEMENT_RULE_THE_ROOST, a_draw_is_no_win_and_nor_is_a_round_with_no_player) {
    Level *unplayed = teams_of(3, 2);
    unplayed->entities[0].player = false;
    play_out(trophies, unplayed);
    play_out(trophies, teams_of(2 + in_full, 2));
}

FEAT(ACHIEVEMENT_TOUGH_OLD_BIRD, the_win_must_be_on_hard_and_over_no_player) {
    play_out(trophies, teams_of(4, 2));
    Level *level = teams_of(4, 2);
    level->difficulty = DIFFICULTY_HARD;
    yard_add_player(level, in_full ? 0 : 1, 100);
    play_out(trophies, level);
}

FEAT(ACHIEVEMENT_PECKING_ORDER, she_must_be_first_and_of_ten) {
    yard_score(begin(trophies, teams_of(9, 2), 1), PLAYER, 5);
    play_until(trophies, 0, EVENT_ROUND_OVER);
    World *world = begin(trophies, teams_of(10, 2), 1);
    yard_score(world, PLAYER, 5);
    yard_score(world, FIRST_MATE, in_full ? 4 : 6);
    play_until(trophies, 0, EVENT_ROUND_OVER);
}

FEAT(ACHIEVEMENT_POPULAR_VOTE, the_vote_must_go_to_her_and_not_to_a_mate) {
    World *world = begin(trophies, teams_of(10, 2), 1);
    MemberId darling = in_full ? PLAYER : FIRST_MATE;
    yard_score(world, darling, 9);
    for (MemberId hen = FIRST_MATE + 1; hen < 10; hen++) {
        yard_follow(world, hen, darling, LOYALTY_FULL);
    }
    play_until(trophies, 0, EVENT_ROUND_OVER);
}

FEAT(ACHIEVEMENT_TURNCOATS, fifty_captures_add_up_over_rounds) {
    for (int32_t round = 0; round < 49 + in_full; round++) {
        begin(trophies, teams_of(2, 2), 120);
        capture(trophies, 2);
    }
}

FEAT(ACHIEVEMENT_LOOK_OUT_BELOW, the_leap_must_be_from_a_tower) {
    follow_player(begin(trophies, teams_of(1 + TOWER_FOLLOWERS, 2), 120), TOWER_FOLLOWERS);
    play(trophies, in_full ? BUTTON_TOWER : 0, 90);
    play(trophies, BUTTON_JUMP, 10);
    play(trophies, 0, 90);
}

FEAT(ACHIEVEMENT_CLEAN_SWEEP, no_rival_may_be_left) {
    World *world = begin(trophies, teams_of(2, 2 - in_full), 20);
    capture(trophies, 2);
    play(trophies, 0, 20 * TICKS_PER_SECOND);
    assert_int_equal(world_info(world).status, STATUS_WON);
}

FEAT(ACHIEVEMENT_HEN_PARTY, three_players_are_no_party) {
    Level *level = teams_of(2, 2);
    for (int32_t player = 1; player < 3 + in_full; player++) {
        yard_add_player(level, player % 2, 60 + 5 * player);
    }
    play_out(trophies, level);
}

TEST(only_the_corn_that_a_player_eats_counts) {
    Trophies *trophies = trophies_open();
    Level *level = teams_of(2, 2);
    level_paint(level, 60, YARD_ROW, 60, YARD_ROW, TILE_CORN);
    level_paint(level, 70, YARD_ROW, 70, YARD_ROW, TILE_CORN);
    World *world = begin(trophies, level, 120);
    yard_unpin(world, FIRST_MATE);
    yard_put(world, FIRST_MATE, 60, YARD_ROW);
    yard_put(world, PLAYER, 70, YARD_ROW);
    play(trophies, 0, 5);
    assert_int_equal(world_info(world).corn, 2);
    assert_int_equal(trophies->stored[ACHIEVEMENT_CORN_FED].progress, 1);
    trophies_close(trophies);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_draw_is_no_win_and_nor_is_a_round_with_no_player),
        cmocka_unit_test(the_win_must_be_on_hard_and_over_no_player),
        cmocka_unit_test(she_must_be_first_and_of_ten),
        cmocka_unit_test(the_vote_must_go_to_her_and_not_to_a_mate),
        cmocka_unit_test(fifty_captures_add_up_over_rounds),
        cmocka_unit_test(the_leap_must_be_from_a_tower),
        cmocka_unit_test(no_rival_may_be_left),
        cmocka_unit_test(three_players_are_no_party),
        cmocka_unit_test(only_the_corn_that_a_player_eats_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
