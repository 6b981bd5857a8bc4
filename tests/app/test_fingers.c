/* The touch screen, through the whole game. */
#include "rig.h"

#define TWO_LEADERS PECKING_SOURCE_DIR "/tests/app/campaign/two-leaders.json"

enum { LEFT_THUMB = 7, RIGHT_THUMB = 8 };

static Vec2 screen_size(const Rig *rig) {
    return canvas_size(rig->game->painter.canvas);
}

static void send_finger(const Rig *rig, Uint32 type, SDL_FingerID finger, Vec2 at) {
    Vec2 size = screen_size(rig);
    SDL_PushEvent(&(SDL_Event){
        .tfinger = {.type = type, .fingerId = finger, .x = at.x / size.x, .y = at.y / size.y}});
}

static const ThumbButton *button_of(const ThumbBoard *board, Controls control) {
    for (int i = 0; i < board->count; i++) {
        if (board->buttons[i].control == control) {
            return &board->buttons[i];
        }
    }
    return NULL;
}

static Vec2 place_of(const Rig *rig, Controls control) {
    ThumbBoard board = control == CONTROL_BACK
                           ? thumb_board_for_menu(screen_size(rig))
                           : thumb_board_for_play(rig_world(rig), screen_size(rig));
    const ThumbButton *button = button_of(&board, control);
    assert_non_null(button);
    return button ? button->at : (Vec2){0};
}

static void hold(Rig *rig, SDL_FingerID finger, Controls control) {
    send_finger(rig, SDL_FINGERDOWN, finger, place_of(rig, control));
    game_frame(rig->game);
}

static void lift(Rig *rig, SDL_FingerID finger) {
    send_finger(rig, SDL_FINGERUP, finger, (Vec2){0});
    game_frame(rig->game);
}

static void tap_at(Rig *rig, Vec2 at) {
    send_finger(rig, SDL_FINGERDOWN, RIGHT_THUMB, at);
    send_finger(rig, SDL_FINGERUP, RIGHT_THUMB, at);
    game_frame(rig->game);
}

static void tap(Rig *rig, Controls control) {
    tap_at(rig, place_of(rig, control));
}

static Vec2 entry_place(const Rig *rig, int entry) {
    return box_centre(screens_top(&rig->game->screens)->menu.entries[entry].box);
}

static Input given(const Rig *rig) {
    return rig->game->controller.seats[0].last;
}

static Rig *open_level(const char *level) {
    Rig *rig = rig_open((PlayOptions){.level = level});
    rig_run(rig, 0.2);
    return rig;
}

TEST(one_thumb_runs_while_the_other_jumps_and_each_lets_go_by_itself) {
    Rig *rig = open_level(SHORT_WALK);
    hold(rig, LEFT_THUMB, BUTTON_RIGHT);
    hold(rig, RIGHT_THUMB, BUTTON_JUMP);
    assert_int_equal(given(rig).buttons, BUTTON_RIGHT | BUTTON_JUMP);
    lift(rig, LEFT_THUMB);
    assert_int_equal(given(rig).buttons, BUTTON_JUMP);
    lift(rig, RIGHT_THUMB);
    assert_int_equal(given(rig).buttons, 0);
    rig_close(rig);
}

TEST(a_steering_thumb_turns_as_it_slides_and_may_stray_without_looking_down) {
    Rig *rig = open_level(SHORT_WALK);
    Vec2 right = place_of(rig, BUTTON_RIGHT);
    const struct {
        Vec2 at;
        Controls held;
    } slides[] = {{place_of(rig, BUTTON_LEFT), BUTTON_LEFT},
                  {place_of(rig, BUTTON_DOWN), BUTTON_DOWN},
                  {place_of(rig, BUTTON_UP), BUTTON_UP},
                  {{right.x, right.y + 50}, BUTTON_RIGHT},
                  {place_of(rig, BUTTON_JUMP), BUTTON_RIGHT}};
    hold(rig, LEFT_THUMB, BUTTON_RIGHT);
    for (size_t i = 0; i < SDL_arraysize(slides); i++) {
        send_finger(rig, SDL_FINGERMOTION, LEFT_THUMB, slides[i].at);
        game_frame(rig->game);
        assert_int_equal(given(rig).buttons, slides[i].held);
    }
    rig_close(rig);
}

TEST(every_order_of_a_rescue_has_a_button_that_gives_it_alone) {
    const Controls orders[] = {BUTTON_PECK, BUTTON_TOWER, BUTTON_BRIDGE, BUTTON_BALL,
                               BUTTON_KITE, BUTTON_GIANT, BUTTON_DROP,   BUTTON_SWITCH};
    Rig *rig = open_level(TWO_LEADERS);
    for (size_t i = 0; i < SDL_arraysize(orders); i++) {
        hold(rig, RIGHT_THUMB, orders[i]);
        assert_int_equal(given(rig).buttons, orders[i]);
        lift(rig, RIGHT_THUMB);
    }
    rig_close(rig);
}

TEST(no_button_covers_another_or_leaves_the_smallest_screen) {
    const char *const levels[] = {TWO_LEADERS, THE_PEN};
    for (size_t level = 0; level < SDL_arraysize(levels); level++) {
        Rig *rig = open_level(levels[level]);
        ThumbBoard board = thumb_board_for_play(rig_world(rig), (Vec2){VIEW_WIDTH, VIEW_HEIGHT});
        for (const ThumbButton *a = board.buttons; a < board.buttons + board.count; a++) {
            assert_true(a->at.x >= a->radius && a->at.x + a->radius <= VIEW_WIDTH);
            assert_true(a->at.y >= a->radius && a->at.y + a->radius <= VIEW_HEIGHT);
            for (const ThumbButton *b = board.buttons; b < a; b++) {
                Vec2 apart = {a->at.x - b->at.x, a->at.y - b->at.y};
                assert_true(SDL_sqrtf(apart.x * apart.x + apart.y * apart.y) >
                            a->radius + b->radius);
            }
        }
        rig_close(rig);
    }
}

TEST(toasts_leave_room_for_the_forms_buttons_only_while_they_are_shown) {
    Rig *rig = open_level(TWO_LEADERS);
    assert_true(touch_screen_right_margin(rig->game) == 0);
    tap(rig, BUTTON_JUMP);
    ThumbBoard board = thumb_board_for_play(rig_world(rig), screen_size(rig));
    const ThumbButton *highest = button_of(&board, BUTTON_GIANT);
    assert_true(highest && board.size.x - touch_screen_right_margin(rig->game) ==
                               highest->at.x - highest->radius);
    rig_close(rig);
}

TEST(switch_has_no_button_while_there_is_one_leader) {
    Rig *rig = open_level(SHORT_WALK);
    ThumbBoard board = thumb_board_for_play(rig_world(rig), screen_size(rig));
    assert_null(button_of(&board, BUTTON_SWITCH));
    rig_close(rig);
}

TEST(holding_rewind_or_retry_takes_the_leader_back) {
    const Controls ways[] = {CONTROL_REWIND, BUTTON_RETRY};
    Rig *rig = open_level(SHORT_WALK);
    int32_t start = rig_flock(rig).feet.x;
    for (size_t i = 0; i < SDL_arraysize(ways); i++) {
        hold(rig, LEFT_THUMB, BUTTON_RIGHT);
        RUN_UNTIL(rig, rig_flock(rig).feet.x > start + TILE);
        lift(rig, LEFT_THUMB);
        hold(rig, LEFT_THUMB, ways[i]);
        RUN_UNTIL(rig, rig_flock(rig).feet.x == start);
        lift(rig, LEFT_THUMB);
    }
    rig_close(rig);
}

TEST(a_finger_between_the_buttons_neither_pecks_nor_aims) {
    Rig *rig = open_level(SHORT_WALK);
    send_finger(rig, SDL_FINGERDOWN, RIGHT_THUMB, (Vec2){320, 100});
    send_finger(rig, SDL_FINGERMOTION, RIGHT_THUMB, (Vec2){380, 140});
    game_frame(rig->game);
    assert_int_equal(given(rig).buttons, 0);
    assert_false(rig->game->controller.seats[0].has_looked);
    rig_close(rig);
}

TEST(prompts_name_the_buttons_from_the_first_finger_until_the_next_key) {
    Rig *rig = open_level(SHORT_WALK);
    assert_string_equal(game_key_cap(rig->game, BUTTON_PECK).name, "C");
    tap_at(rig, (Vec2){320, 100});
    assert_string_equal(game_key_cap(rig->game, BUTTON_PECK).name, "Peck");
    rig_tap(rig, SDL_SCANCODE_RIGHT);
    assert_string_equal(game_key_cap(rig->game, BUTTON_PECK).name, "C");
    rig_close(rig);
}

TEST(a_thumb_that_is_still_steering_leaves_the_pause_menu_to_the_other) {
    Rig *rig = open_level(SHORT_WALK);
    hold(rig, LEFT_THUMB, BUTTON_RIGHT);
    tap(rig, CONTROL_PAUSE);
    send_finger(rig, SDL_FINGERMOTION, LEFT_THUMB, place_of(rig, BUTTON_DOWN));
    rig_run(rig, 0.4);
    assert_string_equal(rig_selection(rig), "Resume");
    lift(rig, LEFT_THUMB);

    tap_at(rig, entry_place(rig, 0));
    assert_string_equal(rig_screen(rig), "play");
    assert_int_equal(given(rig).buttons, 0);
    rig_close(rig);
}

TEST(losing_the_focus_lifts_every_finger) {
    Rig *rig = open_level(SHORT_WALK);
    hold(rig, LEFT_THUMB, BUTTON_RIGHT);
    send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    game_frame(rig->game);
    tap(rig, CONTROL_BACK);
    assert_string_equal(rig_screen(rig), "play");
    assert_int_equal(given(rig).buttons, 0);
    rig_close(rig);
}

TEST(a_swipe_beside_a_menu_goes_along_it) {
    Rig *rig = rig_open((PlayOptions){0});
    game_frame(rig->game);
    send_finger(rig, SDL_FINGERDOWN, RIGHT_THUMB, (Vec2){320, 200});
    send_finger(rig, SDL_FINGERMOTION, RIGHT_THUMB, (Vec2){320, 170});
    game_frame(rig->game);
    assert_int_equal(screens_top(&rig->game->screens)->menu.selected, 1);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_thumb_runs_while_the_other_jumps_and_each_lets_go_by_itself),
        cmocka_unit_test(a_steering_thumb_turns_as_it_slides_and_may_stray_without_looking_down),
        cmocka_unit_test(every_order_of_a_rescue_has_a_button_that_gives_it_alone),
        cmocka_unit_test(no_button_covers_another_or_leaves_the_smallest_screen),
        cmocka_unit_test(toasts_leave_room_for_the_forms_buttons_only_while_they_are_shown),
        cmocka_unit_test(switch_has_no_button_while_there_is_one_leader),
        cmocka_unit_test(holding_rewind_or_retry_takes_the_leader_back),
        cmocka_unit_test(a_finger_between_the_buttons_neither_pecks_nor_aims),
        cmocka_unit_test(prompts_name_the_buttons_from_the_first_finger_until_the_next_key),
        cmocka_unit_test(a_thumb_that_is_still_steering_leaves_the_pause_menu_to_the_other),
        cmocka_unit_test(losing_the_focus_lifts_every_finger),
        cmocka_unit_test(a_swipe_beside_a_menu_goes_along_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
