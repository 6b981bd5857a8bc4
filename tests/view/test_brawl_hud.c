/* Where a brawl's HUD goes, and what it says. */
#include "pecking/view/names.h"
#include "sim/brawl/brawler.h"
#include "sim/brawl/pecks.h"
#include "support/check.h"
#include "support/sketch.h"
#include "view/bout.h"
#include "view/display.h"
#include "view/hud/brawl/state.h"

static const char *words(const Display *display, const Banner *banner) {
    return display->hud->now < banner->hidden_at ? banner->text : "";
}

static const char *news_for(const Display *display, int32_t player) {
    return words(display, &display->hud->brawl->cards[player].banner);
}

static MemberId hen_of(const Display *display, int32_t player) {
    return player_info(display->world, player).hen;
}

static void assert_layout_fits(Vec2 screen, const int32_t *teams, int32_t players) {
    BrawlLayout layout = brawl_layout(screen, teams, players);
    Box boxes[5 + MAX_PLAYERS] = {layout.tug, layout.clock, layout.banners, layout.ladders[0],
                                  layout.ladders[1]};
    boxes[2].h = 3 * BANNER_PITCH;
    SDL_memcpy(&boxes[5], layout.cards, sizeof layout.cards);
    for (int i = 0; i < 5 + players; i++) {
        assert_true(boxes[i].x >= 0 && boxes[i].x + boxes[i].w <= screen.x);
        assert_true(boxes[i].y >= 0 && boxes[i].y + boxes[i].h <= screen.y);
        for (int other = 0; other < i; other++) {
            assert_false(boxes_overlap(boxes[i], boxes[other]));
        }
    }
}

TEST(nothing_overlaps_or_leaves_the_screen_for_any_window_and_any_players) {
    const Vec2 screens[] = {{640, 360}, {640, 480}, {1280, 360}, {640, 1400}};
    for (size_t i = 0; i < SDL_arraysize(screens); i++) {
        for (int32_t players = 0; players <= MAX_PLAYERS; players++) {
            for (int32_t sides = 0; sides < 1 << players; sides++) {
                const int32_t teams[] = {sides & 1, sides >> 1 & 1, sides >> 2 & 1, sides >> 3};
                assert_layout_fits(screens[i], teams, players);
            }
        }
    }
}

TEST(it_covers_little_of_the_picture_whatever_the_teams) {
    const struct {
        const char *players;
        int most_percent;
    } cases[] = {{"0", 10}, {"0011", 23}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        Display display = display_open(bout_level(300, 300, cases[i].players, true));
        display_play(&display, 0, 6 * TICKS_PER_SECOND);
        int clear = easel_count(display_drawn(&display), EASEL_BLANK) * 100 / (640 * 360);
        assert_in_range(100 - clear, 5, cases[i].most_percent);
        display_close(&display);
    }
}

TEST(a_team_has_a_ladder_if_it_has_a_player_or_nobody_plays) {
    const struct {
        const char *players;
        bool suns, moons;
    } cases[] = {{"", true, true}, {"0", true, false}, {"11", false, true}, {"10", true, true}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        Display display = display_open(bout_level(5, 5, cases[i].players, true));
        assert_int_equal(display_shows(&display, (SDL_Point){60, 40}), cases[i].suns);
        assert_int_equal(display_shows(&display, (SDL_Point){580, 40}), cases[i].moons);
        display_close(&display);
    }
}

TEST(the_countdown_shows_a_number_a_second) {
    Display display = display_open(bout_level(5, 5, "0", true));
    uint32_t pictures[4];
    for (int32_t second = 0; second <= 3; second++) {
        display.cues.countdown_ticks = SDL_max(second * TICKS_PER_SECOND - 30, 0);
        pictures[second] = easel_checksum(display_drawn(&display));
        for (int32_t other = 0; other < second; other++) {
            assert_int_not_equal(pictures[second], pictures[other]);
        }
    }
    display_close(&display);
}

TEST(the_hint_names_each_players_own_peck_key_and_then_goes) {
    Display display = display_open(bout_level(5, 5, "01", true));
    for (int shown = 1; shown >= 0; shown--) {
        display.cues.players[1].peck = (KeyCap){.name = "M"};
        uint32_t with_m = easel_checksum(display_drawn(&display));
        display.cues.players[1].peck = (KeyCap){.name = "K"};
        assert_int_equal(easel_checksum(display_drawn(&display)) != with_m, shown);
        display_play(&display, 0, 6 * TICKS_PER_SECOND);
    }
    display_close(&display);
}

TEST(weather_is_forecast_and_then_announced_and_so_is_the_frenzy) {
    Level *level = bout_level(2, 2, "", true);
    level->weather_changes = true;
    level->round_ticks = WEATHER_SPELL_TICKS + 5 * TICKS_PER_SECOND + FRENZY_TICKS;
    Display display = display_open(level);
    const BrawlHud *brawl = display.hud->brawl;
    display_play(&display, 0, WEATHER_SPELL_TICKS - WEATHER_WARNING_TICKS - 1);
    assert_string_equal(words(&display, &brawl->weather), "");
    display_play(&display, 0, WEATHER_WARNING_TICKS - 90);
    assert_non_null(SDL_strstr(words(&display, &brawl->weather), " in 2"));
    display_play(&display, 0, 100);
    assert_non_null(SDL_strchr(words(&display, &brawl->weather), '!'));
    assert_int_equal(brawl->weather.icon, weather_icon(world_weather(display.world).kind));
    assert_string_equal(words(&display, &brawl->frenzy), "");
    display_play(&display, 0, 5 * TICKS_PER_SECOND);
    assert_string_equal(words(&display, &brawl->frenzy), "Frenzy! 20 seconds to the bell");
    assert_string_equal(words(&display, &brawl->weather), "");
    display_close(&display);
}

TEST(a_captured_player_is_told_her_new_name_or_that_she_watches) {
    Display display = display_open(bout_level(3, 3, "00", true));
    MemberId moon = brawl_info(display.world).top[1];
    pecks_capture(display.world, hen_of(&display, 1), moon);
    display_play(&display, 0, 1);
    HenName name = hen_name(world_seed(display.world), hen_of(&display, 1));
    assert_non_null(SDL_strstr(news_for(&display, 1), name.text));
    assert_string_equal(news_for(&display, 0), "");

    pecks_capture(display.world, hen_of(&display, 0), moon);
    display_play(&display, 0, 1);
    assert_string_equal(news_for(&display, 0), "Captured! Watching");
    assert_true(display_shows(&display, (SDL_Point){80, 330}));

    pecks_capture(display.world, moon, hen_of(&display, 1));
    display_play(&display, 0, 3);
    assert_non_null(SDL_strstr(news_for(&display, 0), "Back in!"));
    display_close(&display);
}

static void give_corn(Display *display, MemberId hen, int32_t corn) {
    brawler(display->world, hen)->corn = corn;
    brawler_add_up_score(display->world, hen);
}

TEST(a_new_top_hen_is_hailed_but_not_again_at_once) {
    Display display = display_open(bout_level(3, 3, "0", true));
    MemberId rival = brawl_info(display.world).top[0];
    give_corn(&display, hen_of(&display, 0), 100);
    display_play(&display, 0, 20);
    assert_string_equal(news_for(&display, 0), "Top hen of the Suns!");
    give_corn(&display, rival, 200);
    display_play(&display, 0, 4 * TICKS_PER_SECOND);
    assert_false(display.hud->brawl->cards[0].top);
    give_corn(&display, hen_of(&display, 0), 300);
    display_play(&display, 0, 20);
    assert_true(display.hud->brawl->cards[0].top);
    assert_string_equal(news_for(&display, 0), "");
    display_close(&display);
}

TEST(good_news_waits_until_a_player_has_read_whom_she_now_steers) {
    Display display = display_open(bout_level(2, 3, "0", true));
    give_corn(&display, brawl_info(display.world).top[0], 100);
    pecks_capture(display.world, hen_of(&display, 0), brawl_info(display.world).top[1]);
    brawler(display.world, display.hud->brawl->cards[0].player.hen)->stun_ticks =
        5 * TICKS_PER_SECOND;
    display_play(&display, 0, 2 * TICKS_PER_SECOND);
    assert_non_null(SDL_strstr(news_for(&display, 0), "Captured! Now"));
    display_play(&display, 0, 2 * TICKS_PER_SECOND);
    assert_string_equal(news_for(&display, 0), "Top hen of the Suns!");
    display_close(&display);
}

TEST(a_refused_tower_says_how_many_hens_it_has_until_a_retry) {
    Display display = display_open(bout_level(1, 3, "0", true));
    display_play(&display, 0, 30);
    display_play(&display, BUTTON_TOWER, 1);
    assert_string_equal(news_for(&display, 0), "Tower: 0 of 10 loyal hens");
    display_play(&display, BUTTON_RETRY, 1);
    assert_string_equal(news_for(&display, 0), "");
    display_close(&display);
}

TEST(the_tower_is_offered_with_the_tenth_loyal_hen_where_it_is_allowed) {
    for (int allowed = 0; allowed < 2; allowed++) {
        Level *level = bout_level(30, 1, "0", true);
        level->forms = allowed ? ALL_FORMS : 1 << FORM_LINE;
        Display display = display_open(level);
        give_corn(&display, hen_of(&display, 0), 100);
        for (int tick = 0; player_info(display.world, 0).loyal_close_by < TOWER_FOLLOWERS; tick++) {
            assert_in_range(tick, 0, 30 * TICKS_PER_SECOND);
            assert_string_not_equal(news_for(&display, 0), "Tower ready");
            display_play(&display, 0, 1);
        }
        assert_int_equal(SDL_strcmp(news_for(&display, 0), "Tower ready") == 0, allowed);
        display_close(&display);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_overlaps_or_leaves_the_screen_for_any_window_and_any_players),
        cmocka_unit_test(it_covers_little_of_the_picture_whatever_the_teams),
        cmocka_unit_test(a_team_has_a_ladder_if_it_has_a_player_or_nobody_plays),
        cmocka_unit_test(the_countdown_shows_a_number_a_second),
        cmocka_unit_test(the_hint_names_each_players_own_peck_key_and_then_goes),
        cmocka_unit_test(weather_is_forecast_and_then_announced_and_so_is_the_frenzy),
        cmocka_unit_test(a_captured_player_is_told_her_new_name_or_that_she_watches),
        cmocka_unit_test(a_new_top_hen_is_hailed_but_not_again_at_once),
        cmocka_unit_test(good_news_waits_until_a_player_has_read_whom_she_now_steers),
        cmocka_unit_test(a_refused_tower_says_how_many_hens_it_has_until_a_retry),
        cmocka_unit_test(the_tower_is_offered_with_the_tenth_loyal_hen_where_it_is_allowed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
