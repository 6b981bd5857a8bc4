/* From events to the Input of each tick. */
#include "app/input/hive_controller.h"
#include "pecking/sim/tuning.h"
#include "support/check.h"

static Controls key(HiveController *controller, SDL_Scancode scancode, bool down) {
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .state = down ? SDL_PRESSED : SDL_RELEASED,
                               .keysym.scancode = scancode}};
    return hive_controller_handle(controller, &event);
}

static void tap(HiveController *controller, SDL_Scancode scancode) {
    key(controller, scancode, true);
    key(controller, scancode, false);
}

static unsigned next(HiveController *controller) {
    return hive_controller_next(controller, false).buttons;
}

static int retries_in(HiveController *controller, int ticks, bool at_once) {
    int retries = 0;
    for (int i = 0; i < ticks; i++) {
        retries += (hive_controller_next(controller, at_once).buttons & BUTTON_RETRY) != 0;
    }
    return retries;
}

TEST(both_keyboard_layouts_are_live_at_once) {
    static const struct {
        SDL_Scancode key;
        Button button;
    } table[] = {
        {SDL_SCANCODE_LEFT, BUTTON_LEFT},   {SDL_SCANCODE_A, BUTTON_LEFT},
        {SDL_SCANCODE_RIGHT, BUTTON_RIGHT}, {SDL_SCANCODE_D, BUTTON_RIGHT},
        {SDL_SCANCODE_UP, BUTTON_UP},       {SDL_SCANCODE_W, BUTTON_UP},
        {SDL_SCANCODE_DOWN, BUTTON_DOWN},   {SDL_SCANCODE_S, BUTTON_DOWN},
        {SDL_SCANCODE_Z, BUTTON_JUMP},      {SDL_SCANCODE_SPACE, BUTTON_JUMP},
        {SDL_SCANCODE_X, BUTTON_TOWER},     {SDL_SCANCODE_E, BUTTON_TOWER},
        {SDL_SCANCODE_1, BUTTON_TOWER},     {SDL_SCANCODE_TAB, BUTTON_SWITCH},
        {SDL_SCANCODE_2, BUTTON_BRIDGE},    {SDL_SCANCODE_3, BUTTON_BALL},
        {SDL_SCANCODE_4, BUTTON_KITE},      {SDL_SCANCODE_5, BUTTON_GIANT},
        {SDL_SCANCODE_V, BUTTON_DROP},      {SDL_SCANCODE_Q, BUTTON_DROP},
        {SDL_SCANCODE_C, BUTTON_PECK},
    };
    HiveController controller = {0};
    for (size_t i = 0; i < SDL_arraysize(table); i++) {
        key(&controller, table[i].key, true);
        assert_int_equal(next(&controller), table[i].button);
        assert_int_equal(next(&controller), table[i].button);
        key(&controller, table[i].key, false);
        assert_int_equal(next(&controller), 0);
    }
}

TEST(a_tap_shorter_than_a_tick_lasts_one_tick) {
    HiveController controller = {0};
    tap(&controller, SDL_SCANCODE_SPACE);
    assert_int_equal(next(&controller), BUTTON_JUMP);
    assert_int_equal(next(&controller), 0);
}

TEST(a_release_and_a_press_within_one_tick_are_both_heard) {
    HiveController controller = {0};
    key(&controller, SDL_SCANCODE_Z, true);
    next(&controller);
    key(&controller, SDL_SCANCODE_Z, false);
    key(&controller, SDL_SCANCODE_Z, true);

    assert_int_equal(next(&controller), 0);
    assert_int_equal(next(&controller), BUTTON_JUMP);
    assert_int_equal(next(&controller), BUTTON_JUMP);
}

TEST(two_taps_within_one_tick_stay_two_and_delay_no_other_button) {
    HiveController controller = {0};
    tap(&controller, SDL_SCANCODE_TAB);
    tap(&controller, SDL_SCANCODE_TAB);
    key(&controller, SDL_SCANCODE_RIGHT, true);

    for (int tick = 0; tick < 6; tick++) {
        unsigned tapped = tick == 0 || tick == 2 ? BUTTON_SWITCH : 0;
        assert_int_equal(next(&controller), BUTTON_RIGHT | tapped);
    }
}

TEST(a_rattling_key_is_not_obeyed_long_after) {
    HiveController controller = {0};
    for (int i = 0; i < 1000; i++) {
        tap(&controller, SDL_SCANCODE_X);
    }
    for (int tick = 0; tick < 30; tick++) {
        unsigned buttons = next(&controller);
        assert_true(tick < 10 || buttons == 0);
    }
}

TEST(a_button_stays_down_while_either_of_its_keys_is) {
    HiveController controller = {0};
    key(&controller, SDL_SCANCODE_D, true);
    key(&controller, SDL_SCANCODE_RIGHT, true);
    key(&controller, SDL_SCANCODE_D, false);
    assert_int_equal(next(&controller), BUTTON_RIGHT);
    assert_int_equal(next(&controller), BUTTON_RIGHT);
}

TEST(after_a_menu_a_held_direction_counts_and_a_held_jump_does_not) {
    HiveController controller = {0};
    tap(&controller, SDL_SCANCODE_DOWN);
    key(&controller, SDL_SCANCODE_RIGHT, true);
    key(&controller, SDL_SCANCODE_SPACE, true);
    hive_controller_resume(&controller);
    assert_int_equal(next(&controller), BUTTON_RIGHT);

    SDL_Event repeat = {.key = {.type = SDL_KEYDOWN,
                                .state = SDL_PRESSED,
                                .repeat = 1,
                                .keysym.scancode = SDL_SCANCODE_SPACE}};
    assert_int_equal(hive_controller_handle(&controller, &repeat), 0);
    assert_int_equal(next(&controller), BUTTON_RIGHT);

    key(&controller, SDL_SCANCODE_Z, true);
    assert_int_equal(next(&controller), BUTTON_RIGHT | BUTTON_JUMP);
}

TEST(retry_needs_a_hold_that_shows_its_progress_and_acts_once) {
    HiveController controller = {0};
    tap(&controller, SDL_SCANCODE_R);
    assert_int_equal(retries_in(&controller, 100, false), 0);

    key(&controller, SDL_SCANCODE_R, true);
    assert_int_equal(retries_in(&controller, RETRY_HOLD_TICKS / 2, false), 0);
    assert_float_equal(hive_controller_retry_progress(&controller), 0.5F, 0.01F);
    assert_int_equal(retries_in(&controller, RETRY_HOLD_TICKS / 2, false), 1);
    assert_int_equal(retries_in(&controller, 300, false), 0);
    assert_float_equal(hive_controller_retry_progress(&controller), 0, 0);
}

TEST(two_holds_fit_in_the_time_for_a_second_retry_with_a_second_to_spare) {
    HiveController controller = {0};
    key(&controller, SDL_SCANCODE_R, true);
    assert_int_equal(retries_in(&controller, RETRY_HOLD_TICKS, false), 1);
    key(&controller, SDL_SCANCODE_R, false);
    key(&controller, SDL_SCANCODE_R, true);
    assert_int_equal(retries_in(&controller, RETRY_AGAIN_TICKS - TICKS_PER_SECOND, false), 1);
}

TEST(once_stuck_a_press_retries_and_keeping_it_down_does_not_retry_again) {
    HiveController controller = {0};
    key(&controller, SDL_SCANCODE_R, true);
    assert_int_equal(retries_in(&controller, 1, true), 1);
    assert_int_equal(retries_in(&controller, 300, false), 0);
}

TEST(retries_asked_for_on_neighbouring_ticks_have_a_release_between) {
    HiveController controller = {0};
    hive_controller_retry(&controller);
    assert_int_equal(next(&controller), BUTTON_RETRY);
    hive_controller_retry(&controller);
    assert_int_equal(next(&controller), 0);
    assert_int_equal(next(&controller), BUTTON_RETRY);
}

TEST(the_player_takes_over_when_a_replay_ends) {
    HeldInput held = {2, {.buttons = BUTTON_LEFT}};
    Replay replay = {.inputs = &held, .input_count = 1};
    HiveController controller = {0};
    hive_controller_begin(&controller, &replay);
    tap(&controller, SDL_SCANCODE_SPACE);
    key(&controller, SDL_SCANCODE_RIGHT, true);

    assert_int_equal(next(&controller), BUTTON_LEFT);
    assert_int_equal(next(&controller), BUTTON_LEFT);
    assert_int_equal(next(&controller), BUTTON_RIGHT);
}

TEST(a_tap_on_either_rewind_key_shorter_than_a_tick_rewinds_for_one_tick) {
    HiveController controller = {0};
    for (int i = 0; i < 2; i++) {
        tap(&controller, i ? SDL_SCANCODE_F : SDL_SCANCODE_BACKSPACE);
        assert_true(hive_controller_takes_rewind(&controller));
        assert_false(hive_controller_takes_rewind(&controller));
        assert_int_equal(next(&controller), 0);
    }
}

TEST(after_a_rewind_what_is_held_counts_and_what_was_tapped_does_not) {
    HiveController controller = {0};
    key(&controller, SDL_SCANCODE_F, true);
    tap(&controller, SDL_SCANCODE_5);
    key(&controller, SDL_SCANCODE_Z, true);
    for (int tick = 0; tick < 3; tick++) {
        assert_true(hive_controller_takes_rewind(&controller));
    }
    key(&controller, SDL_SCANCODE_F, false);
    assert_false(hive_controller_takes_rewind(&controller));
    assert_int_equal(next(&controller), BUTTON_JUMP);
}

TEST(a_charge_outlasts_a_menu_until_its_key_is_next_released_in_play) {
    for (int still_down = 0; still_down < 2; still_down++) {
        HiveController controller = {0};
        key(&controller, SDL_SCANCODE_C, true);
        next(&controller);
        hive_controller_resume(&controller);
        if (!still_down) {
            key(&controller, SDL_SCANCODE_C, false);
        }
        hive_controller_resume(&controller);
        assert_int_equal(next(&controller), BUTTON_PECK);
        assert_int_equal(next(&controller), BUTTON_PECK);
        if (!still_down) {
            key(&controller, SDL_SCANCODE_C, true);
            assert_int_equal(next(&controller), BUTTON_PECK);
        }
        key(&controller, SDL_SCANCODE_C, false);
        assert_int_equal(next(&controller), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_keyboard_layouts_are_live_at_once),
        cmocka_unit_test(a_tap_shorter_than_a_tick_lasts_one_tick),
        cmocka_unit_test(a_release_and_a_press_within_one_tick_are_both_heard),
        cmocka_unit_test(two_taps_within_one_tick_stay_two_and_delay_no_other_button),
        cmocka_unit_test(a_rattling_key_is_not_obeyed_long_after),
        cmocka_unit_test(a_button_stays_down_while_either_of_its_keys_is),
        cmocka_unit_test(after_a_menu_a_held_direction_counts_and_a_held_jump_does_not),
        cmocka_unit_test(retry_needs_a_hold_that_shows_its_progress_and_acts_once),
        cmocka_unit_test(two_holds_fit_in_the_time_for_a_second_retry_with_a_second_to_spare),
        cmocka_unit_test(once_stuck_a_press_retries_and_keeping_it_down_does_not_retry_again),
        cmocka_unit_test(retries_asked_for_on_neighbouring_ticks_have_a_release_between),
        cmocka_unit_test(the_player_takes_over_when_a_replay_ends),
        cmocka_unit_test(a_tap_on_either_rewind_key_shorter_than_a_tick_rewinds_for_one_tick),
        cmocka_unit_test(after_a_rewind_what_is_held_counts_and_what_was_tapped_does_not),
        cmocka_unit_test(a_charge_outlasts_a_menu_until_its_key_is_next_released_in_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
