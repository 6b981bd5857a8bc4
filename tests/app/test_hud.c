/* What the HUD shows, judged by which parts of an empty picture it paints. */
#include "pecking/sim/observe.h"
#include "pecking/view/hud.h"
#include "support/check.h"
#include "support/sketch.h"
#include "view/easel.h"

static const SDL_Point form_pill = {20, 45};
static const SDL_Point switch_hint = {620, 45};
static const SDL_Point stuck_panel = {320, 70};
static const SDL_Point toast = {320, 332};

typedef struct {
    Easel easel;
    Font *font;
    World *world;
    Hud *hud;
    HudCues cues;
} Display;

static Display display_open(Level *level) {
    Display display = {.easel = easel_open(640, 360), .world = world_begin(level)};
    display.font = font_create(display.easel.canvas, TEST_ASSETS);
    display.hud = hud_create(display.easel.canvas, display.font, display.world, "");
    assert_true(display.font && display.hud);
    return display;
}

static void display_close(Display *display) {
    hud_destroy(display->hud);
    font_destroy(display->font);
    easel_close(&display->easel);
    world_finish(display->world);
}

static void play(Display *display, unsigned buttons, int ticks) {
    for (int i = 0; i < ticks; i++) {
        hold(display->world, buttons, 1);
        hud_tick(display->hud);
    }
}

static Easel *drawn(Display *display) {
    easel_wipe(&display->easel);
    hud_draw(display->hud, &display->cues, 0);
    return &display->easel;
}

static bool shows(Display *display, SDL_Point place) {
    return !same_colour(easel_pixel(drawn(display), place.x, place.y), EASEL_BLANK);
}

TEST(the_tower_is_offered_only_in_a_level_that_allows_it) {
    for (int allowed = 0; allowed < 2; allowed++) {
        Level *level = meadow_level(3);
        level->forms = allowed ? ALL_FORMS : 1 << FORM_LINE;
        Display display = display_open(level);
        assert_int_equal(shows(&display, form_pill), allowed);
        display_close(&display);
    }
}

TEST(the_tower_key_is_named_from_the_tenth_follower_on) {
    for (int followers = 9; followers <= 10; followers++) {
        Display display = display_open(meadow_level(followers));
        display.cues.tower = (KeyCap){.name = "X"};
        uint32_t with_x = easel_checksum(drawn(&display));
        display.cues.tower = (KeyCap){.name = "E"};
        assert_int_equal(easel_checksum(drawn(&display)) != with_x, followers == 10);
        display_close(&display);
    }
}

static void assert_tower_toast_goes_after(unsigned buttons, int ticks) {
    Level *level = meadow_level(9);
    level_add(level, ENTITY_HEN, MEADOW_START + 8, MEADOW_FLOOR - 1, 1);
    Display display = display_open(level);
    play(&display, BUTTON_RIGHT, 30);
    assert_false(shows(&display, toast));
    play(&display, BUTTON_RIGHT, 60);
    assert_true(shows(&display, toast));
    play(&display, buttons, ticks);
    assert_false(shows(&display, toast));
    display_close(&display);
}

TEST(the_tenth_follower_brings_a_toast_that_goes_in_time_or_when_the_tower_is_built) {
    assert_tower_toast_goes_after(0, 400);
    assert_tower_toast_goes_after(BUTTON_TOWER, 1);
}

TEST(the_switch_hint_goes_when_two_leaders_have_merged) {
    Display display = display_open(SKETCH("L......L", "########"));
    assert_true(shows(&display, switch_hint));
    play(&display, BUTTON_RIGHT, 90);
    assert_false(shows(&display, switch_hint));
    display_close(&display);
}

TEST(a_lost_level_says_so_until_it_is_retried) {
    Display display = display_open(SKETCH("C..L....", "#####..."));
    assert_false(shows(&display, stuck_panel));
    play(&display, BUTTON_RIGHT, 120);
    assert_true(shows(&display, stuck_panel));
    play(&display, BUTTON_RETRY, 1);
    assert_false(shows(&display, stuck_panel));
    display_close(&display);
}

TEST(the_retry_bar_fills_as_the_hold_goes_on) {
    Display display = display_open(meadow_level(0));
    int filled = 0;
    for (int quarter = 1; quarter <= 4; quarter++) {
        display.cues.retry_progress = (float)quarter / 4;
        int now = easel_count(drawn(&display), COLOUR_GRASS);
        assert_true(now > filled);
        filled = now;
    }
    display_close(&display);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tower_is_offered_only_in_a_level_that_allows_it),
        cmocka_unit_test(the_tower_key_is_named_from_the_tenth_follower_on),
        cmocka_unit_test(
            the_tenth_follower_brings_a_toast_that_goes_in_time_or_when_the_tower_is_built),
        cmocka_unit_test(the_switch_hint_goes_when_two_leaders_have_merged),
        cmocka_unit_test(a_lost_level_says_so_until_it_is_retried),
        cmocka_unit_test(the_retry_bar_fills_as_the_hold_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
