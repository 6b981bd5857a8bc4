/* Look input from the mouse and from turning, and pecks that are interrupted. */
#include "app/files/load.h"
#include "pecking/sim/surroundings.h"
#include "rig.h"

#define RECORDING "aimed.replay.json"

/* One frame is one tick, so that no tick's input goes unseen. */
static Rig *open_tick_by_tick(const char *record) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS, .record = record});
    rig->game->frame_rate = TICKS_PER_SECOND;
    rig_resize(rig, 160, 90);
    return rig;
}

static Input next_input(Rig *rig) {
    int32_t tick = rig_info(rig).tick;
    RUN_UNTIL(rig, rig_info(rig).tick > tick);
    assert_int_equal(rig_info(rig).tick, tick + 1);
    return rig->game->controller.seats[0].last;
}

static int looks_in(Rig *rig, int ticks) {
    int looks = 0;
    for (int i = 0; i < ticks; i++) {
        looks += input_has_look(next_input(rig));
    }
    return looks;
}

static Input point_at(Rig *rig, int x, int y) {
    send_pointer(x, y);
    return next_input(rig);
}

TEST(the_look_is_the_pointers_offset_and_goes_no_further_than_melee_range) {
    static const struct {
        Vec2 pointer;
        int x, y;
    } cases[] = {{{48, 0}, 127, 0},    {{-24, 12}, -63, 31},      {{0, -900}, 0, -127},
                 {{300, 300}, 87, 87}, {{-400, -100}, -127, -31}, {{0, 0}, -1, 0}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        Input look = look_at_pointer((Sights){cases[i].pointer, -1}, (Input){0});
        assert_true(look.look_x == cases[i].x && look.look_y == cases[i].y);
    }
}

TEST(a_pointer_that_trembles_between_two_steps_keeps_one_look) {
    Input first = look_at_pointer((Sights){{13.2F, 0}, 1}, (Input){0});
    Sights trembled = {{13.8F, 0}, 1};
    assert_int_not_equal(look_at_pointer(trembled, (Input){0}).look_x, first.look_x);
    assert_int_equal(look_at_pointer(trembled, first).look_x, first.look_x);
    assert_int_not_equal(look_at_pointer((Sights){{15, 0}, 1}, first).look_x, first.look_x);
}

TEST(the_aim_lands_under_the_pointer_in_a_window_of_any_shape) {
    static const SDL_Point shapes[] = {{320, 180}, {900, 180}, {320, 640}};
    for (size_t i = 0; i < SDL_arraysize(shapes); i++) {
        Rig *rig = open_tick_by_tick(NULL);
        rig_resize(rig, shapes[i].x, shapes[i].y);
        next_input(rig);
        Vec2 screen = canvas_size(rig->game->painter.canvas);
        Vec2 feet = vec2_from_point(rig_flock(rig).feet);
        Vec2 wanted = {feet.x - 20, feet.y - 33};
        Vec2 shown = on_screen_from(play_viewpoint(rig->game->screens.items[0]), screen, wanted);
        float pixels = (float)shapes[i].x / screen.x;
        point_at(rig, (int)(shown.x * pixels), (int)(shown.y * pixels));

        Vec2 aim = vec2_from_point(world_aim(rig_world(rig)).point);
        assert_float_equal(aim.x, wanted.x, 2.5F);
        assert_float_equal(aim.y, wanted.y, 2.5F);
        rig_close(rig);
    }
}

TEST(a_mouse_at_rest_gives_no_look_while_the_leader_turns_and_the_camera_moves) {
    Rig *rig = open_tick_by_tick(NULL);
    assert_true(input_has_look(point_at(rig, 100, 20)));
    assert_false(input_has_look(point_at(rig, 100, 20)));
    send_key(SDL_SCANCODE_D, true);
    assert_int_equal(looks_in(rig, 60), 0);
    send_key(SDL_SCANCODE_D, false);
    send_key(SDL_SCANCODE_A, true);
    send_mouse_button(true);
    assert_int_equal(looks_in(rig, 30), 0);
    rig_close(rig);
}

TEST(a_window_that_comes_under_the_pointer_and_a_menu_that_is_clicked_neither_aim_nor_peck) {
    Rig *rig = open_tick_by_tick(NULL);
    send_window_event(SDL_WINDOWEVENT_ENTER);
    assert_false(input_has_look(point_at(rig, 100, 20)));

    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    Vec2 resume = box_centre(screens_top(&rig->game->screens)->menu.entries[0].box);
    send_pointer((int)resume.x / 4, (int)resume.y / 4);
    send_click((int)resume.x / 4, (int)resume.y / 4);
    Input input = next_input(rig);
    assert_true(input.buttons == 0 && !input_has_look(input));
    rig_close(rig);
}

TEST(by_keys_alone_turns_are_left_to_the_rules_until_the_mouse_has_looked) {
    Rig *rig = open_tick_by_tick(NULL);
    send_tap(SDL_SCANCODE_LEFT);
    assert_int_equal(looks_in(rig, 5), 0);
    point_at(rig, 100, 1);

    send_key(SDL_SCANCODE_RIGHT, true);
    assert_true(next_input(rig).look_x > 0);
    assert_int_equal(looks_in(rig, 10), 0);
    send_key(SDL_SCANCODE_RIGHT, false);
    send_tap(SDL_SCANCODE_RIGHT);
    assert_int_equal(looks_in(rig, 10), 0);
    send_tap(SDL_SCANCODE_LEFT);
    assert_true(next_input(rig).look_x < 0);
    rig_close(rig);
}

TEST(a_peck_with_c_keeps_the_mouses_aim_and_hands_it_to_the_next_turn) {
    Rig *rig = open_tick_by_tick(NULL);
    point_at(rig, 100, 1);
    send_tap(SDL_SCANCODE_C);
    assert_int_equal(looks_in(rig, 40), 0);
    send_tap(SDL_SCANCODE_A);
    assert_true(next_input(rig).look_x < 0);
    rig_close(rig);
}

TEST(a_click_shorter_than_a_tick_pecks) {
    Rig *rig = open_tick_by_tick(NULL);
    send_mouse_button(true);
    send_mouse_button(false);
    assert_int_equal(next_input(rig).buttons, BUTTON_PECK);
    next_input(rig);
    assert_true(world_aim(rig_world(rig)).lunging);
    rig_close(rig);
}

TEST(losing_the_focus_while_charging_fires_nothing_until_the_next_peck) {
    for (int by_mouse = 0; by_mouse < 2; by_mouse++) {
        Rig *rig = open_tick_by_tick(NULL);
        send_mouse_button(by_mouse);
        send_key(SDL_SCANCODE_C, !by_mouse);
        rig_run(rig, 0.2);
        /* SDL lets go of the keys, but not of the mouse. */
        send_key(SDL_SCANCODE_C, false);
        send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
        rig_run(rig, 0.2);
        assert_true(world_aim(rig_world(rig)).charge > 0);
        rig_choose(rig, "Resume");
        rig_run(rig, 0.2);
        assert_true(world_aim(rig_world(rig)).charge > 0);
        rig_tap(rig, SDL_SCANCODE_C);
        assert_int_equal(next_input(rig).buttons, 0);
        assert_true(world_aim(rig_world(rig)).lunging);
        rig_close(rig);
    }
}

TEST(a_pointer_that_creeps_on_every_tick_makes_few_entries_in_the_recording) {
    Rig *rig = open_tick_by_tick(RECORDING);
    for (int tick = 0; tick < 60; tick++) {
        assert_true(input_has_look(point_at(rig, 159 - tick % 2, tick / 2)));
    }
    uint64_t hash = world_hash(rig_world(rig));
    rig_close(rig);

    Replay *recorded = load_replay(RECORDING);
    assert_true(recorded && recorded->input_count <= 15);
    replay_destroy(recorded);
    assert_int_equal(plain_hash(THORNS, RECORDING), hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_look_is_the_pointers_offset_and_goes_no_further_than_melee_range),
        cmocka_unit_test(a_pointer_that_trembles_between_two_steps_keeps_one_look),
        cmocka_unit_test(the_aim_lands_under_the_pointer_in_a_window_of_any_shape),
        cmocka_unit_test(a_mouse_at_rest_gives_no_look_while_the_leader_turns_and_the_camera_moves),
        cmocka_unit_test(
            a_window_that_comes_under_the_pointer_and_a_menu_that_is_clicked_neither_aim_nor_peck),
        cmocka_unit_test(by_keys_alone_turns_are_left_to_the_rules_until_the_mouse_has_looked),
        cmocka_unit_test(a_peck_with_c_keeps_the_mouses_aim_and_hands_it_to_the_next_turn),
        cmocka_unit_test(a_click_shorter_than_a_tick_pecks),
        cmocka_unit_test(losing_the_focus_while_charging_fires_nothing_until_the_next_peck),
        cmocka_unit_test(a_pointer_that_creeps_on_every_tick_makes_few_entries_in_the_recording),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
