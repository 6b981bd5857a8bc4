/* What the ceremony reads from a finished brawl. */
#include "support/check.h"
#include "support/sketch.h"
#include "view/bout.h"
#include "view/ceremony/hall.h"
#include "view/ceremony/schedule.h"

static const struct {
    int32_t suns, moons;
    const char *players;
    int32_t ticks;
} rounds[] = {{1, 1, "", 5},         {1, 30, "", 1200}, {5, 10, "01", 60},     {11, 12, "1", 300},
              {20, 20, "0011", 900}, {51, 49, "", 600}, {1000, 90, "0000", 90}};

static void for_each_round(void (*check)(const World *world, const Scoreboard *scoreboard)) {
    for (size_t i = 0; i < SDL_arraysize(rounds); i++) {
        World *world = bout_played(
            bout_level(rounds[i].suns, rounds[i].moons, rounds[i].players, false), rounds[i].ticks);
        Scoreboard scoreboard;
        scoreboard_read(&scoreboard, world);
        check(world, &scoreboard);
        world_finish(world);
    }
}

static void check_votes(const World *world, const Scoreboard *scoreboard) {
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        const Board *board = &scoreboard->boards[team];
        int32_t total = board_votes_in(board, CROWD, PODIUM_AT);
        assert_in_range(board->ballot_count, 0, MAX_BALLOTS);
        for (int32_t row = 0; row < board->row_count; row++) {
            int32_t votes = board_votes_in(board, row, PODIUM_AT);
            assert_int_equal(votes, brawler_info(world, board->rows[row].hen).votes);
            assert_int_equal(board_votes_in(board, row, VOTES_AT), 0);
            total += votes;
        }
        assert_int_equal(total, brawl_info(world).team_sizes[team]);
    }
}

TEST(the_ballots_add_up_to_each_hens_votes_and_to_the_team_before_the_podiums_rise) {
    for_each_round(check_votes);
}

static void check_ballots(const World *world, const Scoreboard *scoreboard) {
    for (const Board *board = scoreboard->boards; board < scoreboard->boards + TEAM_COUNT;
         board++) {
        for (int32_t i = 0; i < board->ballot_count; i++) {
            Ballot ballot = board->ballots[i];
            if (ballot.from == CROWD) {
                assert_in_range(ballot.seat, 0, board->seat_count - 1);
            } else if (ballot.to != CROWD) {
                MemberId voter = board->rows[ballot.from].hen;
                MemberId favourite = brawler_info(world, voter).favourite;
                assert_int_equal(board->rows[ballot.to].hen,
                                 favourite == NO_MEMBER ? voter : favourite);
            }
        }
    }
}

TEST(a_ballot_flies_from_a_hen_who_is_shown_to_her_favourite) {
    for_each_round(check_ballots);
}

static void check_rows(const World *world, const Scoreboard *scoreboard) {
    BrawlInfo brawl = brawl_info(world);
    int32_t players = 0;
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        const Board *board = &scoreboard->boards[team];
        assert_int_equal(board->row_count, SDL_min(brawl.team_sizes[team], BOARD_ROWS));
        for (int32_t row = 0; row < board->row_count; row++) {
            assert_true(row == 0 || board->rows[row].info.rank > board->rows[row - 1].info.rank);
            players += board->rows[row].info.player != NO_PLAYER;
        }
        if (board->row_count > 0) {
            assert_int_equal(board->rows[0].hen, brawl.top[team]);
            assert_int_equal(board->rows[board->mvp_row].hen, brawl.mvp[team].hen);
        }
    }
    for (int32_t player = 0; player < brawl.player_count; player++) {
        players -= player_info(world, player).hen != NO_MEMBER;
    }
    assert_int_equal(players, 0);
}

TEST(the_top_hen_the_mvp_and_every_player_have_a_row_in_order) {
    for_each_round(check_rows);
}

static void assert_inside(Box inner, Box outer) {
    assert_true(inner.x >= outer.x && inner.x + inner.w <= outer.x + outer.w);
    assert_true(inner.y >= outer.y && inner.y + inner.h <= outer.y + outer.h);
}

static void check_hall(const World *world, const Scoreboard *scoreboard) {
    const Vec2 screens[] = {{640, 360}, {1280, 360}, {640, 1400}};
    for (size_t i = 0; i < SDL_arraysize(screens); i++) {
        Hall hall = hall_for(screens[i], scoreboard);
        Box room = {0, 0, screens[i].x, screens[i].y - CEREMONY_MENU_ROOM};
        assert_inside(hall.heading, room);
        for (int32_t team = 0; team < TEAM_COUNT; team++) {
            int32_t last = SDL_clamp(brawl_info(world).team_sizes[team] - 1, 0, CROWD);
            assert_inside(hall.boards[team], room);
            assert_inside(hall_row(&hall, team, last), hall.boards[team]);
            assert_false(boxes_overlap(hall.boards[team], hall.stage));
            assert_false(boxes_overlap(hall.boards[team], hall.heading));
        }
    }
}

TEST(the_boards_hold_their_rows_and_leave_room_for_the_menu) {
    for_each_round(check_hall);
}

TEST(the_result_is_told_from_the_players_side_when_they_share_one) {
    const struct {
        int32_t suns, moons;
        const char *players;
        CeremonyCue verdict;
    } cases[] = {{3, 2, "00", CEREMONY_CUE_WON},  {3, 2, "11", CEREMONY_CUE_LOST},
                 {2, 3, "0", CEREMONY_CUE_LOST},  {2, 3, "1", CEREMONY_CUE_WON},
                 {2, 3, "010", CEREMONY_CUE_WON}, {2, 3, "", CEREMONY_CUE_WON},
                 {3, 3, "0", CEREMONY_CUE_DRAWN}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        World *world =
            bout_played(bout_level(cases[i].suns, cases[i].moons, cases[i].players, true), 1);
        Scoreboard scoreboard;
        scoreboard_read(&scoreboard, world);
        assert_int_equal(scoreboard_verdict(&scoreboard), cases[i].verdict);
        world_finish(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_ballots_add_up_to_each_hens_votes_and_to_the_team_before_the_podiums_rise),
        cmocka_unit_test(a_ballot_flies_from_a_hen_who_is_shown_to_her_favourite),
        cmocka_unit_test(the_top_hen_the_mvp_and_every_player_have_a_row_in_order),
        cmocka_unit_test(the_boards_hold_their_rows_and_leave_room_for_the_menu),
        cmocka_unit_test(the_result_is_told_from_the_players_side_when_they_share_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
