#include "support/check.h"
#include "view/audio/cues.h"

TEST(every_cue_has_an_effect_of_its_own_that_is_heard_from_anywhere) {
    bool taken[EFFECTS] = {0};
    for (MenuCue cue = 0; cue < CUE_COUNT; cue++) {
        Cued cued = cues_next(&(Cues){0}, cue, 0);
        assert_true(cued.play.volume == 1);
        assert_in_range(effect_info[cued.effect].role, ROLE_NOTICE, ROLE_JINGLE);
        assert_false(taken[cued.effect]);
        taken[cued.effect] = true;
    }
}

TEST(a_thousand_votes_in_a_frame_are_one_sound) {
    Cues cues = {0};
    int played = 0;
    for (int vote = 0; vote < 1000; vote++) {
        played += cues_next(&cues, CUE_VOTE, 5000).play.volume > 0;
    }
    assert_int_equal(played, 1);
    assert_true(cues_next(&cues, CUE_VOTE, 5050).play.volume > 0);
}

static int pitch_of_hen(int32_t nth, int32_t count) {
    return cues_rising(&(Cues){0}, CUE_COUNT_HEN, 0, nth, count).play.variant;
}

TEST(a_few_hens_climb_step_by_step_and_many_climb_the_whole_scale) {
    int top = effect_info[EFFECT_COUNT_HEN].variants - 1;
    for (int32_t nth = 0; nth < 3; nth++) {
        assert_int_equal(pitch_of_hen(nth, 3), nth);
    }
    for (int32_t nth = 1; nth < 1000; nth++) {
        assert_in_range(pitch_of_hen(nth, 1000) - pitch_of_hen(nth - 1, 1000), 0, 1);
    }
    assert_int_equal(pitch_of_hen(999, 1000), top);
}

TEST(a_place_outside_the_run_takes_the_nearest_pitch) {
    assert_int_equal(pitch_of_hen(-5, 0), 0);
    assert_int_equal(pitch_of_hen(INT32_MAX, 7), effect_info[EFFECT_COUNT_HEN].variants - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cue_has_an_effect_of_its_own_that_is_heard_from_anywhere),
        cmocka_unit_test(a_thousand_votes_in_a_frame_are_one_sound),
        cmocka_unit_test(a_few_hens_climb_step_by_step_and_many_climb_the_whole_scale),
        cmocka_unit_test(a_place_outside_the_run_takes_the_nearest_pitch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
