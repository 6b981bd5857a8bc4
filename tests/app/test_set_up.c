/* The title's brawl, and the screen that sets one up. */
#include "desk.h"
#include "pads.h"

static Rig *open_set_up(void) {
    Rig *rig = rig_open((PlayOptions){0});
    rig_choose(rig, "Brawl");
    assert_string_equal(rig_screen(rig), "set-up");
    return rig;
}

static const Party *party_of(const Rig *rig) {
    return &rig->game->lobby.party;
}

static void assert_choice(const Rig *rig, Choice choice, const char *text) {
    assert_string_equal(lobby_choice_text(&rig->game->lobby, choice).text, text);
}

static void turn(Rig *rig, const char *dial, SDL_Scancode way) {
    for (int moves = 0; SDL_strcmp(rig_selection(rig), dial) != 0; moves++) {
        assert_true(moves < 2 * CHOICE_COUNT);
        rig_tap(rig, SDL_SCANCODE_UP);
    }
    rig_tap(rig, way);
}

/* At this share of the way across the entry. */
static void click_entry(Rig *rig, int entry, float across) {
    Box box = screens_top(&rig->game->screens)->menu.entries[entry].box;
    float pixels = canvas_pixels_per_unit(rig->game->painter.canvas);
    send_click((int)((box.x + box.w * across) * pixels), (int)(box_centre(box).y * pixels));
    send_mouse_button(false);
    game_frame(rig->game);
}

static const Level *shown_on_title(const Rig *rig) {
    return world_level(title_world(rig->game->screens.items[0]));
}

TEST(the_title_shows_a_round_with_no_player_in_each_arena_and_then_the_farm) {
    Rig *rig = rig_open((PlayOptions){0});
    assert_string_equal(shown_on_title(rig)->name, "The Pen");
    assert_int_equal(brawl_setup_of(shown_on_title(rig)).player_count, 0);
    TICK_UNTIL(rig, SDL_strcmp(shown_on_title(rig)->name, "Four Corners") == 0);
    TICK_UNTIL(rig, shown_on_title(rig)->mode == MODE_RESCUE);
    TICK_UNTIL(rig, shown_on_title(rig)->mode == MODE_BRAWL);
    assert_string_equal(shown_on_title(rig)->name, "The Pen");
    rig_close(rig);
}

TEST(an_arena_that_cannot_be_played_is_left_out_and_with_none_the_title_shows_the_farm) {
    const char *folder = desk_new_folder();
    desk_write(desk_path("broken.json").text, "{\"tiles\": [");
    desk_write(
        desk_path("rescue.json").text,
        "{\"tiles\": [\"\", \"#\"], \"entities\": [{\"type\": \"leader\", \"x\": 0, \"y\": 0}]}");
    Rig *rig = rig_open((PlayOptions){.arenas = folder});
    assert_int_equal(shown_on_title(rig)->mode, MODE_RESCUE);
    rig_tap(rig, SDL_SCANCODE_RIGHT);
    assert_string_equal(rig_selection(rig), "Stampede");
    assert_int_equal(rig_close(rig), EXIT_DONE);
}

TEST(the_round_is_the_one_that_was_chosen_and_the_choices_are_remembered) {
    Rig *rig = open_set_up();
    turn(rig, "Rivals", SDL_SCANCODE_RIGHT);
    turn(rig, "Weather", SDL_SCANCODE_LEFT);
    turn(rig, "Weather", SDL_SCANCODE_LEFT);
    turn(rig, "Round", SDL_SCANCODE_RIGHT);
    turn(rig, "Teams", SDL_SCANCODE_RETURN);
    turn(rig, "Arena", SDL_SCANCODE_RIGHT);
    rig_tap(rig, SDL_SCANCODE_X);
    turn(rig, "Start", SDL_SCANCODE_RETURN);
    rig_await(rig, "play");

    BrawlSetup played = brawl_setup_of(world_level(rig_world(rig)));
    assert_string_equal(world_level(rig_world(rig))->name, "Four Corners");
    assert_int_equal(rig_info(rig).hens, 20);
    assert_int_equal(played.round_ticks, 30 * TICKS_PER_SECOND);
    assert_true(played.weather == WEATHER_STORM && !played.weather_changes);
    assert_int_equal(played.difficulty, DIFFICULTY_HARD);
    assert_int_equal(played.player_count, 1);
    assert_int_equal(played.player_teams[0], 1);

    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_choose(rig, "Set-up");
    rig_await(rig, "set-up");
    assert_choice(rig, CHOICE_ARENA, "Four Corners");
    assert_choice(rig, CHOICE_WEATHER, "Storm");
    assert_int_equal(party_of(rig)->players[0].team, 1);
    rig_close(rig);
}

TEST(teams_run_from_5_to_500_and_the_weather_ends_in_changing) {
    Lobby lobby = {0};
    assert_true(lobby_open(&lobby, TEST_ARENAS, NULL));
    lobby_step(&lobby, CHOICE_TEAM_SIZE, -1);
    assert_int_equal(lobby_setup(&lobby).team_size, 500);
    lobby_step(&lobby, CHOICE_TEAM_SIZE, 1);
    assert_int_equal(lobby_setup(&lobby).team_size, 5);
    lobby_step(&lobby, CHOICE_WEATHER, -1);
    assert_true(lobby_setup(&lobby).weather_changes);
    lobby_close(&lobby);
}

TEST(the_mouse_alone_turns_dials_both_ways_seats_a_player_and_starts) {
    Rig *rig = open_set_up();
    rig_resize(rig, 320, 180);
    rig_run(rig, 0.4);
    click_entry(rig, CHOICE_DIFFICULTY, 0.4F);
    assert_choice(rig, CHOICE_DIFFICULTY, "Easy");
    click_entry(rig, CHOICE_DIFFICULTY, 0.9F);
    assert_choice(rig, CHOICE_DIFFICULTY, "Normal");
    click_entry(rig, CHOICE_COUNT + 2, 0.5F);
    click_entry(rig, CHOICE_COUNT + 2, 0.5F);
    click_entry(rig, CHOICE_COUNT, 0.5F);
    rig_await(rig, "play");
    assert_int_equal(brawl_info(rig_world(rig)).player_count, 2);
    assert_int_equal(player_info(rig_world(rig), 1).team, 1);
    rig_close(rig);
}

TEST(a_lone_player_changes_team_on_whatever_she_opened_the_screen_with) {
    Rig *rig = rig_open((PlayOptions){0});
    SDL_Joystick *pad = plug_in(rig);
    press(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    press(rig, pad, SDL_CONTROLLER_BUTTON_A);
    press(rig, pad, SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(party_of(rig)->count, 1);
    assert_int_equal(party_of(rig)->players[0].team, 1);

    press(rig, pad, SDL_CONTROLLER_BUTTON_START);
    rig_await_round(rig);
    send_key(SDL_SCANCODE_A, true);
    send_key(SDL_SCANCODE_C, true);
    set_button(rig, pad, SDL_CONTROLLER_BUTTON_A, true);
    assert_int_equal(rig->game->controller.seats[0].last.buttons,
                     BUTTON_LEFT | BUTTON_PECK | BUTTON_JUMP);
    unplug(rig, pad);
    rig_close(rig);
}

TEST(a_player_whose_pad_is_unplugged_leaves_and_with_nobody_left_the_round_is_watched) {
    Rig *rig = open_set_up();
    SDL_Joystick *pad = plug_in(rig);
    press(rig, pad, SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(party_of(rig)->count, 2);
    unplug(rig, pad);
    assert_int_equal(party_of(rig)->count, 1);
    rig_tap(rig, SDL_SCANCODE_X);
    rig_tap(rig, SDL_SCANCODE_X);
    rig_tap(rig, SDL_SCANCODE_RETURN);
    rig_await_round(rig);
    assert_int_equal(brawl_info(rig_world(rig)).player_count, 0);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    assert_string_equal(rig_screen(rig), "pause");
    rig_close(rig);
}

TEST(again_is_a_round_with_a_new_seed_and_title_leads_home) {
    Rig *rig = open_set_up();
    rig_tap(rig, SDL_SCANCODE_RETURN);
    rig_finish_round(rig);
    uint32_t seed = world_seed(rig_world(rig));
    rig_choose(rig, "Again");
    rig_await(rig, "play");
    assert_int_not_equal(world_seed(rig_world(rig)), seed);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_choose(rig, "Title");
    rig_await(rig, "title");
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_shows_a_round_with_no_player_in_each_arena_and_then_the_farm),
        cmocka_unit_test(
            an_arena_that_cannot_be_played_is_left_out_and_with_none_the_title_shows_the_farm),
        cmocka_unit_test(the_round_is_the_one_that_was_chosen_and_the_choices_are_remembered),
        cmocka_unit_test(teams_run_from_5_to_500_and_the_weather_ends_in_changing),
        cmocka_unit_test(the_mouse_alone_turns_dials_both_ways_seats_a_player_and_starts),
        cmocka_unit_test(a_lone_player_changes_team_on_whatever_she_opened_the_screen_with),
        cmocka_unit_test(
            a_player_whose_pad_is_unplugged_leaves_and_with_nobody_left_the_round_is_watched),
        cmocka_unit_test(again_is_a_round_with_a_new_seed_and_title_leads_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
