/* Where a brawl's HUD goes, and what it says. */
#include "pecking/view/names.h"
#include "sim/brawl/brawler.h"
#include "sim/brawl/pecks.h"
#include "support/check.h"
#include "support/sketch.h"
#include "view/bout.h"
#include "view/easel.h"
#include "view/hud/brawl/state.h"

typedef struct {
    Easel easel;
    Font *font;
    World *world;
    Hud *hud;
    HudCues cues;
} Ringside;

static Ringside ringside_open(Level *level) {
    Ringside side = {.easel = easel_open(640, 360), .world = world_begin(level)};
    side.font = font_create(side.easel.canvas, TEST_ASSETS);
    side.hud = hud_create(side.easel.canvas, side.font, side.world, "");
    assert_true(side.font && side.hud);
    return side;
}

static void ringside_close(Ringside *side) {
    hud_destroy(side->hud);
    font_destroy(side->font);
    easel_close(&side->easel);
    world_finish(side->world);
}

static void watch(Ringside *side, unsigned buttons, int ticks) {
    for (; ticks > 0; ticks--) {
        hold(side->world, buttons, 1);
        hud_tick(side->hud);
    }
}

static Easel *picture(Ringside *side) {
    easel_wipe(&side->easel);
    hud_draw(side->hud, &side->cues, 0);
    return &side->easel;
}

static bool covers(Ringside *side, int x, int y) {
    return !same_colour(easel_pixel(picture(side), x, y), EASEL_BLANK);
}

static const char *words(const Ringside *side, const Banner *banner) {
    return side->hud->now < banner->hidden_at ? banner->text : "";
}

static const char *news_for(const Ringside *side, int32_t player) {
    return words(side, &side->hud->brawl->cards[player].banner);
}

static MemberId hen_of(const Ringside *side, int32_t player) {
    return player_info(side->world, player).hen;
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
        Ringside side = ringside_open(bout_level(300, 300, cases[i].players, true));
        watch(&side, 0, 6 * TICKS_PER_SECOND);
        int clear = easel_count(picture(&side), EASEL_BLANK) * 100 / (640 * 360);
        assert_in_range(100 - clear, 5, cases[i].most_percent);
        ringside_close(&side);
    }
}

TEST(a_team_has_a_ladder_if_it_has_a_player_or_nobody_plays) {
    const struct {
        const char *players;
        bool suns, moons;
    } cases[] = {{"", true, true}, {"0", true, false}, {"11", false, true}, {"10", true, true}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        Ringside side = ringside_open(bout_level(5, 5, cases[i].players, true));
        assert_int_equal(covers(&side, 60, 40), cases[i].suns);
        assert_int_equal(covers(&side, 580, 40), cases[i].moons);
        ringside_close(&side);
    }
}

TEST(the_countdown_shows_a_number_a_second) {
    Ringside side = ringside_open(bout_level(5, 5, "0", true));
    uint32_t pictures[4];
    for (int32_t second = 0; second <= 3; second++) {
        side.cues.countdown_ticks = SDL_max(second * TICKS_PER_SECOND - 30, 0);
        pictures[second] = easel_checksum(picture(&side));
        for (int32_t other = 0; other < second; other++) {
            assert_int_not_equal(pictures[second], pictures[other]);
        }
    }
    ringside_close(&side);
}

TEST(the_hint_names_each_players_own_peck_key_and_then_goes) {
    Ringside side = ringside_open(bout_level(5, 5, "01", true));
    for (int shown = 1; shown >= 0; shown--) {
        side.cues.players[1].peck = (KeyCap){.name = "M"};
        uint32_t with_m = easel_checksum(picture(&side));
        side.cues.players[1].peck = (KeyCap){.name = "K"};
        assert_int_equal(easel_checksum(picture(&side)) != with_m, shown);
        watch(&side, 0, 6 * TICKS_PER_SECOND);
    }
    ringside_close(&side);
}

TEST(weather_is_forecast_and_then_announced_and_so_is_the_frenzy) {
    Level *level = bout_level(2, 2, "", true);
    level->weather_changes = true;
    level->round_ticks = WEATHER_SPELL_TICKS + 5 * TICKS_PER_SECOND + FRENZY_TICKS;
    Ringside side = ringside_open(level);
    const BrawlHud *brawl = side.hud->brawl;
    watch(&side, 0, WEATHER_SPELL_TICKS - WEATHER_WARNING_TICKS - 1);
    assert_string_equal(words(&side, &brawl->weather), "");
    watch(&side, 0, WEATHER_WARNING_TICKS - 90);
    assert_non_null(SDL_strstr(words(&side, &brawl->weather), " in 2"));
    watch(&side, 0, 100);
    assert_non_null(SDL_strchr(words(&side, &brawl->weather), '!'));
    assert_int_equal(brawl->weather.icon, weather_icon(world_weather(side.world).kind));
    assert_string_equal(words(&side, &brawl->frenzy), "");
    watch(&side, 0, 5 * TICKS_PER_SECOND);
    assert_string_equal(words(&side, &brawl->frenzy), "Frenzy! 20 seconds to the bell");
    assert_string_equal(words(&side, &brawl->weather), "");
    ringside_close(&side);
}

TEST(a_captured_player_is_told_her_new_name_or_that_she_watches) {
    Ringside side = ringside_open(bout_level(3, 3, "00", true));
    MemberId moon = brawl_info(side.world).top[1];
    pecks_capture(side.world, hen_of(&side, 1), moon);
    watch(&side, 0, 1);
    HenName name = hen_name(world_seed(side.world), hen_of(&side, 1));
    assert_non_null(SDL_strstr(news_for(&side, 1), name.text));
    assert_string_equal(news_for(&side, 0), "");

    pecks_capture(side.world, hen_of(&side, 0), moon);
    watch(&side, 0, 1);
    assert_string_equal(news_for(&side, 0), "Captured! Watching");
    assert_true(covers(&side, 80, 330));

    pecks_capture(side.world, moon, hen_of(&side, 1));
    watch(&side, 0, 3);
    assert_non_null(SDL_strstr(news_for(&side, 0), "Back in!"));
    ringside_close(&side);
}

static void give_corn(Ringside *side, MemberId hen, int32_t corn) {
    brawler(side->world, hen)->corn = corn;
    brawler_add_up_score(side->world, hen);
}

TEST(a_new_top_hen_is_hailed_but_not_again_at_once) {
    Ringside side = ringside_open(bout_level(3, 3, "0", true));
    MemberId rival = brawl_info(side.world).top[0];
    give_corn(&side, hen_of(&side, 0), 100);
    watch(&side, 0, 20);
    assert_string_equal(news_for(&side, 0), "Top hen of the Suns!");
    give_corn(&side, rival, 200);
    watch(&side, 0, 4 * TICKS_PER_SECOND);
    assert_false(side.hud->brawl->cards[0].top);
    give_corn(&side, hen_of(&side, 0), 300);
    watch(&side, 0, 20);
    assert_true(side.hud->brawl->cards[0].top);
    assert_string_equal(news_for(&side, 0), "");
    ringside_close(&side);
}

TEST(good_news_waits_until_a_player_has_read_whom_she_now_steers) {
    Ringside side = ringside_open(bout_level(2, 3, "0", true));
    give_corn(&side, brawl_info(side.world).top[0], 100);
    pecks_capture(side.world, hen_of(&side, 0), brawl_info(side.world).top[1]);
    brawler(side.world, side.hud->brawl->cards[0].player.hen)->stun_ticks = 5 * TICKS_PER_SECOND;
    watch(&side, 0, 2 * TICKS_PER_SECOND);
    assert_non_null(SDL_strstr(news_for(&side, 0), "Captured! Now"));
    watch(&side, 0, 2 * TICKS_PER_SECOND);
    assert_string_equal(news_for(&side, 0), "Top hen of the Suns!");
    ringside_close(&side);
}

TEST(a_refused_tower_says_how_many_hens_it_has_until_a_retry) {
    Ringside side = ringside_open(bout_level(1, 3, "0", true));
    watch(&side, 0, 30);
    watch(&side, BUTTON_TOWER, 1);
    assert_string_equal(news_for(&side, 0), "Tower: 0 of 10 loyal hens");
    watch(&side, BUTTON_RETRY, 1);
    assert_string_equal(news_for(&side, 0), "");
    ringside_close(&side);
}

TEST(the_tower_is_offered_with_the_tenth_loyal_hen_where_it_is_allowed) {
    for (int allowed = 0; allowed < 2; allowed++) {
        Level *level = bout_level(30, 1, "0", true);
        level->forms = allowed ? ALL_FORMS : 1 << FORM_LINE;
        Ringside side = ringside_open(level);
        give_corn(&side, hen_of(&side, 0), 100);
        for (int tick = 0; player_info(side.world, 0).loyal_close_by < TOWER_FOLLOWERS; tick++) {
            assert_in_range(tick, 0, 30 * TICKS_PER_SECOND);
            assert_string_not_equal(news_for(&side, 0), "Tower ready");
            watch(&side, 0, 1);
        }
        assert_int_equal(SDL_strcmp(news_for(&side, 0), "Tower ready") == 0, allowed);
        ringside_close(&side);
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
