/* The opening, the ending and the credits as pictures, and the iris. */
#include "pecking/sim/observe.h"
#include "pecking/view/transition.h"
#include "support/check.h"
#include "view/easel.h"
#include "view/story/credits.h"

typedef struct {
    Easel easel;
    Painter painter;
} Cinema;

static Cinema cinema_open(int width, int height) {
    Easel easel = easel_open(width, height);
    return (Cinema){easel, painter_for(easel.canvas, font_create(easel.canvas, TEST_ASSETS))};
}

static void cinema_close(Cinema *cinema) {
    font_destroy(cinema->painter.font);
    easel_close(&cinema->easel);
}

static uint32_t picture_of(Cinema *cinema, Story *story) {
    easel_wipe(&cinema->easel);
    story_draw(story, 1);
    assert_int_equal(easel_count(&cinema->easel, EASEL_BLANK), 0);
    return easel_checksum(&cinema->easel);
}

TEST(every_tale_fills_a_screen_of_another_shape_keeps_moving_and_holds_its_last_picture) {
    Cinema cinema = cinema_open(160, 120);
    for (Tale tale = 0; tale < TALE_COUNT; tale++) {
        Story *story = story_create(&cinema.painter, tale, (Feats){.hens = {5, 9}});
        uint32_t last = 0;
        for (int32_t tick = 0; !story_is_over(story); tick++) {
            if (tick % 97 == 0) {
                uint32_t picture = picture_of(&cinema, story);
                assert_int_not_equal(picture, last);
                last = picture;
            }
            story_tick(story, NULL);
        }
        last = picture_of(&cinema, story);
        story_tick(story, NULL);
        assert_int_equal(picture_of(&cinema, story), last);
        story_destroy(story);
    }
    cinema_close(&cinema);
}

TEST(the_opening_is_as_long_as_its_tune) {
    Cinema cinema = cinema_open(16, 9);
    Story *story = story_create(&cinema.painter, TALE_OPENING, (Feats){0});
    int32_t ticks = 0;
    for (; !story_is_over(story); ticks++) {
        story_tick(story, NULL);
    }
    assert_int_equal(ticks, 24 * TICKS_PER_SECOND);
    story_destroy(story);
    cinema_close(&cinema);
}

TEST(the_parade_builds_every_form_loses_no_hen_and_is_never_held_up) {
    Cinema cinema = cinema_open(16, 9);
    uint32_t built = 1U << FORM_LINE;
    for (int32_t number = 0; number < PARADE_ACTS; number++) {
        Act act;
        assert_true(act_open(&act, cinema.painter.canvas, cinema.painter.font, number));
        for (int32_t tick = 0; tick < ACT_TICKS * (number == PARADE_ACTS - 1 ? 2 : 1); tick++) {
            act_tick(&act, NULL);
            FlockInfo flock = flock_info(act.set.world, 0);
            built |= flock.built ? 1U << flock.form : 0;
        }
        assert_int_equal(world_info(act.set.world).freed, 0);
        assert_true(flock_info(act.set.world, 0).velocity.x > 0);
        act_close(&act);
    }
    assert_int_equal(built, ALL_FORMS);
    cinema_close(&cinema);
}

static int inked(Easel *easel, const Transition *transition) {
    easel_wipe(easel);
    transition_draw(transition, easel->canvas, 1);
    return easel_count(easel, COLOUR_INK);
}

TEST(the_iris_covers_a_screen_of_any_shape_and_clears_it_a_little_on_each_tick) {
    static const SDL_Point shapes[] = {{160, 90}, {210, 90}, {90, 160}};
    for (size_t i = 0; i < SDL_arraysize(shapes); i++) {
        Easel easel = easel_open(shapes[i].x, shapes[i].y);
        int pixels = shapes[i].x * shapes[i].y;
        Transition transition = transition_from_dark();
        int last = inked(&easel, &transition);
        assert_int_equal(last, pixels);
        for (int tick = 0; tick < IRIS_OPENING_TICKS; tick++) {
            transition_tick(&transition, false);
            int now = inked(&easel, &transition);
            assert_in_range(last - now, 0, pixels / 6);
            last = now;
        }
        assert_int_equal(last, 0);
        easel_close(&easel);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_tale_fills_a_screen_of_another_shape_keeps_moving_and_holds_its_last_picture),
        cmocka_unit_test(the_opening_is_as_long_as_its_tune),
        cmocka_unit_test(the_parade_builds_every_form_loses_no_hen_and_is_never_held_up),
        cmocka_unit_test(the_iris_covers_a_screen_of_any_shape_and_clears_it_a_little_on_each_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
