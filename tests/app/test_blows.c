/* Hit-stop and rumble. */
#include "app/play/blows.h"
#include "pads.h"
#include "pecking/sim/events.h"
#include "support/sketch.h"
#include "view/bout.h"

#define FOX_AHEAD PECKING_SOURCE_DIR "/tests/app/campaign/fox-ahead.json"
/* In the folder that ctest runs the test in. */
#define RECORDING "blows.replay.json"

typedef struct {
    SDL_Joystick *pad;
    int shakes;
    Uint16 heaviest;
} Motors;

static int SDLCALL note_rumble(void *context, Uint16 heavy, Uint16 light) {
    Motors *motors = context;
    motors->shakes += heavy > 0 || light > 0;
    motors->heaviest = SDL_max(motors->heaviest, heavy);
    return 0;
}

static void plug_in_with(Rig *rig, Motors *motors) {
    SDL_VirtualJoystickDesc pad = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .naxes = SDL_CONTROLLER_AXIS_MAX,
                                   .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                   .userdata = motors,
                                   .Rumble = note_rumble};
    *motors = (Motors){.pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&pad))};
    assert_non_null(motors->pad);
    game_frame(rig->game);
    game_frame(rig->game);
}

static bool has_happened(const Rig *rig, EventKind kind) {
    EventList events = world_events(rig_world(rig));
    for (int32_t i = 0; i < events.count; i++) {
        if (events.items[i].kind == kind) {
            return true;
        }
    }
    return false;
}

/* Heard at once, with no frame and so no tick. */
static void tap_between_ticks(Rig *rig, SDL_Scancode key) {
    send_tap(key);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        hive_controller_handle(&rig->game->controller, &event);
    }
}

static int32_t ticks_until_the_world_moves(Rig *rig) {
    int32_t tick = rig_info(rig).tick;
    int32_t waited = 0;
    TICK_UNTIL(rig, (waited++, rig_info(rig).tick > tick));
    return waited - 1;
}

TEST(a_peck_that_lands_stops_play_loses_no_press_and_leaves_the_recording_true) {
    Rig *rig = rig_open((PlayOptions){.level = FOX_AHEAD, .record = RECORDING});
    assert_int_equal(ticks_until_the_world_moves(rig), 1);
    tap_between_ticks(rig, SDL_SCANCODE_C);
    TICK_UNTIL(rig, has_happened(rig, EVENT_FOE_STUNNED));
    screens_tick(&rig->game->screens);
    tap_between_ticks(rig, SDL_SCANCODE_SPACE);
    assert_int_equal(ticks_until_the_world_moves(rig), 3);
    assert_true(rig->game->controller.seats[0].last.buttons & BUTTON_JUMP);
    assert_int_equal(ticks_until_the_world_moves(rig), 1);

    uint64_t hash = world_hash(rig_world(rig));
    rig_close(rig);
    assert_int_equal(plain_hash(FOX_AHEAD, RECORDING), hash);
}

static void stomp_with(Rig *rig, const Motors *motors) {
    set_button(rig, motors->pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
    press(rig, motors->pad, SDL_CONTROLLER_BUTTON_A);
    set_button(rig, motors->pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, false);
    TICK_UNTIL(rig, rig_flock(rig).form == FORM_GIANT && rig_flock(rig).built);
    TICK_UNTIL(rig, rig_flock(rig).form_ticks > 3 * TICKS_PER_SECOND);
    set_button(rig, motors->pad, SDL_CONTROLLER_BUTTON_A, true);
    TICK_UNTIL(rig, has_happened(rig, EVENT_GIANT_STOMPED));
}

TEST(the_giants_landing_shakes_the_pad_in_hand_hard_and_no_other) {
    Rig *rig = rig_open((PlayOptions){.level = FIVE_FORMS});
    Motors idle;
    Motors held;
    plug_in_with(rig, &idle);
    plug_in_with(rig, &held);
    stomp_with(rig, &held);
    assert_true(held.heaviest > UINT16_MAX / 4 * 3);
    assert_int_equal(idle.shakes, 0);
    rig_close(rig);
}

TEST(with_rumble_off_no_pad_shakes_and_the_stop_remains) {
    Rig *rig = rig_open((PlayOptions){.level = FIVE_FORMS});
    rig->game->settings.rumble = false;
    Motors held;
    plug_in_with(rig, &held);
    stomp_with(rig, &held);
    assert_int_equal(ticks_until_the_world_moves(rig), 4);
    assert_int_equal(held.shakes, 0);
    rig_close(rig);
}

TEST(in_a_brawl_a_players_peck_shakes_only_her_own_pad) {
    Rig *rig = rig_open((PlayOptions){.level = FOUR_CORNERS});
    Motors pads[2];
    plug_in_with(rig, &pads[0]);
    plug_in_with(rig, &pads[1]);
    press(rig, pads[0].pad, SDL_CONTROLLER_BUTTON_A);
    TICK_UNTIL(rig, rig_info(rig).tick > 0);
    SDL_JoystickSetVirtualAxis(pads[1].pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX);
    game_frame(rig->game);
    SDL_JoystickSetVirtualAxis(pads[1].pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    rig_run(rig, 0.2);
    assert_int_equal(pads[0].shakes, 0);
    assert_true(pads[1].shakes > 0);
    rig_close(rig);
}

static bool was_captured(const World *world, MemberId hen) {
    EventList events = world_events(world);
    for (int32_t i = 0; i < events.count; i++) {
        if (events.items[i].kind == EVENT_HEN_CAPTURED && events.items[i].hen == hen) {
            return true;
        }
    }
    return false;
}

TEST(an_idle_players_brawl_stops_for_her_own_capture_and_for_nobody_elses) {
    World *world = world_begin(bout_level(8, 24, "0", false));
    Blows blows = blows_begin(world);
    for (MemberId hen = NO_MEMBER; hen == NO_MEMBER || !was_captured(world, hen);) {
        assert_false(blows_stop_play(&blows) || brawl_info(world).over);
        hen = player_info(world, 0).hen;
        world_step(world, (Input){0});
        blows_feel(&blows, world, NULL);
    }
    int32_t stopped = 0;
    while (blows_stop_play(&blows)) {
        stopped++;
    }
    assert_int_equal(stopped, 5);
    assert_true(brawl_info(world).captures > 1);
    world_finish(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_peck_that_lands_stops_play_loses_no_press_and_leaves_the_recording_true),
        cmocka_unit_test(the_giants_landing_shakes_the_pad_in_hand_hard_and_no_other),
        cmocka_unit_test(with_rumble_off_no_pad_shakes_and_the_stop_remains),
        cmocka_unit_test(in_a_brawl_a_players_peck_shakes_only_her_own_pad),
        cmocka_unit_test(an_idle_players_brawl_stops_for_her_own_capture_and_for_nobody_elses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
