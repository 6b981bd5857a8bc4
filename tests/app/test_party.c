/* Which player has which device, and that each hears only her own. */
#include "app/input/hive_controller.h"
#include "support/check.h"

static const Grip pad_1 = GRIP_FIRST_PAD;
static const Grip pad_2 = GRIP_FIRST_PAD << 1;
static const Grip pad_3 = GRIP_FIRST_PAD << 2;

static void key(HiveController *controller, SDL_Scancode scancode, bool down) {
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .state = down ? SDL_PRESSED : SDL_RELEASED,
                               .keysym.scancode = scancode}};
    hive_controller_handle(controller, &event);
}

static Party sharing_the_keyboard(void) {
    return (Party){{{GRIP_ARROWS, 0}, {GRIP_WASD, 1}}, 2};
}

TEST(players_who_have_not_chosen_get_the_pads_last_and_share_the_keyboard_if_they_must) {
    const struct {
        int32_t players;
        Grip pads, grips[MAX_PLAYERS];
    } cases[] = {
        {0, 0, {GRIP_ALL}},
        {1, pad_1, {GRIP_ALL}},
        {2, 0, {GRIP_ARROWS, GRIP_WASD}},
        {2, pad_2, {GRIP_KEYBOARD, pad_2}},
        {2, pad_1 | pad_2, {GRIP_KEYBOARD | pad_1, pad_2}},
        {4, pad_1 | pad_2 | pad_3, {GRIP_KEYBOARD, pad_1, pad_2, pad_3}},
        {4, pad_2, {GRIP_ARROWS, GRIP_WASD, pad_2, pad_1}},
    };
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        Party party = party_for((BrawlSetup){.player_count = cases[i].players},
                                GRIP_KEYBOARD | cases[i].pads);
        for (int32_t player = 0; player < MAX_PLAYERS; player++) {
            assert_int_equal(party_grip(&party, player), cases[i].grips[player]);
        }
    }
}

TEST(a_fifth_player_cannot_join_until_one_has_left) {
    Party party = party_for((BrawlSetup){.player_count = MAX_PLAYERS}, GRIP_ALL & ~GRIP_PADS);
    assert_false(party_cycle(&party, pad_3));
    party_cycle(&party, GRIP_ARROWS);
    party_cycle(&party, GRIP_ARROWS);
    assert_true(party_cycle(&party, pad_3));
    assert_int_equal(party_player_on(&party, GRIP_WASD), 0);
    assert_int_equal(party_player_on(&party, pad_3), 3);
}

TEST(on_a_shared_keyboard_each_key_is_one_players) {
    static const struct {
        SDL_Scancode key;
        int32_t player;
        Button button;
    } keys[] = {
        {SDL_SCANCODE_LEFT, 0, BUTTON_LEFT},  {SDL_SCANCODE_Z, 0, BUTTON_JUMP},
        {SDL_SCANCODE_X, 0, BUTTON_TOWER},    {SDL_SCANCODE_C, 0, BUTTON_PECK},
        {SDL_SCANCODE_COMMA, 0, BUTTON_JUMP}, {SDL_SCANCODE_PERIOD, 0, BUTTON_TOWER},
        {SDL_SCANCODE_SLASH, 0, BUTTON_PECK}, {SDL_SCANCODE_D, 1, BUTTON_RIGHT},
        {SDL_SCANCODE_SPACE, 1, BUTTON_JUMP}, {SDL_SCANCODE_E, 1, BUTTON_TOWER},
        {SDL_SCANCODE_G, 1, BUTTON_PECK},
    };
    for (size_t i = 0; i < SDL_arraysize(keys); i++) {
        HiveController controller = {0};
        Party party = sharing_the_keyboard();
        hive_controller_begin_together(&controller, NULL, &party);
        key(&controller, keys[i].key, true);
        key(&controller, keys[i].key, false);
        Inputs expected = {0};
        expected.of[keys[i].player].buttons = (uint16_t)keys[i].button;
        Inputs given = hive_controller_next_together(&controller, false);
        assert_memory_equal(&given, &expected, sizeof given);
    }
}

TEST(on_a_shared_keyboard_prompts_name_only_a_players_own_keys) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0); /* for the keys' names */
    HiveController controller = {0};
    Party party = sharing_the_keyboard();
    hive_controller_begin_together(&controller, NULL, &party);
    key(&controller, SDL_SCANCODE_A, true);
    assert_string_equal(hive_controller_key_cap(&controller, 0, BUTTON_JUMP).name, "Z");
    assert_string_equal(hive_controller_key_cap(&controller, 1, BUTTON_JUMP).name, "Space");
    assert_string_equal(hive_controller_key_cap(&controller, 1, BUTTON_PECK).name, "G");
    hive_controller_handle(&controller, &(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                                                .button = SDL_BUTTON_LEFT}});
    assert_string_equal(hive_controller_key_cap(&controller, 1, BUTTON_PECK).name, "Click");
    assert_string_equal(hive_controller_key_cap(&controller, 0, BUTTON_PECK).name, "C");
    SDL_Quit();
}

TEST(the_second_players_hold_is_a_retry_by_the_first) {
    HiveController controller = {0};
    Party party = sharing_the_keyboard();
    hive_controller_begin_together(&controller, NULL, &party);
    key(&controller, SDL_SCANCODE_R, true);
    for (int32_t tick = 1; tick < 3 * RETRY_HOLD_TICKS; tick++) {
        Inputs inputs = hive_controller_next_together(&controller, false);
        assert_int_equal(inputs.of[0].buttons, tick == RETRY_HOLD_TICKS ? BUTTON_RETRY : 0);
        assert_int_equal(inputs.of[1].buttons, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            players_who_have_not_chosen_get_the_pads_last_and_share_the_keyboard_if_they_must),
        cmocka_unit_test(a_fifth_player_cannot_join_until_one_has_left),
        cmocka_unit_test(on_a_shared_keyboard_each_key_is_one_players),
        cmocka_unit_test(on_a_shared_keyboard_prompts_name_only_a_players_own_keys),
        cmocka_unit_test(the_second_players_hold_is_a_retry_by_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
