/* The shipped arenas, over a few rounds each. The workshop's `contest` plays a hundred. */
#include "pecking/formats/level_file.h"
#include "pecking/tools/contest.h"
#include "sim/state.h"
#include "support/check.h"

static const char *const paths[] = {
    PECKING_SOURCE_DIR "/levels/brawl/haystack-yard.json",
    PECKING_SOURCE_DIR "/levels/brawl/mill-pond.json",
    PECKING_SOURCE_DIR "/levels/brawl/moonlit-hollow.json",
    PECKING_SOURCE_DIR "/levels/brawl/boiler-room.json",
};
enum { ARENAS = sizeof paths / sizeof paths[0], ROUNDS = 3, ALL_ROUNDS = ARENAS * ROUNDS };

static Level *read_arena(size_t nth) {
    Problems problems = {0};
    Level *arena = level_read(paths[nth], &problems);
    problems_print(&problems, paths[nth], stderr);
    assert_int_equal(problems.count, 0);
    return arena;
}

static void play_all(Contestant contestant, RoundFigures *rounds) {
    for (size_t nth = 0; nth < ARENAS; nth++) {
        Level *arena = read_arena(nth);
        for (uint32_t seed = 0; seed < ROUNDS; seed++) {
            assert_true(contest_play(arena, seed + 1, contestant, rounds++));
        }
        level_destroy(arena);
    }
}

TEST(there_is_a_way_from_every_ledge_to_every_other) {
    for (size_t nth = 0; nth < ARENAS; nth++) {
        Level *arena = read_arena(nth);
        World *world = world_create(arena, 1);
        const Chart *chart = &world->brawl.chart;
        /* The top of a side wall may be out of reach, but nothing that can be reached is a trap. */
        const Entity *start = &arena->entities[0];
        LedgeId home = ledge_in_cell(world, start->x, start->y);
        int32_t reached = chart->ledges[home].route_count;
        assert_in_range(reached, chart->ledge_count - 2, ROUTES_PER_LEDGE - 1);
        for (int32_t i = 0; i < reached; i++) {
            assert_int_equal(chart->ledges[routes_from(chart, home)[i].to].route_count, reached);
        }
        world_destroy(world);
        level_destroy(arena);
    }
}

TEST(a_round_that_plays_itself_is_a_contest_between_groups) {
    RoundFigures rounds[ALL_ROUNDS];
    play_all(CONTESTANT_NOBODY, rounds);
    RoundFigures sum = {0};
    int32_t won = 0;
    for (size_t i = 0; i < ALL_ROUNDS; i++) {
        assert_true(rounds[i].captures >= 10);
        won += rounds[i].status == STATUS_WON;
        sum.ticks += rounds[i].ticks;
        sum.hens_in_threes += rounds[i].hens_in_threes;
        sum.fewest_groups += rounds[i].fewest_groups > 1;
        sum.stuck += rounds[i].stuck;
    }
    assert_in_range(won, 1, ALL_ROUNDS - 1);
    assert_true(4 * sum.ticks >= 3 * ALL_ROUNDS * BRAWL_USUAL_TICKS);
    assert_true(2 * sum.hens_in_threes > ALL_ROUNDS * CONTEST_HENS);
    assert_true(2 * sum.fewest_groups > ALL_ROUNDS);
    assert_true(50 * sum.stuck < ALL_ROUNDS * CONTEST_HENS);
}

TEST(a_player_who_stands_still_earns_nothing_and_a_keen_one_earns_followers) {
    RoundFigures still[ALL_ROUNDS];
    RoundFigures keen[ALL_ROUNDS];
    play_all(CONTESTANT_STILL, still);
    play_all(CONTESTANT_KEEN, keen);
    int32_t still_mvps = 0;
    int32_t more_followers = 0;
    for (size_t i = 0; i < ALL_ROUNDS; i++) {
        still_mvps += still[i].player_is_mvp;
        more_followers += keen[i].player_followers - still[i].player_followers;
    }
    assert_int_equal(still_mvps, 0);
    assert_true(more_followers >= 3 * ALL_ROUNDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_is_a_way_from_every_ledge_to_every_other),
        cmocka_unit_test(a_round_that_plays_itself_is_a_contest_between_groups),
        cmocka_unit_test(a_player_who_stands_still_earns_nothing_and_a_keen_one_earns_followers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
