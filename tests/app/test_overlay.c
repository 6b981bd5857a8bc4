/* The times that F3 shows. */
#include "rig.h"

TEST(the_summary_has_the_mean_of_the_last_half_second_and_the_worst_in_the_log) {
    FrameLog log = {0};
    frame_log_add(&log, (FrameCost){0, MILLISECONDS(18), MILLISECONDS(40), 3});
    for (int frame = 1; frame < LOGGED_FRAMES; frame++) {
        frame_log_add(&log,
                      (FrameCost){frame * MILLISECONDS(20), MILLISECONDS(2), MILLISECONDS(5), 2});
    }
    FrameSummary summary = frame_log_summary(&log);
    assert_float_equal(summary.tick.now, 1, 0.001F);
    assert_float_equal(summary.tick.worst, 6, 0.001F);
    assert_float_equal(summary.frame.now, 5, 0.001F);
    assert_float_equal(summary.frame.worst, 40, 0.001F);
    assert_float_equal(summary.frames_per_second, 50, 0.01F);

    frame_log_add(&log, (FrameCost){LOGGED_FRAMES * MILLISECONDS(20), 0, MILLISECONDS(7), 0});
    assert_float_equal(frame_log_summary(&log).frame.worst, 7, 0.001F);
}

TEST(f3_shows_the_rate_of_the_frames_that_came_before_it) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    rig_run(rig, 1);
    rig_tap(rig, SDL_SCANCODE_F3);
    assert_true(rig->game->overlay.shown);
    assert_float_equal(rig->game->overlay.summary.frames_per_second, 20, 0.1F);
    rig_tap(rig, SDL_SCANCODE_F3);
    assert_false(rig->game->overlay.shown);
    rig_close(rig);
}

TEST(f3_is_left_to_an_action_that_it_is_bound_to) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    bindings_assign(&rig->game->settings.bindings, SET_ARROWS, VERB_JUMP, SDL_SCANCODE_F3);
    rig_tap(rig, SDL_SCANCODE_F3);
    assert_false(rig->game->overlay.shown);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_summary_has_the_mean_of_the_last_half_second_and_the_worst_in_the_log),
        cmocka_unit_test(f3_shows_the_rate_of_the_frames_that_came_before_it),
        cmocka_unit_test(f3_is_left_to_an_action_that_it_is_bound_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
