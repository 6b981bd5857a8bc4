/* A brawl in play: its countdown, its players' devices, its recording and its end. */
#include "app/files/load.h"
#include "desk.h"
#include "pads.h"

/* In the folder that ctest runs the test in. */
#define RECORDING "brawl.replay.json"

static Input given_to(const Rig *rig, int32_t player) {
    return rig->game->controller.seats[player].last;
}

static Point feet_of(const Rig *rig, int32_t player) {
    return member_info(rig_world(rig), player_info(rig_world(rig), player).hen).feet;
}

TEST(the_world_waits_for_the_countdown_and_only_a_held_direction_outlasts_it) {
    Rig *rig = rig_open((PlayOptions){.level = THE_PEN});
    send_key(SDL_SCANCODE_RIGHT, true);
    send_key(SDL_SCANCODE_C, true);
    RUN_UNTIL(rig, rig_info(rig).tick > 0);
    assert_in_range(rig->now, MILLISECONDS(3000), MILLISECONDS(3200));
    assert_int_equal(given_to(rig, 0).buttons, BUTTON_RIGHT);
    rig_close(rig);
}

TEST(rewind_does_nothing_and_a_held_retry_starts_the_round_again_with_a_countdown) {
    Rig *rig = rig_open((PlayOptions){.level = THE_PEN});
    rig_await_round(rig);
    Point start = feet_of(rig, 0);
    send_key(SDL_SCANCODE_LEFT, true);
    send_key(SDL_SCANCODE_F, true);
    rig_run(rig, 0.5);
    assert_true(feet_of(rig, 0).x < start.x - TILE);

    send_key(SDL_SCANCODE_R, true);
    rig_run(rig, 1);
    assert_int_equal(brawl_info(rig_world(rig)).ticks_left, 3 * TICKS_PER_SECOND);
    assert_int_equal(feet_of(rig, 0).x, start.x);
    rig_close(rig);
}

TEST(the_mouse_aims_from_the_hen_of_the_player_on_wasd_and_a_stick_for_its_own_player) {
    Rig *rig = rig_open((PlayOptions){.level = FOUR_CORNERS});
    SDL_Joystick *pad = plug_in(rig);
    rig_await_round(rig);
    rig->game->frame_rate = 2 * TICKS_PER_SECOND;
    rig_run(rig, 0.05);
    /* The middle of the picture is left of the second player, and right of the first. */
    send_pointer(47, 30);
    send_pointer(48, 30);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, -30000);
    RUN_UNTIL(rig, input_has_look(given_to(rig, 1)));
    assert_true(given_to(rig, 1).look_x < -LOOK_MAX / 2);
    assert_int_equal(given_to(rig, 2).look_y, -LOOK_MAX);
    assert_false(input_has_look(given_to(rig, 0)) || input_has_look(given_to(rig, 3)));
    unplug(rig, pad);
    rig_close(rig);
}

TEST(a_players_pad_pauses_when_unplugged_and_any_spare_pad_takes_its_place) {
    Rig *rig = rig_open((PlayOptions){.level = FOUR_CORNERS});
    SDL_Joystick *third = plug_in(rig);
    SDL_Joystick *fourth = plug_in(rig);
    unplug(rig, plug_in(rig));
    rig_await_round(rig);
    SDL_Joystick *spare = plug_in(rig);

    unplug(rig, fourth);
    assert_string_equal(rig_screen(rig), "pause");
    assert_int_equal(hive_controller_missing_pad(&rig->game->controller), 3);
    press(rig, spare, SDL_CONTROLLER_BUTTON_A);
    unplug(rig, third);
    third = plug_in(rig);
    press(rig, third, SDL_CONTROLLER_BUTTON_START);

    set_button(rig, third, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    set_button(rig, spare, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    assert_int_equal(given_to(rig, 2).buttons, BUTTON_LEFT);
    assert_int_equal(given_to(rig, 3).buttons, BUTTON_RIGHT);
    unplug(rig, third);
    unplug(rig, spare);
    rig_close(rig);
}

/* Through the set-up screen, which still records the arena from the command line. */
static uint64_t record_four_players(void) {
    remove(RECORDING);
    Rig *rig = rig_open((PlayOptions){.level = THE_PEN, .record = RECORDING});
    SDL_Joystick *pads[] = {plug_in(rig), plug_in(rig)};
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_choose(rig, "Set-up");
    rig_await(rig, "set-up");
    rig_tap(rig, SDL_SCANCODE_E);
    rig_tap(rig, SDL_SCANCODE_E);
    press(rig, pads[0], SDL_CONTROLLER_BUTTON_X);
    press(rig, pads[1], SDL_CONTROLLER_BUTTON_X);
    press(rig, pads[1], SDL_CONTROLLER_BUTTON_X);
    rig_tap(rig, SDL_SCANCODE_RETURN);
    rig_await_round(rig);

    static const Button held[MAX_PLAYERS] = {BUTTON_RIGHT, BUTTON_LEFT, BUTTON_JUMP, BUTTON_DOWN};
    send_key(SDL_SCANCODE_RIGHT, true);
    send_key(SDL_SCANCODE_A, true);
    set_button(rig, pads[0], SDL_CONTROLLER_BUTTON_A, true);
    set_button(rig, pads[1], SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        assert_int_equal(player_info(rig_world(rig), player).team, player % TEAM_COUNT);
        assert_int_equal(given_to(rig, player).buttons, held[player]);
    }
    rig_finish_round(rig);
    uint64_t hash = world_hash(rig_world(rig));
    unplug(rig, pads[0]);
    unplug(rig, pads[1]);
    assert_int_equal(rig_close(rig), EXIT_DONE);
    return hash;
}

TEST(four_players_on_opposite_teams_are_recorded_and_play_back_to_the_same_hash) {
    uint64_t hash = record_four_players();
    Replay *replay = load_replay(RECORDING);
    assert_int_equal(replay_player_count(replay), MAX_PLAYERS);
    replay_destroy(replay);
    assert_int_equal(plain_hash(THE_PEN, RECORDING), hash);

    Rig *rig = rig_open((PlayOptions){.level = THE_PEN, .replay = RECORDING});
    send_key(SDL_SCANCODE_LEFT, true);
    game_frame(rig->game);
    TICK_UNTIL(rig, brawl_info(rig_world(rig)).over);
    assert_int_equal(world_hash(rig_world(rig)), hash);
    rig_close(rig);
    assert_null(rig_try_open((PlayOptions){.level = THORNS, .replay = RECORDING}));
}

TEST(a_jump_hammered_through_the_bell_neither_skips_the_ceremony_nor_starts_a_round) {
    Rig *rig = rig_open((PlayOptions){.level = THE_PEN});
    TICK_UNTIL(rig, brawl_info(rig_world(rig)).over);
    for (int64_t end = rig->now + MILLISECONDS(1800); rig->now < end;) {
        rig_tap(rig, SDL_SCANCODE_SPACE);
    }
    rig_run(rig, 0.6);
    assert_string_equal(rig_screen(rig), "ceremony");
    assert_int_equal(screens_top(&rig->game->screens)->menu.count, 0);
    rig_tap(rig, SDL_SCANCODE_SPACE);
    rig_run(rig, 0.5);
    assert_string_equal(rig_selection(rig), "Again");
    rig_close(rig);
}

static void copy_over(const char *from, const char *to) {
    char *text = desk_read(from);
    desk_write(to, text);
    free(text);
}

TEST(a_saved_arena_starts_anew_even_as_another_mode) {
    desk_new_folder();
    DeskPath level = desk_path("arena.json");
    copy_over(THE_PEN, level.text);
    Rig *rig = rig_open((PlayOptions){.level = level.text});
    rig_await_round(rig);
    copy_over(FOUR_CORNERS, level.text);
    rig_run(rig, 0.5);
    assert_int_equal(rig_info(rig).tick, 0);
    assert_int_equal(brawl_info(rig_world(rig)).player_count, MAX_PLAYERS);

    copy_over(THORNS, level.text);
    send_key(SDL_SCANCODE_D, true);
    rig_run(rig, 0.5);
    assert_int_equal(world_level(rig_world(rig))->mode, MODE_RESCUE);
    assert_int_equal(given_to(rig, 0).buttons, BUTTON_RIGHT);
    copy_over(THE_PEN, level.text);
    rig_run(rig, 0.5);
    assert_int_equal(brawl_info(rig_world(rig)).player_count, 1);
    rig_close(rig);
}

TEST(the_editors_trial_of_a_brawl_ends_in_a_ceremony_that_leads_back) {
    desk_new_folder();
    DeskPath level = desk_path("arena.json");
    copy_over(THE_PEN, level.text);
    Rig *rig = desk_open_file(level.text);
    desk_key(rig, SDLK_F5, 0);
    rig_await(rig, "play");
    rig_resize(rig, 96, 54);
    rig_finish_round(rig);
    rig_choose(rig, "Editor");
    rig_await(rig, "editor");
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_world_waits_for_the_countdown_and_only_a_held_direction_outlasts_it),
        cmocka_unit_test(
            rewind_does_nothing_and_a_held_retry_starts_the_round_again_with_a_countdown),
        cmocka_unit_test(
            the_mouse_aims_from_the_hen_of_the_player_on_wasd_and_a_stick_for_its_own_player),
        cmocka_unit_test(a_players_pad_pauses_when_unplugged_and_any_spare_pad_takes_its_place),
        cmocka_unit_test(
            four_players_on_opposite_teams_are_recorded_and_play_back_to_the_same_hash),
        cmocka_unit_test(
            a_jump_hammered_through_the_bell_neither_skips_the_ceremony_nor_starts_a_round),
        cmocka_unit_test(a_saved_arena_starts_anew_even_as_another_mode),
        cmocka_unit_test(the_editors_trial_of_a_brawl_ends_in_a_ceremony_that_leads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
