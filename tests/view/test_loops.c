#include "support/check.h"
#include "view/audio/loops.h"
#include <math.h>

enum { PERIOD = 100, BUFFER = 1000 };

typedef struct {
    float cycle[2 * PERIOD]; /* one of a sine, on the left only */
    Loops loops;
    float last;
} Bench;

typedef struct {
    float peak, steepest;
    int cycles;
} Measure;

static void set_up(Bench *bench) {
    *bench = (Bench){0};
    for (size_t i = 0; i < PERIOD; i++) {
        bench->cycle[2 * i] = sinf(6.2831853F * (float)i / PERIOD);
    }
    bench->loops.voices[LOOP_ROLL].sound = (Sound){bench->cycle, PERIOD};
}

/* Mixes so many buffers, asking for this before each unless it is NULL. */
static Measure play(Bench *bench, const Sustain *wanted, int buffers) {
    Measure measure = {0};
    while (buffers-- > 0) {
        if (wanted != NULL) {
            loops_sustain(&bench->loops, (Ambience){.of[LOOP_ROLL] = *wanted});
        }
        float samples[2 * BUFFER] = {0};
        loops_mix(&bench->loops, (Sound){samples, BUFFER});
        for (size_t i = 0; i < BUFFER; i++) {
            float left = samples[2 * i];
            assert_true(samples[2 * i + 1] == 0);
            measure.peak = fmaxf(measure.peak, fabsf(left));
            measure.steepest = fmaxf(measure.steepest, fabsf(left - bench->last));
            measure.cycles += bench->last < 0 && left >= 0;
            bench->last = left;
        }
    }
    return measure;
}

TEST(a_loop_settles_at_the_volume_and_speed_asked_for) {
    Bench bench;
    set_up(&bench);
    play(&bench, &(Sustain){1, 1}, 10);
    play(&bench, &(Sustain){0.5F, 1.5F}, 10);
    Measure settled = play(&bench, &(Sustain){0.5F, 1.5F}, 10);
    assert_float_equal(settled.peak, 0.5, 0.005);
    assert_in_range(settled.cycles, 149, 151);
}

TEST(starting_wrapping_and_stopping_make_no_click) {
    Bench bench;
    set_up(&bench);
    for (int turn = 0; turn < 8; turn++) {
        Measure measure = play(&bench, &(Sustain){(float)(turn % 2), 1.03F}, 3);
        assert_true(measure.steepest < 0.07F);
    }
}

TEST(a_loop_that_is_no_longer_asked_for_holds_briefly_and_then_falls_silent) {
    Bench bench;
    set_up(&bench);
    play(&bench, &(Sustain){1, 1}, 10);
    play(&bench, NULL, 6);
    assert_true(play(&bench, NULL, 1).peak > 0.99F);
    play(&bench, NULL, 9);
    assert_true(play(&bench, NULL, 1).peak == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loop_settles_at_the_volume_and_speed_asked_for),
        cmocka_unit_test(starting_wrapping_and_stopping_make_no_click),
        cmocka_unit_test(a_loop_that_is_no_longer_asked_for_holds_briefly_and_then_falls_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
