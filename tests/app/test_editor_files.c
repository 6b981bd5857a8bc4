/* Saving, trial runs, leaving, and the player's own levels. */
#include "desk.h"
#include <stdlib.h>

static void assert_file_holds(const char *path, const char *expected) {
    char *text = desk_read(path);
    assert_non_null(text);
    assert_string_equal(text, expected);
    free(text);
}

static bool exists(const char *name) {
    char *text = desk_read(desk_path(name).text);
    bool found = text != NULL;
    free(text);
    return found;
}

static void close_window(Rig *rig) {
    assert_int_equal(SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT}), 1);
    game_frame(rig->game);
}

/* Frames are quicker, and cells too small to point at. */
static void shrink(Rig *rig) {
    rig_resize(rig, 96, 54);
}

TEST(a_new_file_is_made_by_saving_and_not_before) {
    Rig *rig = desk_open();
    desk_click(rig, 10, 10);
    assert_false(exists("level.json"));
    desk_press(rig, "save");
    assert_true(exists("level.json"));
    close_window(rig);
    assert_false(rig->game->running);
    rig_close(rig);
}

TEST(opening_and_saving_a_shipped_level_changes_no_byte) {
    desk_new_folder();
    char *shipped = desk_read(PECKING_SOURCE_DIR "/levels/extras/playground.json");
    desk_write(desk_path("copy.json").text, shipped);
    Rig *rig = desk_open_file(desk_path("copy.json").text);
    assert_int_equal(remove(desk_path("copy.json").text), 0);
    desk_key(rig, SDLK_s, KMOD_LCTRL);
    assert_file_holds(desk_path("copy.json").text, shipped);
    free(shipped);
    rig_close(rig);
}

TEST(a_map_is_saved_beside_itself_and_never_over_another_file) {
    static const char map[] =
        "{\"type\":\"map\",\"tiledversion\":\"1.10\",\"orientation\":\"orthogonal\",\"width\":2,"
        "\"height\":2,\"tilewidth\":16,\"tileheight\":16,\"tilesets\":[{\"firstgid\":1,\"name\":"
        "\"t\"}],\"layers\":[{\"type\":\"tilelayer\",\"name\":\"a\",\"width\":2,\"height\":2,"
        "\"data\":[0,0,1,1]}]}";
    desk_new_folder();
    desk_write(desk_path("yard.json").text, map);
    desk_write(desk_path("yard.level.json").text, "older");
    Rig *rig = desk_open_file(desk_path("yard.json").text);
    assert_int_equal(document_tile(desk_document(rig), 1, 1), TILE_SOLID);
    desk_key(rig, SDLK_s, KMOD_LCTRL);
    assert_file_holds(desk_path("yard.json").text, map);
    assert_file_holds(desk_path("yard.level.json").text, "older");
    assert_true(exists("yard.level-2.json"));

    desk_write(desk_path("yard.level-2.json").text, map);
    desk_key(rig, SDLK_s, KMOD_LCTRL);
    desk_key(rig, SDLK_s, KMOD_LCTRL);
    assert_file_holds(desk_path("yard.level-2.json").text, map);
    rig_close(rig);
}

TEST(a_file_that_is_not_json_is_refused_and_kept) {
    desk_new_folder();
    DeskPath path = desk_path("cut.json");
    desk_write(path.text, "{\"tiles\": [");
    assert_null(rig_try_open((PlayOptions){.level = path.text, .edit = true}));
    assert_file_holds(path.text, "{\"tiles\": [");
}

TEST(another_programs_save_is_replaced_only_on_a_second_asking) {
    Rig *rig = desk_open();
    desk_click(rig, 10, 10);
    desk_write(desk_path("level.json").text, "theirs");
    desk_key(rig, SDLK_s, KMOD_LCTRL);
    assert_file_holds(desk_path("level.json").text, "theirs");
    desk_key(rig, SDLK_s, KMOD_LCTRL);
    assert_false(document_is_dirty(desk_document(rig)));
    rig_close(rig);
}

TEST(leaving_with_unsaved_work_asks_first) {
    Rig *rig = desk_open();
    desk_click(rig, 10, 10);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    assert_string_equal(rig_screen(rig), "unsaved");
    rig_choose(rig, "Keep editing");
    assert_string_equal(rig_screen(rig), "editor");
    close_window(rig);
    close_window(rig);
    assert_true(rig->game->running);
    rig_choose(rig, "Discard");
    assert_false(rig->game->running);
    assert_false(exists("level.json"));
    rig_close(rig);
}

TEST(closing_the_window_in_mid_word_keeps_the_word) {
    Rig *rig = desk_open();
    desk_press(rig, "name");
    desk_text(rig, "Yard");
    close_window(rig);
    assert_string_equal(rig_screen(rig), "unsaved");
    assert_string_equal(desk_value(rig, THE_LEVEL, "name").text, "Yard");
    rig_close(rig);
}

TEST(a_save_that_fails_on_the_way_out_stays_in_the_editor) {
    desk_new_folder();
    Rig *rig = desk_open_file(desk_path("no-such-folder/level.json").text);
    desk_click(rig, 10, 10);
    close_window(rig);
    rig_choose(rig, "Save");
    assert_true(rig->game->running);
    assert_string_equal(rig_screen(rig), "editor");
    assert_non_null(SDL_strstr(desk_editor(rig)->notice.text, "No such file or directory"));
    rig_close(rig);
}

TEST(a_trial_starts_at_the_cursor_with_the_chosen_flock_and_comes_back_to_the_same_work) {
    Rig *rig = desk_open();
    desk_click(rig, 10, 10);
    desk_fill_in(rig, "flock", "25");
    desk_press(rig, "play-here");
    desk_hover(rig, 20, 16);
    desk_button(rig, SDL_BUTTON_LEFT, true);
    shrink(rig);
    rig_await(rig, "play");
    assert_int_equal(cell_of(rig_flock(rig).feet.x), 20);
    assert_int_equal(rig_flock(rig).follower_count, 24);
    assert_int_equal(world_tile(rig_world(rig), 10, 10), TILE_SOLID);

    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_await(rig, "editor");
    assert_int_equal(desk_editor(rig)->tool, TOOL_BRUSH);
    assert_int_equal(document_entity(desk_document(rig), 0)->x, 3);
    assert_true(document_can_undo(desk_document(rig)));
    rig_close(rig);
}

TEST(closing_the_window_during_a_trial_asks_too) {
    Rig *rig = desk_open();
    desk_click(rig, 10, 10);
    desk_key(rig, SDLK_F5, 0);
    shrink(rig);
    rig_await(rig, "play");
    close_window(rig);
    rig_await(rig, "unsaved");
    rig_choose(rig, "Save");
    assert_false(rig->game->running);
    assert_true(exists("level.json"));
    rig_close(rig);
}

TEST(a_level_made_from_the_title_is_listed_there_and_played) {
    desk_new_folder();
    Rig *rig = rig_open((PlayOptions){0});
    rig_choose(rig, "My levels");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    rig_await(rig, "editor");
    desk_key(rig, SDLK_s, KMOD_LCTRL);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_await(rig, "my-levels");
    assert_true(exists("pecking-order/levels/my-level.json"));

    rig_tap(rig, SDL_SCANCODE_DOWN);
    rig_tap(rig, SDL_SCANCODE_RETURN);
    rig_await(rig, "play");
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_choose(rig, "My levels");
    rig_await(rig, "my-levels");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    rig_await(rig, "editor");
    assert_string_equal(editor_file_name(desk_editor(rig)), "my-level-2.json");
    rig_close(rig);
}

TEST(keys_reach_each_of_many_own_levels_in_order_and_a_broken_one_stops_nothing) {
    enum { LEVELS = 8 };
    desk_new_folder();
    SDL_free(SDL_GetPrefPath("pecking-order", "levels"));
    for (int i = 0; i < LEVELS; i++) {
        char name[64];
        SDL_snprintf(name, sizeof name, "pecking-order/levels/%d.json", i);
        desk_write(desk_path(name).text, "{");
    }
    Rig *rig = rig_open((PlayOptions){0});
    rig_choose(rig, "My levels");
    const Menu *menu = &screens_top(&rig->game->screens)->menu;
    for (int i = 0; i < LEVELS; i++) {
        rig_tap(rig, SDL_SCANCODE_DOWN);
        assert_int_equal(menu->selected, 1 + 2 * i);
    }
    for (int i = LEVELS - 2; i >= 0; i--) {
        rig_tap(rig, SDL_SCANCODE_UP);
        assert_int_equal(menu->selected, 1 + 2 * i);
    }
    rig_tap(rig, SDL_SCANCODE_RETURN);
    rig_tap(rig, SDL_SCANCODE_RIGHT);
    assert_string_equal(rig_selection(rig), "Edit");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    assert_true(rig->game->running && !screens_are_leaving(&rig->game->screens));
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_file_is_made_by_saving_and_not_before),
        cmocka_unit_test(opening_and_saving_a_shipped_level_changes_no_byte),
        cmocka_unit_test(a_map_is_saved_beside_itself_and_never_over_another_file),
        cmocka_unit_test(a_file_that_is_not_json_is_refused_and_kept),
        cmocka_unit_test(another_programs_save_is_replaced_only_on_a_second_asking),
        cmocka_unit_test(leaving_with_unsaved_work_asks_first),
        cmocka_unit_test(closing_the_window_in_mid_word_keeps_the_word),
        cmocka_unit_test(a_save_that_fails_on_the_way_out_stays_in_the_editor),
        cmocka_unit_test(
            a_trial_starts_at_the_cursor_with_the_chosen_flock_and_comes_back_to_the_same_work),
        cmocka_unit_test(closing_the_window_during_a_trial_asks_too),
        cmocka_unit_test(a_level_made_from_the_title_is_listed_there_and_played),
        cmocka_unit_test(
            keys_reach_each_of_many_own_levels_in_order_and_a_broken_one_stops_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
