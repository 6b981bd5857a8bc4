/* The settings screen, by keys, pad and mouse, and what is kept of it. */
#include "app/input/key_caps.h"
#include "pads.h"

static void open_settings(Rig *rig) {
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_choose(rig, "Settings");
    assert_string_equal(rig_screen(rig), "settings");
}

/* Clicks so far along an entry, from 0 to 1. */
static void click(Rig *rig, const char *label, float along) {
    const Menu *menu = &screens_top(&rig->game->screens)->menu;
    int i = 0;
    while (SDL_strcmp(menu->entries[i].label, label) != 0) {
        assert_true(++i < menu->count);
    }
    Box box = menu->entries[i].box;
    float scale = canvas_pixels_per_unit(rig->game->painter.canvas);
    send_click((int)((box.x + box.w * along) * scale), (int)(box_centre(box).y * scale));
    send_mouse_button(false);
    game_frame(rig->game);
}

static Rig *open_controls(void) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    rig_resize(rig, 160, 90);
    open_settings(rig);
    rig_run(rig, 0.3);
    click(rig, "Controls", 0.5F);
    return rig;
}

TEST(a_change_from_the_title_is_there_at_the_next_start) {
    Scratch folder = scratch_create();
    Rig *rig = rig_open((PlayOptions){.preferences = folder.path});
    rig_choose(rig, "Settings");
    rig_tap(rig, SDL_SCANCODE_DOWN);
    rig_tap(rig, SDL_SCANCODE_LEFT);
    rig_tap(rig, SDL_SCANCODE_UP);
    rig_tap(rig, SDL_SCANCODE_RIGHT);
    rig_tap(rig, SDL_SCANCODE_UP);
    assert_string_equal(rig_selection(rig), "Larger text");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    rig_close(rig);

    rig = rig_open((PlayOptions){.level = THORNS, .preferences = folder.path});
    assert_int_equal(rig->game->settings.master_volume, 95);
    assert_true(canvas_comforts(rig->game->painter.canvas).large_text);
    rig_close(rig);
    scratch_remove(&folder);
}

TEST(detail_is_low_without_a_gpu_until_high_is_chosen_by_key_or_click) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    const Canvas *canvas = rig->game->painter.canvas;
    assert_true(canvas_low_detail(canvas));
    rig_resize(rig, 160, 90);
    open_settings(rig);
    rig_run(rig, 0.3);
    click(rig, "Detail", 0.9F);
    assert_int_equal(rig->game->settings.detail, DETAIL_LOW);
    assert_true(canvas_low_detail(canvas));
    rig_tap(rig, SDL_SCANCODE_LEFT);
    assert_false(canvas_low_detail(canvas));
    rig_tap(rig, SDL_SCANCODE_RIGHT);
    rig_tap(rig, SDL_SCANCODE_RIGHT);
    assert_int_equal(rig->game->settings.detail, DETAIL_AUTOMATIC);
    rig_close(rig);
}

/* Starts on this settings file and changes a setting. */
static void assert_file_survives(const char *text, const char *as_name) {
    Scratch folder = scratch_create();
    SDL_RWops *file = SDL_RWFromFile(scratch_file(&folder, "settings.json").path, "wb");
    assert_non_null(file);
    SDL_RWwrite(file, text, 1, SDL_strlen(text));
    SDL_RWclose(file);
    Rig *rig = rig_open((PlayOptions){.level = THORNS, .preferences = folder.path});
    assert_int_equal(rig->game->toasts.count, 1);
    rig_tap(rig, SDL_SCANCODE_F11);
    rig_close(rig);
    char *kept = SDL_LoadFile(scratch_file(&folder, as_name).path, NULL);
    assert_non_null(kept);
    assert_string_equal(kept, text);
    SDL_free(kept);
    scratch_remove(&folder);
}

TEST(a_damaged_file_is_set_aside_and_a_newer_one_left_and_the_player_is_told) {
    assert_file_survives("{\"format\": 1, \"vsy", "settings.json.damaged-1");
    assert_file_survives("{\"format\": 2}", "settings.json");
}

TEST(the_mouse_alone_slides_switches_and_leaves) {
    Rig *rig = open_controls();
    click(rig, "Assists", 0.5F);
    click(rig, "Game speed", 0.46F);
    click(rig, "No hazards", 0.2F);
    click(rig, "Back", 0.5F);
    assert_int_equal(rig->game->settings.game_speed, SLOWEST_SPEED);
    assert_true(rig->game->settings.no_hazards);
    assert_string_equal(rig_screen(rig), "pause");
    rig_close(rig);
}

TEST(menus_work_when_their_keys_are_taken_and_the_defaults_can_be_restored) {
    Rig *rig = open_controls();
    click(rig, "Left, Arrows", 0.5F);
    rig_tap(rig, SDL_SCANCODE_RETURN);
    click(rig, "Jump, Arrows", 0.5F);
    rig_tap(rig, SDL_SCANCODE_DOWN);
    assert_string_equal(rig_selection(rig), "Jump, Arrows");
    rig_tap(rig, SDL_SCANCODE_DOWN);
    assert_string_equal(rig_selection(rig), "Peck, Arrows");
    assert_string_equal(game_sign_keys(rig->game).jump.name, "↓");
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_choose(rig, "Resume");
    send_key(SDL_SCANCODE_RETURN, true);
    RUN_UNTIL(rig, rig_flock(rig).velocity.x < 0);

    open_settings(rig);
    rig_tap(rig, SDL_SCANCODE_RIGHT);
    rig_tap(rig, SDL_SCANCODE_RIGHT);
    rig_tap(rig, SDL_SCANCODE_UP);
    assert_string_equal(rig_selection(rig), "Restore defaults");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    assert_memory_equal(&rig->game->settings.bindings, &default_bindings, sizeof default_bindings);
    rig_close(rig);
}

TEST(a_pad_rebinds_the_button_that_chooses_and_it_still_chooses) {
    Rig *rig = open_controls();
    SDL_Joystick *pad = plug_in(rig);
    press(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    press(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_string_equal(rig_selection(rig), "Left, Pad");
    press(rig, pad, SDL_CONTROLLER_BUTTON_A);
    press(rig, pad, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(game_key_cap(rig->game, BUTTON_LEFT).name, "A");
    assert_string_equal(game_key_cap(rig->game, BUTTON_JUMP).name, "←");

    press(rig, pad, SDL_CONTROLLER_BUTTON_A);
    set_button(rig, pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
    press(rig, pad, SDL_CONTROLLER_BUTTON_BACK);
    set_button(rig, pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, false);
    assert_string_equal(key_in_words(game_key_cap(rig->game, BUTTON_LEFT)).text, "LB+Back");
    press(rig, pad, SDL_CONTROLLER_BUTTON_B);
    assert_string_equal(rig_screen(rig), "pause");
    unplug(rig, pad);
    rig_close(rig);
}

TEST(a_key_is_named_as_printed_and_never_blank) {
    assert_string_equal(key_cap_in_layout(SDL_SCANCODE_A, 'q').name, "Q");
    assert_string_equal(key_cap_in_layout(SDL_SCANCODE_2, 0xE9).name, "é");
    assert_string_equal(key_cap_in_layout(SDL_SCANCODE_X, 0x447).name, "Ч");
    assert_string_equal(key_cap_in_layout(SDL_SCANCODE_X, 0x3C7).name, "X");
    for (int key = FIRST_KEY; key < KEY_LIMIT; key++) {
        assert_true(key_cap_in_layout((SDL_Scancode)key, SDLK_UNKNOWN).name[0]);
    }
}

TEST(a_sign_names_the_players_keys_and_keeps_other_braces) {
    SignKeys keys = usual_sign_keys;
    keys.kite = key_cap_of(SET_PAD, PAD_CHORD | PAD_B);
    char *text = sign_text_with_keys("{move}, {Jump}{kite} {{drop}} {hat} %s {peck", &keys);
    assert_string_equal(text, "[←] [→], [Space][LB+B] {[V]} {hat} %s {peck");
    SDL_free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_from_the_title_is_there_at_the_next_start),
        cmocka_unit_test(detail_is_low_without_a_gpu_until_high_is_chosen_by_key_or_click),
        cmocka_unit_test(a_damaged_file_is_set_aside_and_a_newer_one_left_and_the_player_is_told),
        cmocka_unit_test(the_mouse_alone_slides_switches_and_leaves),
        cmocka_unit_test(menus_work_when_their_keys_are_taken_and_the_defaults_can_be_restored),
        cmocka_unit_test(a_pad_rebinds_the_button_that_chooses_and_it_still_chooses),
        cmocka_unit_test(a_key_is_named_as_printed_and_never_blank),
        cmocka_unit_test(a_sign_names_the_players_keys_and_keeps_other_braces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
