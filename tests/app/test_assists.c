/* What each assist does to play. */
#include "pads.h"

static Controls given(const Rig *rig) {
    return rig->game->controller.seats[0].last.buttons;
}

static Rig *open_with(PlayOptions options, Option option, int32_t value) {
    Rig *rig = rig_open(options);
    settings_set(&rig->game->settings, option, value);
    game_settings_changed(rig->game);
    return rig;
}

TEST(at_half_speed_a_run_is_the_same_ticks_in_twice_the_time) {
    Rig *rig = open_with((PlayOptions){.level = SHORT_WALK, .replay = SHORT_WALK_REPLAY},
                         OPTION_GAME_SPEED, 50);
    int32_t before = rig_info(rig).tick;
    rig_run(rig, 1);
    assert_in_range(rig_info(rig).tick - before, 29, 33);
    RUN_UNTIL(rig, rig_info(rig).status == STATUS_WON);
    assert_int_equal(world_hash(rig_world(rig)), plain_hash(SHORT_WALK, SHORT_WALK_REPLAY));
    rig_close(rig);
}

static void lean(Rig *rig, SDL_Joystick *pad, int percent) {
    Sint16 value = (Sint16)(percent * SDL_JOYSTICK_AXIS_MAX / 100);
    assert_int_equal(SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, value), 0);
    rig_run(rig, 0.1);
}

TEST(a_stick_that_comes_to_rest_inside_the_dead_zone_moves_nothing) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    SDL_Joystick *pad = plug_in(rig);
    lean(rig, pad, 20);
    assert_int_equal(given(rig), 0);
    lean(rig, pad, 45);
    assert_int_equal(given(rig), BUTTON_RIGHT);
    rig->game->settings.dead_zone = 50;
    lean(rig, pad, 100);
    lean(rig, pad, 49);
    assert_int_equal(given(rig), 0);
    unplug(rig, pad);
    rig_close(rig);
}

static void run_into_the_thorns(Rig *rig) {
    send_key(SDL_SCANCODE_RIGHT, true);
    game_frame(rig->game);
    TICK_UNTIL(rig, rig->game->controller.seats[0].stale_ticks > 0);
}

TEST(an_heir_does_not_obey_the_run_that_was_held_until_it_is_pressed_anew) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    run_into_the_thorns(rig);
    rig_run(rig, 0.5);
    assert_int_equal(given(rig), 0);
    send_key(SDL_SCANCODE_RIGHT, false);
    send_key(SDL_SCANCODE_RIGHT, true);
    rig_run(rig, 0.1);
    assert_int_equal(given(rig), BUTTON_RIGHT);
    rig_close(rig);
}

TEST(a_run_with_no_hazards_loses_nobody_and_its_recording_plays_back_the_same) {
    Scratch folder = scratch_create();
    Scratch replay = scratch_file(&folder, "run.json");
    Rig *rig =
        open_with((PlayOptions){.level = THORNS, .record = replay.path}, OPTION_NO_HAZARDS, 1);
    screens_arrive(&rig->game->screens, (Place){&play_screen, NULL, &rig->game->named});
    run_into_the_thorns(rig);
    assert_int_equal(rig_flock(rig).follower_count, 1);
    uint64_t hash = world_hash(rig_world(rig));
    rig_close(rig);
    assert_int_equal(plain_hash(THORNS, replay.path), hash);

    rig = rig_open((PlayOptions){.level = THORNS, .replay = replay.path});
    TICK_UNTIL(rig, !hive_controller_is_replaying(&rig->game->controller));
    assert_int_equal(world_hash(rig_world(rig)), hash);
    rig_close(rig);
    scratch_remove(&folder);
}

static void tap(HiveController *controller, SDL_Scancode key) {
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym.scancode = key}};
    hive_controller_handle(controller, &event);
    event.key = (SDL_KeyboardEvent){.type = SDL_KEYUP, .keysym.scancode = key};
    hive_controller_handle(controller, &event);
}

/* Of a hundred ticks after a tap, those on which the control is down. */
static int ticks_down(HiveController *controller, SDL_Scancode key, Controls control) {
    int down = 0;
    tap(controller, key);
    for (int tick = 0; tick < 100; tick++) {
        Controls now = hive_controller_takes_rewind(controller)
                           ? CONTROL_REWIND
                           : hive_controller_next(controller, false).buttons;
        down += (now & control) != 0;
    }
    return down;
}

TEST(with_toggles_a_tap_starts_what_is_held_and_the_next_ends_it) {
    Settings settings = settings_default();
    settings.toggles = true;
    HiveController controller = {.devices.settings = &settings};
    assert_int_equal(ticks_down(&controller, SDL_SCANCODE_C, BUTTON_PECK), 100);
    assert_int_equal(ticks_down(&controller, SDL_SCANCODE_C, BUTTON_PECK), 0);
    assert_int_equal(ticks_down(&controller, SDL_SCANCODE_F, CONTROL_REWIND), 100);
    assert_int_equal(ticks_down(&controller, SDL_SCANCODE_F, CONTROL_REWIND), 0);
    assert_int_equal(ticks_down(&controller, SDL_SCANCODE_V, BUTTON_DROP), 30);
    assert_int_equal(ticks_down(&controller, SDL_SCANCODE_LEFT, BUTTON_DROP), 0);
    for (int again = 0; again < 2; again++) {
        assert_int_equal(ticks_down(&controller, SDL_SCANCODE_R, BUTTON_RETRY), 1);
        assert_int_equal(ticks_down(&controller, SDL_SCANCODE_Z, BUTTON_JUMP), 30);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_half_speed_a_run_is_the_same_ticks_in_twice_the_time),
        cmocka_unit_test(a_stick_that_comes_to_rest_inside_the_dead_zone_moves_nothing),
        cmocka_unit_test(an_heir_does_not_obey_the_run_that_was_held_until_it_is_pressed_anew),
        cmocka_unit_test(a_run_with_no_hazards_loses_nobody_and_its_recording_plays_back_the_same),
        cmocka_unit_test(with_toggles_a_tap_starts_what_is_held_and_the_next_ends_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
