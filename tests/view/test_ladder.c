/* Which hens a ladder shows, and how its rows move. */
#include "pecking/view/dice.h"
#include "support/check.h"
#include "support/sketch.h"
#include "view/bout.h"
#include "view/hud/brawl/ladder.h"

static bool holds(const Standings *standings, MemberId hen) {
    bool found = hen == NO_MEMBER;
    for (int32_t i = 0; i < standings->count; i++) {
        found |= standings->items[i].hen == hen;
    }
    return found;
}

static void assert_true_to_the_order(const World *world, int32_t team, const Standings *standings) {
    for (int32_t i = 0; i < standings->count; i++) {
        BrawlerInfo hen = brawler_info(world, standings->items[i].hen);
        assert_int_equal(hen.team, team);
        assert_int_equal(standings->items[i].rank, hen.rank);
        assert_int_equal(standings->items[i].score, hen.score);
        assert_int_equal(standings->items[i].player, hen.player);
        assert_true(hen.rank > (i > 0 ? standings->items[i - 1].rank : 0));
    }
}

static void assert_ladder_is_right(const World *world, int32_t team) {
    BrawlInfo brawl = brawl_info(world);
    PlayerInfo infos[MAX_PLAYERS];
    for (int32_t number = 0; number < brawl.player_count; number++) {
        infos[number] = player_info(world, number);
    }
    Standings standings = ladder_standings(world, team, infos);
    int32_t players = 0;
    assert_true_to_the_order(world, team, &standings);
    assert_true(holds(&standings, brawl.top[team]));
    for (int32_t number = 0; number < brawl.player_count; number++) {
        PlayerInfo player = infos[number];
        players += player.team == team;
        if (player.team == team && player.hen != NO_MEMBER) {
            BrawlerInfo hen = brawler_info(world, player.hen);
            assert_true(hen.rank == RANK_QUEUED || holds(&standings, player.hen));
            assert_true(holds(&standings, hen.above));
            assert_true(brawl.player_count > 2 || holds(&standings, hen.below));
        }
    }
    int32_t ranked =
        brawl.bottom[team] == NO_MEMBER ? 0 : brawler_info(world, brawl.bottom[team]).rank;
    assert_int_equal(standings.count,
                     ranked < ladder_room(players) ? ranked : ladder_room(players));
}

TEST(a_ladder_always_has_the_top_hen_and_each_players_neighbours_in_order) {
    const char *players[] = {"", "0", "11", "0000", "0110"};
    const int32_t sizes[] = {4, 9, 60};
    for (int i = 0; i < 15; i++) {
        World *world = world_begin(bout_level(sizes[i % 3], sizes[i % 3], players[i % 5], false));
        for (int tick = 0; tick < 900; tick++) {
            assert_ladder_is_right(world, 0);
            assert_ladder_is_right(world, 1);
            hold(world, 0, 1);
        }
        world_finish(world);
    }
}

/* Each letter is a hen, and a dot is a rank left out. */
static Standings standings_of(const char *letters) {
    Standings standings = {0};
    for (int32_t i = 0; letters[i]; i++) {
        if (letters[i] != '.') {
            standings.items[standings.count++] = (Standing){letters[i], i + 1, 0, NO_PLAYER};
        }
    }
    return standings;
}

static void follow(Ladder *ladder, const char *letters, int ticks) {
    Standings standings = standings_of(letters);
    for (int tick = 0; tick < ticks; tick++) {
        ladder_follow(ladder, &standings);
    }
}

static LadderRow row_of(const Ladder *ladder, MemberId hen) {
    for (int32_t i = 0; i < ladder->count; i++) {
        if (ladder->rows[i].standing.hen == hen) {
            return ladder->rows[i];
        }
    }
    fail_msg("%c has no row", hen);
    return (LadderRow){0};
}

TEST(two_hens_who_swap_slide_past_each_other) {
    Ladder ladder = {0};
    follow(&ladder, "abc", 1);
    follow(&ladder, "acb", 1);
    assert_float_equal(row_of(&ladder, 'b').depth, 1.25F, 0.2F);
    assert_float_equal(row_of(&ladder, 'c').depth, 1.75F, 0.2F);
    assert_true(row_of(&ladder, 'c').trend > 0 && row_of(&ladder, 'b').trend < 0);
    assert_int_equal(row_of(&ladder, 'a').trend, 0);
    follow(&ladder, "acb", LADDER_SLIDE_TICKS);
    assert_float_equal(row_of(&ladder, 'b').depth, 2, 0.05F);
    assert_float_equal(row_of(&ladder, 'c').depth, 1, 0.05F);
}

TEST(a_slide_is_finished_before_the_next_begins) {
    Ladder ladder = {0};
    follow(&ladder, "abc", 1);
    follow(&ladder, "acb", 1);
    follow(&ladder, "cab", LADDER_SLIDE_TICKS - 1);
    assert_int_equal(row_of(&ladder, 'c').standing.rank, 2);
    follow(&ladder, "cab", 1);
    assert_int_equal(row_of(&ladder, 'c').standing.rank, 1);
}

TEST(ranks_left_out_leave_a_gap) {
    Ladder ladder = {0};
    follow(&ladder, "ab...cd", 1);
    assert_true(row_of(&ladder, 'c').after_gap && !row_of(&ladder, 'd').after_gap);
    assert_float_equal(row_of(&ladder, 'd').depth, 3 + LADDER_GAP, 0.001F);
}

TEST(after_any_churn_the_rows_settle_on_the_order) {
    Dice dice = dice_for(1, 0, 0);
    Ladder ladder = {0};
    for (int round = 0; round < 300; round++) {
        for (int tick = 0; tick < 40; tick++) {
            Standings standings = {.count = dice_below(&dice, LADDER_MAX_ROWS + 1)};
            int32_t first = dice_below(&dice, 30);
            for (int32_t i = 0, rank = 0; i < standings.count; i++) {
                rank += 1 + dice_below(&dice, 2);
                standings.items[i] = (Standing){'a' + (first + 7 * i) % 30, rank, 0, NO_PLAYER};
            }
            ladder_follow(&ladder, &standings);
            assert_in_range(ladder.count, 0, 2 * LADDER_MAX_ROWS);
        }
        follow(&ladder, "abc", 4 * LADDER_SLIDE_TICKS);
        assert_int_equal(ladder.count, 3);
        for (int i = 0; i < 3; i++) {
            assert_float_equal(row_of(&ladder, 'a' + i).depth, (float)i, 0.01F);
            assert_float_equal(row_of(&ladder, 'a' + i).presence, 1, 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ladder_always_has_the_top_hen_and_each_players_neighbours_in_order),
        cmocka_unit_test(two_hens_who_swap_slide_past_each_other),
        cmocka_unit_test(a_slide_is_finished_before_the_next_begins),
        cmocka_unit_test(ranks_left_out_leave_a_gap),
        cmocka_unit_test(after_any_churn_the_rows_settle_on_the_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
