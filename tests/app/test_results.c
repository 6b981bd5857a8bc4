/* The count into the coop, the medals, and what is said of them. */
#include "app/screens/medal_facts.h"
#include "app/screens/roll_call.h"
#include "rig.h"

static const Course course = {
    .full = {.hens = 20, .owlets = 3, .corn = 40, .ticks = 90 * TICKS_PER_SECOND}};

TEST(every_hen_is_counted_and_the_first_few_one_by_one) {
    static const int32_t flocks[] = {1, 2, 9, 10, 24, 60, 300, 1000, 1024};
    for (size_t i = 0; i < SDL_arraysize(flocks); i++) {
        RollCall call = {.hens = flocks[i]};
        int32_t before = 0;
        for (int32_t tick = 0; tick <= roll_call_length(call); tick++) {
            int32_t count = roll_call_count(call, (float)tick);
            assert_in_range(count, before, before < 5 ? before + 1 : call.hens);
            before = count;
        }
        assert_int_equal(before, call.hens);
    }
}

TEST(a_thousand_hens_quicken_and_are_in_within_four_seconds) {
    RollCall call = {.hens = 1000};
    assert_in_range(roll_call_length(call), 0, 4 * TICKS_PER_SECOND);
    assert_in_range(roll_call_count(call, (float)roll_call_length(call) / 2), 5, 50);
}

TEST(a_missed_medal_says_by_how_much) {
    Score score = {.hens = 18, .owlets = 2, .corn = 40, .ticks = 102 * TICKS_PER_SECOND + 30};
    assert_string_equal(medal_shortfall(&course, MEDAL_HENS, score).text, "2 hens missed");
    assert_string_equal(medal_shortfall(&course, MEDAL_OWLETS, score).text, "1 owlet missed");
    assert_string_equal(medal_shortfall(&course, MEDAL_CORN, score).text, "");
    assert_string_equal(medal_shortfall(&course, MEDAL_PAR, score).text, "12 s over par");
    assert_string_equal(medal_figure(&course, MEDAL_PAR, score).text, "1:42");
    assert_string_equal(medal_title(&course, MEDAL_PAR).text, "Par 1:30");
}

TEST(a_time_is_over_par_exactly_when_it_earns_no_medal) {
    for (int32_t ticks = 89 * TICKS_PER_SECOND; ticks < 92 * TICKS_PER_SECOND; ticks++) {
        Score score = {.ticks = ticks};
        bool is_over = *medal_shortfall(&course, MEDAL_PAR, score).text;
        assert_int_equal(is_over, !(medals_earned(&course, score) >> MEDAL_PAR & 1));
    }
    assert_string_equal(medal_shortfall(&(Course){0}, MEDAL_PAR, course.full).text, "");
}

TEST(a_new_medal_or_else_a_new_best_is_announced) {
    Score score = {.hens = 20, .owlets = 2, .corn = 7, .ticks = 100 * TICKS_PER_SECOND};
    WinNews news = {.new_medals = 1U << MEDAL_HENS,
                    .to_beat = {.hens = 9, .owlets = 1, .corn = 7, .ticks = score.ticks + 180}};
    assert_string_equal(medal_news(MEDAL_HENS, score, &news).text, "New medal!");
    assert_string_equal(medal_news(MEDAL_OWLETS, score, &news).text, "New best: +1");
    assert_string_equal(medal_news(MEDAL_CORN, score, &news).text, "");
    assert_string_equal(medal_news(MEDAL_PAR, score, &news).text, "New best: -3 s");
}

static Rig *win_the_first_level(void) {
    Rig *rig = rig_open((PlayOptions){0});
    rig_open_map(rig);
    rig_choose(rig, "Short Walk");
    rig_await(rig, "play");
    rig_win_short_walk(rig);
    return rig;
}

TEST(the_ways_on_come_after_the_show_and_a_medal_is_new_only_once) {
    const Medals earned = 1U << MEDAL_HENS | 1U << MEDAL_OWLETS | 1U << MEDAL_PAR;
    Rig *rig = win_the_first_level();
    const Menu *menu = &screens_top(&rig->game->screens)->menu;
    assert_int_equal(menu->count, 0);
    assert_int_equal(rig->game->quest.news.new_medals, earned);
    RUN_UNTIL(rig, menu->count > 0);

    rig_choose(rig, "Again");
    rig_await(rig, "play");
    rig_win_short_walk(rig);
    assert_int_equal(rig->game->quest.news.earned, earned);
    assert_int_equal(rig->game->quest.news.new_medals, 0);
    rig_close(rig);
}

TEST(a_skip_shows_the_ways_on_and_takes_none_of_them) {
    Rig *rig = win_the_first_level();
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    assert_string_equal(rig_selection(rig), "Next level");
    assert_false(screens_are_leaving(&rig->game->screens));
    rig_close(rig);
}

TEST(the_ways_on_are_centred_in_a_browser_too_which_has_no_quit) {
    Rig *rig = rig_open((PlayOptions){.level = SHORT_WALK, .in_page = true});
    rig_win_short_walk(rig);
    rig_tap(rig, SDL_SCANCODE_RETURN);
    const Menu *menu = &screens_top(&rig->game->screens)->menu;
    assert_int_equal(menu->count, 2);
    float middle = (box_centre(menu->entries[0].box).x + box_centre(menu->entries[1].box).x) / 2;
    assert_float_equal(middle, canvas_size(rig->game->painter.canvas).x / 2, 0.01F);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_hen_is_counted_and_the_first_few_one_by_one),
        cmocka_unit_test(a_thousand_hens_quicken_and_are_in_within_four_seconds),
        cmocka_unit_test(a_missed_medal_says_by_how_much),
        cmocka_unit_test(a_time_is_over_par_exactly_when_it_earns_no_medal),
        cmocka_unit_test(a_new_medal_or_else_a_new_best_is_announced),
        cmocka_unit_test(the_ways_on_come_after_the_show_and_a_medal_is_new_only_once),
        cmocka_unit_test(a_skip_shows_the_ways_on_and_takes_none_of_them),
        cmocka_unit_test(the_ways_on_are_centred_in_a_browser_too_which_has_no_quit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
