/* The game under one of SDL's virtual controllers. */
#include "pads.h"
#include "pecking/sim/surroundings.h"

/* Returns the Input that follows. */
static Input lean(Rig *rig, SDL_Joystick *pad, SDL_GameControllerAxis axis, Sint16 value) {
    assert_int_equal(SDL_JoystickSetVirtualAxis(pad, axis, value), 0);
    game_frame(rig->game);
    return rig->game->controller.seats[0].last;
}

TEST(a_pad_alone_plays_from_the_title_to_a_won_level_and_the_next) {
    Rig *rig = rig_open((PlayOptions){0});
    SDL_Joystick *pad = plug_in(rig);
    assert_string_equal(rig_screen(rig), "title");
    press(rig, pad, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(rig_screen(rig), "slots");
    press(rig, pad, SDL_CONTROLLER_BUTTON_A);
    rig_await(rig, "opening");
    press(rig, pad, SDL_CONTROLLER_BUTTON_A);
    rig_await(rig, "level-select");
    press(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_string_equal(rig_selection(rig), "Crème de la Thorn");
    lean(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, -30000);
    lean(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    assert_string_equal(rig_selection(rig), "Short Walk");
    press(rig, pad, SDL_CONTROLLER_BUTTON_A);
    rig_await(rig, "play");

    lean(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, 30000);
    RUN_UNTIL(rig, rig_flock(rig).feet.x > 15 * TILE);
    set_button(rig, pad, SDL_CONTROLLER_BUTTON_A, true);
    rig_await(rig, "results");
    assert_int_equal(rig_info(rig).status, STATUS_WON);
    assert_int_equal(rig_flock(rig).follower_count, 3);

    set_button(rig, pad, SDL_CONTROLLER_BUTTON_A, false);
    press(rig, pad, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(rig_selection(rig), "Next level");
    press(rig, pad, SDL_CONTROLLER_BUTTON_A);
    rig_await(rig, "play");
    assert_string_equal(world_level(rig_world(rig))->name, "Crème de la Thorn");
    unplug(rig, pad);
    assert_int_equal(rig_close(rig), EXIT_DONE);
}

TEST(a_pad_unplugged_while_holding_right_lets_go_and_pauses_three_times_over) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    for (int round = 0; round < 3; round++) {
        SDL_Joystick *pad = plug_in(rig);
        if (round > 0) {
            press(rig, pad, SDL_CONTROLLER_BUTTON_START);
            rig_run(rig, 0.5);
        }
        assert_string_equal(rig_screen(rig), "play");
        assert_int_equal(rig_flock(rig).velocity.x, 0);

        int32_t from = rig_flock(rig).feet.x;
        set_button(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
        lean(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, 30000);
        RUN_UNTIL(rig, rig_flock(rig).feet.x > from + TILE);
        unplug(rig, pad);

        assert_string_equal(rig_screen(rig), "pause");
        assert_int_equal(devices_held(&rig->game->controller.devices, GRIP_ALL), 0);
    }
    rig_close(rig);
}

TEST(a_stick_has_a_dead_zone_and_does_not_flicker_at_its_edge) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    SDL_Joystick *pad = plug_in(rig);
    assert_int_equal(lean(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, 9000).buttons, 0);
    assert_int_equal(lean(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, 12000).buttons, BUTTON_RIGHT);
    assert_int_equal(lean(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, 9000).buttons, BUTTON_RIGHT);
    assert_int_equal(lean(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, -32768).buttons, BUTTON_LEFT);
    assert_int_equal(lean(rig, pad, SDL_CONTROLLER_AXIS_LEFTY, 15000).buttons, BUTTON_LEFT);
    assert_int_equal(lean(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, -5000).buttons, 0);

    assert_int_equal(lean(rig, pad, SDL_CONTROLLER_AXIS_RIGHTX, 9000).look_x, 0);
    assert_int_equal(lean(rig, pad, SDL_CONTROLLER_AXIS_RIGHTX, 32767).look_x, 127);
    Input diagonal = lean(rig, pad, SDL_CONTROLLER_AXIS_RIGHTY, -32768);
    assert_true(diagonal.look_x == 87 && diagonal.look_y == -87);
    unplug(rig, pad);
    rig_close(rig);
}

TEST(prompts_name_the_buttons_of_the_device_last_used) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    SDL_Joystick *pad = plug_in(rig);
    assert_string_equal(game_key_cap(rig->game, BUTTON_TOWER).name, "X");
    rig_tap(rig, SDL_SCANCODE_W);
    rig_tap(rig, SDL_SCANCODE_SPACE);
    lean(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, 5000);
    assert_string_equal(game_key_cap(rig->game, BUTTON_TOWER).name, "E");

    press(rig, pad, SDL_CONTROLLER_BUTTON_Y);
    assert_string_equal(game_key_cap(rig->game, BUTTON_RETRY).name, "Back");
    rig_tap(rig, SDL_SCANCODE_SPACE);
    assert_string_equal(game_key_cap(rig->game, BUTTON_RETRY).name, "R");
    unplug(rig, pad);
    rig_close(rig);
}

static unsigned buttons(const Rig *rig) {
    return rig->game->controller.seats[0].last.buttons;
}

static const struct {
    SDL_GameControllerButton face;
    unsigned plain, chord;
} faces[] = {{SDL_CONTROLLER_BUTTON_X, BUTTON_TOWER, BUTTON_BRIDGE},
             {SDL_CONTROLLER_BUTTON_Y, BUTTON_SWITCH, BUTTON_BALL},
             {SDL_CONTROLLER_BUTTON_B, BUTTON_DROP, BUTTON_KITE},
             {SDL_CONTROLLER_BUTTON_A, BUTTON_JUMP, BUTTON_GIANT}};

TEST(a_face_button_means_what_it_meant_when_it_went_down_whatever_either_shoulder_does_next) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    SDL_Joystick *pad = plug_in(rig);
    for (size_t i = 0; i < 2 * SDL_arraysize(faces); i++) {
        SDL_GameControllerButton shoulder =
            i % 2 ? SDL_CONTROLLER_BUTTON_LEFTSHOULDER : SDL_CONTROLLER_BUTTON_RIGHTSHOULDER;
        set_button(rig, pad, faces[i / 2].face, true);
        set_button(rig, pad, shoulder, true);
        assert_int_equal(buttons(rig), faces[i / 2].plain);
        set_button(rig, pad, faces[i / 2].face, false);
        assert_int_equal(buttons(rig), 0);

        set_button(rig, pad, faces[i / 2].face, true);
        assert_int_equal(buttons(rig), faces[i / 2].chord);
        set_button(rig, pad, shoulder, false);
        assert_int_equal(buttons(rig), faces[i / 2].chord);
        set_button(rig, pad, faces[i / 2].face, false);
        assert_int_equal(buttons(rig), 0);
    }
    unplug(rig, pad);
    rig_close(rig);
}

TEST(a_shoulder_and_a_face_button_pressed_in_one_frame_make_the_form_and_no_jump) {
    Rig *rig = rig_open((PlayOptions){.level = FIVE_FORMS});
    SDL_Joystick *pad = plug_in(rig);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
    set_button(rig, pad, SDL_CONTROLLER_BUTTON_A, true);
    assert_int_equal(buttons(rig), BUTTON_GIANT);
    assert_int_equal(rig_flock(rig).form, FORM_GIANT);
    assert_true(game_key_cap(rig->game, BUTTON_GIANT).with_shoulder);
    assert_false(game_key_cap(rig->game, BUTTON_JUMP).with_shoulder);
    unplug(rig, pad);
    rig_close(rig);
}

/* A virtual trigger is at rest at the low end of its axis. */
static void pull(Rig *rig, SDL_Joystick *pad, SDL_GameControllerAxis trigger, int percent) {
    lean(rig, pad, trigger, (Sint16)(INT16_MIN + UINT16_MAX * percent / 100));
}

TEST(the_right_trigger_charges_a_peck_and_the_left_one_rewinds) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    SDL_Joystick *pad = plug_in(rig);
    pull(rig, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 22);
    assert_int_equal(buttons(rig), 0);
    pull(rig, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 80);
    pull(rig, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 22);
    assert_true(world_aim(rig_world(rig)).charge > 0);
    pull(rig, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    assert_true(world_aim(rig_world(rig)).lunging);

    pull(rig, pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 100);
    RUN_UNTIL(rig, rig_info(rig).tick == 0);
    unplug(rig, pad);
    rig_close(rig);
}

TEST(a_pad_unplugged_with_a_trigger_down_leaves_nothing_held) {
    for (int rewinding = 0; rewinding < 2; rewinding++) {
        Rig *rig = rig_open((PlayOptions){.level = THORNS});
        SDL_Joystick *pad = plug_in(rig);
        pull(rig, pad,
             rewinding ? SDL_CONTROLLER_AXIS_TRIGGERLEFT : SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 100);
        int32_t tick = rig_info(rig).tick;
        unplug(rig, pad);
        assert_int_equal(rig_info(rig).tick, tick);
        rig_choose(rig, "Resume");
        assert_true(rig_info(rig).tick > tick);
        rig_tap(rig, SDL_SCANCODE_C);
        assert_int_equal(world_aim(rig_world(rig)).charge, 0);
        rig_close(rig);
    }
}

TEST(a_trigger_let_out_slowly_after_the_focus_was_lost_is_no_new_peck) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    SDL_Joystick *pad = plug_in(rig);
    press(rig, pad, SDL_CONTROLLER_BUTTON_START);
    pull(rig, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 100);
    send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    game_frame(rig->game);
    press(rig, pad, SDL_CONTROLLER_BUTTON_START);
    for (int percent = 90; percent >= 0; percent -= 30) {
        pull(rig, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, percent);
        assert_int_equal(buttons(rig), 0);
    }
    pull(rig, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 100);
    assert_int_equal(buttons(rig), BUTTON_PECK);
    unplug(rig, pad);
    rig_close(rig);
}

TEST(a_right_stick_let_go_leaves_the_aim_where_it_pointed_through_any_turn) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    SDL_Joystick *pad = plug_in(rig);
    for (int y = -32000; y < -12000; y += 6000) {
        assert_true(lean(rig, pad, SDL_CONTROLLER_AXIS_RIGHTY, (Sint16)y).look_y == -LOOK_MAX);
    }
    assert_false(input_has_look(lean(rig, pad, SDL_CONTROLLER_AXIS_RIGHTY, -8000)));
    lean(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, -30000);
    assert_true(world_aim(rig_world(rig)).point.y < rig_flock(rig).feet.y - 2 * TILE);
    unplug(rig, pad);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pad_alone_plays_from_the_title_to_a_won_level_and_the_next),
        cmocka_unit_test(a_pad_unplugged_while_holding_right_lets_go_and_pauses_three_times_over),
        cmocka_unit_test(a_stick_has_a_dead_zone_and_does_not_flicker_at_its_edge),
        cmocka_unit_test(prompts_name_the_buttons_of_the_device_last_used),
        cmocka_unit_test(
            a_face_button_means_what_it_meant_when_it_went_down_whatever_either_shoulder_does_next),
        cmocka_unit_test(
            a_shoulder_and_a_face_button_pressed_in_one_frame_make_the_form_and_no_jump),
        cmocka_unit_test(the_right_trigger_charges_a_peck_and_the_left_one_rewinds),
        cmocka_unit_test(a_pad_unplugged_with_a_trigger_down_leaves_nothing_held),
        cmocka_unit_test(a_trigger_let_out_slowly_after_the_focus_was_lost_is_no_new_peck),
        cmocka_unit_test(a_right_stick_let_go_leaves_the_aim_where_it_pointed_through_any_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
