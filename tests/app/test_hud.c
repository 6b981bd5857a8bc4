/* What the HUD shows, judged by which parts of an empty picture it paints. */
#include "pecking/sim/observe.h"
#include "pecking/view/hud.h"
#include "support/check.h"
#include "support/sketch.h"
#include "view/display.h"
#include "view/hud/state.h"

static const SDL_Point form_pill = {20, 45};
static const SDL_Point switch_hint = {620, 45};
static const SDL_Point stuck_panel = {320, 70};
static const SDL_Point toast = {320, 332};

TEST(the_tower_is_offered_only_in_a_level_that_allows_it) {
    for (int allowed = 0; allowed < 2; allowed++) {
        Level *level = meadow_level(3);
        level->forms = allowed ? ALL_FORMS : 1 << FORM_LINE;
        Display display = display_open(level);
        assert_int_equal(display_shows(&display, form_pill), allowed);
        display_close(&display);
    }
}

TEST(the_tower_key_is_named_from_the_tenth_follower_on) {
    for (int followers = 9; followers <= 10; followers++) {
        Display display = display_open(meadow_level(followers));
        display.cues.tower = (KeyCap){.name = "X"};
        uint32_t with_x = easel_checksum(display_drawn(&display));
        display.cues.tower = (KeyCap){.name = "E"};
        assert_int_equal(easel_checksum(display_drawn(&display)) != with_x, followers == 10);
        display_close(&display);
    }
}

static void assert_tower_toast_goes_after(unsigned buttons, int ticks) {
    Level *level = meadow_level(9);
    level_add(level, ENTITY_HEN, MEADOW_START + 8, MEADOW_FLOOR - 1, 1);
    Display display = display_open(level);
    display_play(&display, BUTTON_RIGHT, 30);
    assert_false(display_shows(&display, toast));
    display_play(&display, BUTTON_RIGHT, 60);
    assert_true(display_shows(&display, toast));
    display_play(&display, buttons, ticks);
    assert_false(display_shows(&display, toast));
    display_close(&display);
}

TEST(the_tenth_follower_brings_a_toast_that_goes_in_time_or_when_the_tower_is_built) {
    assert_tower_toast_goes_after(0, 400);
    assert_tower_toast_goes_after(BUTTON_TOWER, 1);
}

TEST(the_switch_hint_goes_when_two_leaders_have_merged) {
    Display display = display_open(SKETCH("L......L", "########"));
    assert_true(display_shows(&display, switch_hint));
    display_play(&display, BUTTON_RIGHT, 90);
    assert_false(display_shows(&display, switch_hint));
    display_close(&display);
}

TEST(a_lost_level_says_so_until_it_is_retried) {
    Display display = display_open(SKETCH("C..L....", "#####..."));
    assert_false(display_shows(&display, stuck_panel));
    display_play(&display, BUTTON_RIGHT, 120);
    assert_true(display_shows(&display, stuck_panel));
    display_play(&display, BUTTON_RETRY, 1);
    assert_false(display_shows(&display, stuck_panel));
    display_close(&display);
}

TEST(the_retry_bar_fills_as_the_hold_goes_on) {
    Display display = display_open(meadow_level(0));
    int filled = 0;
    for (int quarter = 1; quarter <= 4; quarter++) {
        display.cues.retry_progress = (float)quarter / 4;
        int now = easel_count(display_drawn(&display), COLOUR_GRASS);
        assert_true(now > filled);
        filled = now;
    }
    display_close(&display);
}

static void assert_slots(Level *level, const char *expected, int32_t pips) {
    Display display = display_open(level);
    for (Form form = FORM_TOWER; (int)form < FORM_COUNT; form++) {
        const FormSlot *slot = &display.hud->slots[form];
        assert_int_equal("LNRA"[slot->state], expected[form - FORM_TOWER]);
        assert_true(slot->state != SLOT_NEXT || slot->pips == pips);
    }
    display_close(&display);
}

TEST(the_form_bar_has_the_ready_forms_then_the_next_with_its_progress_then_the_locked) {
    assert_slots(meadow_level(0), "NLLLL", 0);
    assert_slots(meadow_level(29), "RRNLL", 9);
    assert_slots(meadow_level(30), "RRRNL", 0);
    assert_slots(meadow_level(50), "RRRRR", 0);
    Level *level = meadow_level(30);
    level->forms = 1 << FORM_LINE | 1 << FORM_TOWER | 1 << FORM_GIANT;
    assert_slots(level, "RLLLN", 5);
}

TEST(each_form_shows_its_own_key_from_its_number_on_and_is_lit_while_in_use) {
    for (Form form = FORM_BRIDGE; (int)form < FORM_COUNT; form++) {
        for (int short_by = 0; short_by < 2; short_by++) {
            Level *level = meadow_level(form_followers_needed(form) - short_by);
            level_paint(level, MEADOW_START + 4, MEADOW_FLOOR, MEADOW_START + 9, 29, TILE_AIR);
            Display display = display_open(level);
            uint32_t unnamed = easel_checksum(display_drawn(&display));
            KeyCap *keys[] = {&display.cues.bridge, &display.cues.ball, &display.cues.kite,
                              &display.cues.giant};
            keys[form - FORM_BRIDGE]->name[0] = 'K';
            assert_int_equal(easel_checksum(display_drawn(&display)) != unnamed, !short_by);
            display_play(&display, form_button(form), 1);
            assert_int_equal(easel_count(display_drawn(&display), COLOUR_GRASS) > 200, !short_by);
            assert_int_equal(display.hud->slots[form].refused_at > 0, short_by);
            display_close(&display);
        }
    }
}

TEST(hens_shut_out_by_a_door_are_told_of) {
    Level *level = meadow_level(12);
    level_add(level, ENTITY_PLATE, MEADOW_START + 14, MEADOW_FLOOR - 1, 1)->target = 1;
    Entity *door = level_add(level, ENTITY_DOOR, MEADOW_START + 22, MEADOW_FLOOR - 1, 0);
    door->id = 1;
    door->size = 6;
    Display display = display_open(level);
    for (int tick = 0; world_info(display.world).inactive == 0; tick++) {
        assert_true(tick < 900);
        display_play(&display, tick < 260 ? BUTTON_RIGHT : 0, 1);
    }
    assert_non_null(SDL_strstr(display.hud->toast.text, "cut off by a door"));
    display_close(&display);
}

TEST(a_snatched_hen_brings_the_peck_key_and_her_loss_a_notice) {
    Level *level = meadow_level(3);
    level_add(level, ENTITY_FOX, MEADOW_START - 6, MEADOW_FLOOR - 1, 0);
    Display display = display_open(level);
    bool advised = false;
    for (int tick = 0; world_info(display.world).freed == 0; tick++) {
        assert_true(tick < 1800);
        advised |= display.hud->toast.button == BUTTON_PECK;
        display_play(&display, 0, 1);
    }
    assert_true(advised);
    assert_string_equal(display.hud->toast.text, "A hen was carried off");
    display_close(&display);
}

TEST(the_rewind_gauge_empties_says_so_and_goes_when_play_resumes) {
    Display display = display_open(meadow_level(0));
    display_play(&display, 0, 10);
    int filled = INT32_MAX;
    for (int32_t reach = 400; reach >= 0; reach--) {
        hud_rewound(display.hud, reach);
        if (reach % 100 == 0 && reach < 400) {
            int now = easel_count(display_drawn(&display), COLOUR_CORN);
            assert_true(now < filled && display_shows(&display, toast));
            filled = now;
        }
    }
    display_play(&display, 0, 15);
    assert_false(display_shows(&display, toast));
    display_close(&display);
}

TEST(the_notice_of_a_lost_level_names_the_keys_to_rewind_and_to_retry) {
    Display display = display_open(SKETCH("C..L....", "#####..."));
    display_play(&display, BUTTON_RIGHT, 120);
    KeyCap *keys[] = {&display.cues.rewind, &display.cues.retry};
    for (size_t i = 0; i < SDL_arraysize(keys); i++) {
        uint32_t unnamed = easel_checksum(display_drawn(&display));
        keys[i]->name[0] = 'K';
        assert_int_not_equal(easel_checksum(display_drawn(&display)), unnamed);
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
        cmocka_unit_test(
            the_form_bar_has_the_ready_forms_then_the_next_with_its_progress_then_the_locked),
        cmocka_unit_test(each_form_shows_its_own_key_from_its_number_on_and_is_lit_while_in_use),
        cmocka_unit_test(hens_shut_out_by_a_door_are_told_of),
        cmocka_unit_test(a_snatched_hen_brings_the_peck_key_and_her_loss_a_notice),
        cmocka_unit_test(the_rewind_gauge_empties_says_so_and_goes_when_play_resumes),
        cmocka_unit_test(the_notice_of_a_lost_level_names_the_keys_to_rewind_and_to_retry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
