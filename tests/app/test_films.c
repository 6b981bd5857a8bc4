/* The screens of the opening, the ending and the credits, and the transitions between screens. */
#include "rig.h"

static const Place title = {&title_screen, NULL, NULL};

static bool is_on(const Rig *rig, const char *screen) {
    return SDL_strcmp(rig_screen(rig), screen) == 0;
}

static void await_open_iris(Rig *rig, const char *screen) {
    TICK_UNTIL(rig, is_on(rig, screen) && rig->game->screens.transition.shut == 0);
}

TEST(left_alone_the_ending_runs_on_through_the_credits_to_where_the_caller_said) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    show_ending(rig->game, (Feats){0}, (Place){&play_screen, NULL, &rig->game->named});
    TICK_UNTIL(rig, is_on(rig, "ending"));
    TICK_UNTIL(rig, is_on(rig, "credits"));
    TICK_UNTIL(rig, is_on(rig, "play"));
    rig_close(rig);
}

TEST(confirm_back_and_a_click_each_skip_one_film_and_other_keys_none) {
    Rig *rig = rig_open((PlayOptions){0});
    show_ending(rig->game, (Feats){0}, title);
    await_open_iris(rig, "ending");
    rig_tap(rig, SDL_SCANCODE_RIGHT);
    assert_false(screens_are_leaving(&rig->game->screens));
    rig_tap(rig, SDL_SCANCODE_RETURN);
    assert_true(screens_are_leaving(&rig->game->screens));
    await_open_iris(rig, "credits");
    send_click(5, 5);
    game_frame(rig->game);
    assert_ptr_equal(rig->game->screens.destination.bottom, &title_screen);

    show_opening(rig->game, title);
    await_open_iris(rig, "opening");
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    assert_ptr_equal(rig->game->screens.destination.bottom, &title_screen);
    rig_close(rig);
}

TEST(a_double_press_on_the_screen_before_does_not_skip_a_film) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    show_opening(rig->game, title);
    rig_tap(rig, SDL_SCANCODE_RETURN);
    assert_true(is_on(rig, "opening") && !screens_are_leaving(&rig->game->screens));
    rig_close(rig);
}

TEST(a_press_while_the_iris_closes_is_obeyed_by_the_next_screen_in_the_same_frame) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    rig_run(rig, 1);
    int32_t floor = rig_flock(rig).feet.y;
    choose_restart(screens_top(&rig->game->screens));
    send_key(SDL_SCANCODE_SPACE, true);
    game_frame(rig->game);
    assert_in_range(rig_info(rig).tick, 1, 4);
    assert_true(rig_flock(rig).feet.y < floor);
    rig_close(rig);
}

TEST(a_retry_blows_feathers_over_the_picture) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    assert_int_equal(rig->game->screens.transition.gusts, 0);
    hive_controller_retry(&rig->game->controller);
    screens_tick(&rig->game->screens);
    assert_int_equal(rig->game->screens.transition.gusts, 1);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            left_alone_the_ending_runs_on_through_the_credits_to_where_the_caller_said),
        cmocka_unit_test(confirm_back_and_a_click_each_skip_one_film_and_other_keys_none),
        cmocka_unit_test(a_double_press_on_the_screen_before_does_not_skip_a_film),
        cmocka_unit_test(
            a_press_while_the_iris_closes_is_obeyed_by_the_next_screen_in_the_same_frame),
        cmocka_unit_test(a_retry_blows_feathers_over_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
