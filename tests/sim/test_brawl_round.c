/* A round's course: set-up, falls, corn, weather, the bell and the vote. */
#include "sim/brawl/brawler.h"
#include "sim/brawl/muster.h"
#include "sim/brawl/pecks.h"
#include "sim/brawl/temper.h"
#include "sim/tiles.h"
#include "support/check.h"
#include "support/yard.h"

static World *pinned_teams(Level *level, int32_t ours, int32_t theirs) {
    yard_add(level, 0, 10, ours);
    yard_add(level, 1, 110, theirs);
    World *world = world_begin(level);
    yard_pin_all(world);
    return world;
}

TEST(the_larger_team_wins_at_the_bell_and_then_nothing_changes) {
    static const Status results[] = {STATUS_LOST, STATUS_DRAWN, STATUS_WON};
    for (int32_t ours = 2; ours <= 4; ours++) {
        Level *level = yard_level();
        level->round_ticks = 100;
        World *world = pinned_teams(level, ours, 3);
        hold(world, 0, 99);
        assert_int_equal(world_info(world).status, STATUS_PLAYING);
        hold(world, 0, 1);
        assert_int_equal(world_info(world).status, results[ours - 2]);
        assert_int_equal(count_events(world, EVENT_ROUND_OVER), 1);
        uint64_t hash = world_hash(world);
        hold(world, BUTTON_RETRY, 5);
        assert_int_equal(world_hash(world), hash);
        world_finish(world);
    }
}

/* Six a side, with a single tick to go. Hen n of team 0 has rank n + 1 once they are sorted. */
static World *last_tick(void) {
    Level *level = yard_level();
    level->round_ticks = 1;
    World *world = pinned_teams(level, 6, 6);
    for (MemberId hen = 0; hen < 6; hen++) {
        yard_follow(world, hen, NO_MEMBER, LOYALTY_FULL);
        brawler(world, hen)->corn = 10 - hen;
        brawler_add_up_score(world, hen);
    }
    return world;
}

TEST(each_hen_votes_for_her_favourite_and_not_for_her_leader) {
    World *world = last_tick();
    yard_follow(world, 2, 0, LOYALTY_FULL);
    for (MemberId hen = 3; hen < 6; hen++) {
        yard_follow(world, hen, 2, LOYALTY_FULL);
    }
    hold(world, 0, 1);
    assert_int_equal(brawl_info(world).mvp[0].hen, 2);
    assert_int_equal(brawl_info(world).mvp[0].votes, 3);
    assert_int_equal(brawler_info(world, 0).votes, 2);
    assert_int_equal(brawler_info(world, 1).votes, 1);
    world_finish(world);
}

TEST(ranks_are_sorted_before_the_vote_and_a_tie_goes_to_rank) {
    World *world = last_tick();
    yard_follow(world, 0, 4, LOYALTY_FULL);
    yard_follow(world, 1, 3, LOYALTY_FULL);
    hold(world, 0, 1);
    for (MemberId hen = 0; hen < 6; hen++) {
        assert_int_equal(brawler_info(world, hen).rank, hen + 1);
    }
    assert_int_equal(brawl_info(world).mvp[0].hen, 3);
    world_finish(world);
}

TEST(one_who_falls_or_meets_a_hazard_returns_at_her_present_teams_start) {
    static const Tile dangers[] = {TILE_AIR, TILE_SPIKES, TILE_WATER};
    for (size_t i = 0; i < 3; i++) {
        Level *level = yard_level();
        level_paint(level, 60, YARD_ROW + 1, 60, level->height - 1, dangers[i]);
        World *world = pinned_teams(level, 2, 2);
        pecks_capture(world, 1, 2);
        yard_score(world, 1, 7);
        yard_put(world, 1, 60, YARD_ROW);
        for (int32_t tick = 0; tick < 60 && count_events(world, EVENT_HEN_RETURNED) == 0; tick++) {
            hold(world, 0, 1);
        }
        assert_in_range(yard_column(world, 1), 109, 111);
        assert_int_equal(brawler_info(world, 1).score, 7);
        assert_true(brawler_info(world, 1).grace_ticks > 0);
        yard_check(world);
        world_finish(world);
    }
}

TEST(one_who_returns_to_a_start_that_had_no_hens_stands_on_it) {
    Level *level = yard_level();
    yard_add(level, 0, 10, 1);
    yard_add(level, 0, 30, 0);
    yard_add(level, 1, 110, 1);
    World *world = world_begin(level);
    yard_pin_all(world);
    int32_t at_the_empty_one = 0;
    for (int32_t fall = 0; fall < 20; fall++) {
        hold(world, 0, 1);
        muster_return(world, 0, HAZARD_PIT);
        assert_true(yard_column(world, 0) == 10 || yard_column(world, 0) == 30);
        at_the_empty_one += yard_column(world, 0) == 30;
    }
    assert_true(at_the_empty_one > 0);
    world_finish(world);
}

/* Takes every cob away, and says how many there were in these columns. */
static int32_t harvest(World *world, int32_t left, int32_t right) {
    int32_t cobs = 0;
    for (int32_t column = left; column <= right; column++) {
        if (world_tile(world, column, YARD_ROW - 2) == TILE_CORN) {
            tile_set_gone(world, column, YARD_ROW - 2, true);
            cobs++;
        }
    }
    return cobs;
}

static World *cornfield(int32_t ours, int32_t theirs, int32_t seconds) {
    Level *level = yard_level();
    level->round_ticks = seconds * TICKS_PER_SECOND;
    level_paint(level, 0, YARD_ROW - 2, YARD_WIDTH - 1, YARD_ROW - 2, TILE_CORN);
    World *world = pinned_teams(level, ours, theirs);
    assert_int_equal(harvest(world, 0, YARD_WIDTH - 1), YARD_WIDTH);
    return world;
}

TEST(corn_comes_in_waves_and_more_of_it_near_the_trailing_team) {
    for (int32_t trailing = 0; trailing < TEAM_COUNT; trailing++) {
        World *world = cornfield(2 + trailing, 3 - trailing, 600);
        int32_t cobs[TEAM_COUNT] = {0};
        for (int32_t wave = 0; wave < 40; wave++) {
            hold(world, 0, WAVE_TICKS - 1);
            assert_int_equal(harvest(world, 0, YARD_WIDTH - 1), 0);
            hold(world, 0, 1);
            cobs[0] += harvest(world, 0, YARD_WIDTH / 2 - 1);
            cobs[1] += harvest(world, YARD_WIDTH / 2, YARD_WIDTH - 1);
        }
        assert_true(2 * cobs[trailing] > 3 * cobs[other_team(trailing)]);
        world_finish(world);
    }
}

TEST(the_last_twenty_seconds_are_a_frenzy_of_corn) {
    World *world = cornfield(2, 2, 40);
    int32_t waves[2] = {0};
    while (!brawl_info(world).over) {
        hold(world, 0, 1);
        BrawlInfo info = brawl_info(world);
        assert_int_equal(info.frenzy, info.ticks_left <= 20 * TICKS_PER_SECOND);
        assert_int_equal(count_events(world, EVENT_FRENZY), info.ticks_left == FRENZY_TICKS);
        waves[info.frenzy] += count_events(world, EVENT_CORN_WAVE) > 0;
    }
    assert_int_equal(waves[false], 2);
    assert_int_equal(waves[true], 8);
    world_finish(world);
}

TEST(a_short_round_is_only_half_frenzy) {
    World *world = cornfield(2, 2, 10);
    hold(world, 0, 5 * TICKS_PER_SECOND - 1);
    assert_false(brawl_info(world).frenzy);
    hold(world, 0, 1);
    assert_int_equal(count_events(world, EVENT_FRENZY), 1);
    world_finish(world);
}

TEST(an_arena_with_no_corn_has_some_sown) {
    Level *level = yard_level();
    level_paint(level, 0, 0, 0, 0, TILE_AIR);
    yard_add(level, 0, 10, 1);
    yard_add(level, 1, 110, 1);
    World *world = world_begin(level);
    hold(world, 0, 300);
    assert_true(brawler_info(world, 0).corn > 0 && brawler_info(world, 1).corn > 0);
    world_finish(world);
}

TEST(weather_changes_as_forecast_if_the_level_says_so) {
    for (int32_t changes = 0; changes <= 1; changes++) {
        Level *level = yard_level();
        level->weather_changes = changes;
        World *world = pinned_teams(level, 1, 1);
        int32_t seen = 0;
        while (!brawl_info(world).over) {
            BrawlInfo before = brawl_info(world);
            Weather was = world_weather(world).kind;
            hold(world, 0, 1);
            Weather is = world_weather(world).kind;
            assert_int_equal(is, before.weather_in_ticks == 1 ? before.next_weather : was);
            seen += is != was;
        }
        assert_int_equal(seen, 3 * changes);
        world_finish(world);
    }
}

TEST(changing_weather_blows_from_both_sides) {
    Level *level = yard_level();
    level->weather = WEATHER_WIND;
    level->weather_changes = true;
    yard_add(level, 0, 10, 1);
    yard_add(level, 1, 110, 1);
    int32_t leftward = 0;
    for (uint32_t seed = 1; seed <= 100; seed++) {
        World *world = world_create(level, seed);
        leftward += world_weather(world).wind < 0;
        world_destroy(world);
    }
    assert_in_range(leftward, 35, 65);
    level_destroy(level);
}

TEST(difficulty_sharpens_only_a_players_opponents) {
    int32_t wind_ups[DIFFICULTY_COUNT][TEAM_COUNT];
    for (Difficulty difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD; difficulty++) {
        Level *level = yard_level();
        level->difficulty = difficulty;
        yard_add_player(level, 0, 10);
        World *world = pinned_teams(level, 1, 1);
        wind_ups[difficulty][0] = temper_of(world, 1)->wind_up_ticks;
        wind_ups[difficulty][1] = temper_of(world, 2)->wind_up_ticks;
        world_finish(world);
    }
    assert_true(wind_ups[0][1] > wind_ups[1][1] && wind_ups[1][1] > wind_ups[2][1]);
    assert_true(wind_ups[0][0] == wind_ups[1][0] && wind_ups[1][0] == wind_ups[2][0]);
}

TEST(the_larger_team_rests_longer_between_pecks) {
    World *world = pinned_teams(yard_level(), 30, 10);
    assert_true(temper_rest_ticks(world, 0) > 4 * temper_rest_ticks(world, 39));
    world_finish(world);
}

TEST(a_set_up_shares_each_team_over_its_starts_and_numbers_its_players) {
    Level *arena = yard_level();
    yard_add_player(arena, 0, 10);
    yard_add(arena, 0, 30, 3);
    yard_add(arena, 1, 110, 2);
    BrawlSetup setup = {7, 500, WEATHER_FOG, true, DIFFICULTY_HARD, 3, {1, 0, 1}};
    World *world = world_begin(level_set_up(arena, setup));
    BrawlSetup kept = brawl_setup_of(world_level(world));
    assert_memory_equal(kept.player_teams, setup.player_teams, sizeof setup.player_teams);
    assert_int_equal(kept.difficulty, DIFFICULTY_HARD);
    BrawlInfo info = brawl_info(world);
    assert_true(info.team_sizes[0] == 7 && info.team_sizes[1] == 7 && info.player_count == 3);
    assert_int_equal(info.ticks_left, 500);
    assert_int_equal(world_weather(world).kind, WEATHER_FOG);
    assert_int_equal(player_info(world, 2).team, 1);
    assert_int_equal(yard_column(world, player_info(world, 1).hen), 30);
    world_finish(world);
    level_destroy(arena);
}

TEST(each_player_steers_only_her_own_hen_and_the_first_can_start_the_round_again) {
    Level *level = yard_level();
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        yard_add_player(level, player % 2, 20 + 20 * player);
    }
    World *world = world_begin(level);
    Inputs inputs = {
        {{0}, {.buttons = BUTTON_LEFT}, {.buttons = BUTTON_RIGHT}, {.buttons = BUTTON_RETRY}}};
    for (int32_t tick = 0; tick < 41; tick++) {
        world_step_together(world, inputs);
    }
    static const int32_t columns[] = {20, 35, 65, 80};
    for (MemberId hen = 0; hen < MAX_PLAYERS; hen++) {
        assert_int_equal(yard_column(world, hen), columns[hen]);
    }
    hold(world, BUTTON_RETRY, 1);
    assert_int_equal(yard_column(world, 1), 40);
    assert_int_equal(brawl_info(world).ticks_left, level->round_ticks);
    world_finish(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_larger_team_wins_at_the_bell_and_then_nothing_changes),
        cmocka_unit_test(each_hen_votes_for_her_favourite_and_not_for_her_leader),
        cmocka_unit_test(ranks_are_sorted_before_the_vote_and_a_tie_goes_to_rank),
        cmocka_unit_test(one_who_falls_or_meets_a_hazard_returns_at_her_present_teams_start),
        cmocka_unit_test(one_who_returns_to_a_start_that_had_no_hens_stands_on_it),
        cmocka_unit_test(corn_comes_in_waves_and_more_of_it_near_the_trailing_team),
        cmocka_unit_test(the_last_twenty_seconds_are_a_frenzy_of_corn),
        cmocka_unit_test(a_short_round_is_only_half_frenzy),
        cmocka_unit_test(an_arena_with_no_corn_has_some_sown),
        cmocka_unit_test(weather_changes_as_forecast_if_the_level_says_so),
        cmocka_unit_test(changing_weather_blows_from_both_sides),
        cmocka_unit_test(difficulty_sharpens_only_a_players_opponents),
        cmocka_unit_test(the_larger_team_rests_longer_between_pecks),
        cmocka_unit_test(a_set_up_shares_each_team_over_its_starts_and_numbers_its_players),
        cmocka_unit_test(
            each_player_steers_only_her_own_hen_and_the_first_can_start_the_round_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
