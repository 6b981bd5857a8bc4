/* The slot and achievements screens, toasts, and what earns nothing. */
#include "desk.h"
#include "pads.h"

#define SAVE_SAMPLE PECKING_SOURCE_DIR "/tests/progress/samples/save-format-1.json"

static Rig *open_slots(const char *preferences) {
    Rig *rig = rig_open((PlayOptions){.preferences = preferences});
    rig_choose(rig, "Play");
    assert_string_equal(rig_screen(rig), "slots");
    return rig;
}

static const char *folder_with_save(const char *name) {
    const char *folder = desk_new_folder();
    char *sample = SDL_LoadFile(SAVE_SAMPLE, NULL);
    desk_write(desk_path(name).text, sample);
    SDL_free(sample);
    return folder;
}

static bool has_file(const char *name) {
    return file_size(desk_path(name).text) >= 0;
}

static void click_entry(Rig *rig, int entry) {
    rig_run(rig, 0.5);
    Vec2 at = box_centre(screens_top(&rig->game->screens)->menu.entries[entry].box);
    float pixels = canvas_pixels_per_unit(rig->game->painter.canvas);
    send_click((int)(at.x * pixels), (int)(at.y * pixels));
    game_frame(rig->game);
}

static void play_short_walk(Rig *rig) {
    screens_arrive(&rig->game->screens, (Place){&play_screen, NULL, rig->game->campaign.items});
}

static int32_t corn_and_hens(const Rig *rig) {
    const AchievementState *states = rig->game->achievements.states;
    return states[ACHIEVEMENT_CORN_FED].progress + states[ACHIEVEMENT_COUNT_YOUR_CHICKENS].progress;
}

TEST(a_new_game_begins_in_the_chosen_slot_with_its_opening) {
    Rig *rig = open_slots(desk_new_folder());
    rig_choose(rig, "Slot 2");
    rig_await(rig, "opening");
    assert_true(has_file("slot-2.json") && !has_file("slot-1.json"));
    rig_close(rig);
}

TEST(the_screen_opens_on_a_saved_slot_and_a_click_continues_it) {
    Rig *rig = open_slots(folder_with_save("slot-3.json"));
    assert_string_equal(rig_selection(rig), "Slot 3");
    click_entry(rig, 2);
    rig_await(rig, "level-select");
    assert_int_equal(progress_totals(&rig->game->progress, ALL_WORLDS).seconds_played, 4000);
    rig_close(rig);
}

TEST(erasing_asks_first_and_a_press_too_many_keeps_the_save) {
    Rig *rig = open_slots(folder_with_save("slot-2.json"));
    SDL_Joystick *pad = plug_in(rig);
    press(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press(rig, pad, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(rig_screen(rig), "erase");
    press(rig, pad, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(rig_selection(rig), "Erase slot 2");
    assert_true(has_file("slot-2.json"));
    unplug(rig, pad);
    click_entry(rig, SLOT_COUNT);
    click_entry(rig, 1);
    assert_string_equal(rig_selection(rig), "Slot 2");
    assert_int_equal(screens_top(&rig->game->screens)->menu.count, SLOT_COUNT);
    rig_close(rig);
    assert_false(has_file("slot-2.json"));
}

TEST(with_an_empty_and_a_newer_save_the_game_starts_and_tells_of_each_and_bars_the_newer) {
    const char *folder = desk_new_folder();
    desk_write(desk_path("slot-1.json").text, "");
    desk_write(desk_path("slot-2.json").text, "{\"format\": 2}");
    Rig *rig = open_slots(folder);
    const Toasts *toasts = &rig->game->toasts;
    assert_string_equal(toasts->items[0].heading, "Slot 1: the file was damaged");
    rig_choose(rig, "Slot 2");
    RUN_UNTIL(rig, toasts->count == 1);
    assert_string_equal(toasts->items[0].heading, "Slot 2: from a newer version");
    assert_string_equal(rig_screen(rig), "slots");
    assert_int_equal(screens_top(&rig->game->screens)->menu.count, SLOT_COUNT);
    rig_close(rig);
}

TEST(time_played_runs_in_a_level_and_not_on_the_title_or_in_a_pause) {
    Rig *rig = rig_open((PlayOptions){.preferences = folder_with_save("slot-1.json")});
    rig_run(rig, 1.2);
    play_short_walk(rig);
    rig_run(rig, 2.2);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_run(rig, 1.2);
    assert_int_equal(progress_totals(&rig->game->progress, ALL_WORLDS).seconds_played, 4002);
    rig_close(rig);
}

TEST(a_win_with_keys_earns_a_toast_and_is_there_in_the_next_sitting) {
    PlayOptions options = {.preferences = desk_new_folder()};
    Rig *rig = rig_open(options);
    play_short_walk(rig);
    rig_win_short_walk(rig);
    assert_string_equal(rig->game->toasts.items[0].heading, "Home to Roost");
    rig_close(rig);
    rig = rig_open(options);
    assert_true(rig->game->achievements.states[ACHIEVEMENT_HOME_TO_ROOST].earned);
    assert_int_equal(rig->game->achievements.states[ACHIEVEMENT_COUNT_YOUR_CHICKENS].progress, 4);
    rig_close(rig);
}

TEST(a_watched_replay_earns_nothing) {
    Rig *rig = rig_open((PlayOptions){.level = SHORT_WALK, .replay = SHORT_WALK_REPLAY});
    TICK_UNTIL(rig, rig_info(rig).status == STATUS_WON);
    assert_int_equal(corn_and_hens(rig), 0);
    rig_close(rig);
}

TEST(a_trial_in_the_editor_earns_nothing) {
    Rig *rig = desk_open();
    desk_key(rig, SDLK_F5, 0);
    rig_await(rig, "play");
    send_key(SDL_SCANCODE_RIGHT, true);
    game_frame(rig->game);
    TICK_UNTIL(rig, rig_info(rig).status == STATUS_WON);
    assert_int_equal(corn_and_hens(rig), 0);
    rig_close(rig);
}

TEST(the_titles_brawl_earns_nothing_and_a_played_one_does) {
    Rig *rig = rig_open((PlayOptions){0});
    TICK_UNTIL(rig, world_info(title_world(rig->game->screens.items[0])).status != STATUS_PLAYING);
    assert_int_equal(rig->game->local_store.file.count, 0);
    rig_close(rig);
    rig = rig_open((PlayOptions){.level = FOUR_CORNERS});
    rig_finish_round(rig);
    assert_true(rig->game->achievements.states[ACHIEVEMENT_HEN_PARTY].earned);
    rig_close(rig);
}

TEST(the_board_draws_every_icon_and_is_walked_with_the_arrows) {
    Rig *rig = rig_open((PlayOptions){0});
    rig_choose(rig, "Achievements");
    rig_tap(rig, SDL_SCANCODE_UP);
    rig_tap(rig, SDL_SCANCODE_LEFT);
    assert_string_equal(rig_selection(rig), "Hen Party");
    assert_true(canvas_ok(rig->game->painter.canvas));
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    assert_string_equal(rig_screen(rig), "title");
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_game_begins_in_the_chosen_slot_with_its_opening),
        cmocka_unit_test(the_screen_opens_on_a_saved_slot_and_a_click_continues_it),
        cmocka_unit_test(erasing_asks_first_and_a_press_too_many_keeps_the_save),
        cmocka_unit_test(
            with_an_empty_and_a_newer_save_the_game_starts_and_tells_of_each_and_bars_the_newer),
        cmocka_unit_test(time_played_runs_in_a_level_and_not_on_the_title_or_in_a_pause),
        cmocka_unit_test(a_win_with_keys_earns_a_toast_and_is_there_in_the_next_sitting),
        cmocka_unit_test(a_watched_replay_earns_nothing),
        cmocka_unit_test(a_trial_in_the_editor_earns_nothing),
        cmocka_unit_test(the_titles_brawl_earns_nothing_and_a_played_one_does),
        cmocka_unit_test(the_board_draws_every_icon_and_is_walked_with_the_arrows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
