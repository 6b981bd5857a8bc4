/* The lie of the map, for campaigns of every shape. */
#include "support/check.h"
#include "view/easel.h"
#include "view/map/landscape.h"
#include <math.h>

static const MapWorld worlds[] = {{THEME_FARM, 9},    {THEME_ORCHARD, 1}, {THEME_FOREST, 2},
                                  {THEME_FACTORY, 3}, {THEME_FARM, 4},    {THEME_FOREST, 40},
                                  {THEME_ORCHARD, 8}, {THEME_FACTORY, 7}};

static float apart(Vec2 a, Vec2 b) {
    return hypotf(a.x - b.x, a.y - b.y);
}

TEST(the_road_is_unbroken_and_passes_every_stop_and_bridge_in_order) {
    Survey survey;
    assert_true(survey_draw_up(&survey, worlds, SDL_arraysize(worlds)));
    assert_int_equal(survey.stop_count, 74);
    for (int32_t i = 1; i < survey.road_count; i++) {
        assert_float_equal(apart(survey.road[i - 1], survey.road[i]), ROAD_STEP, 0.3);
    }
    for (int32_t i = 0; i < survey.stop_count; i++) {
        Waymark stop = survey.stops[i];
        const Island *island = &survey.islands[stop.island];
        assert_true(apart(survey_place(&survey, stop.distance), stop.at) < 0.5F);
        assert_int_equal(survey_island_at(&survey, stop.at.x), stop.island);
        assert_true(stop.distance > island->road_begins && stop.distance <= island->road_ends);
        assert_true(i == 0 || apart(survey.stops[i - 1].at, stop.at) > 60);
    }
    for (int32_t i = 1; i < survey.island_count; i++) {
        float midway = (survey.islands[i - 1].road_ends + survey.islands[i].road_begins) / 2;
        assert_true(apart(survey_place(&survey, midway), island_bridge(&survey.islands[i - 1])) <
                    1);
    }
    survey_free(&survey);
}

TEST(every_island_is_planted_and_nothing_stands_on_the_road) {
    Easel easel = easel_open(64, 36);
    Survey survey;
    Landscape *landscape = test_calloc(1, sizeof *landscape);
    assert_true(survey_draw_up(&survey, worlds, SDL_arraysize(worlds)));
    assert_true(landscape_plant(landscape, easel.canvas, &survey) && canvas_ok(easel.canvas));
    for (int32_t i = 0; i < survey.island_count; i++) {
        assert_true(landscape->firsts[i + 1] - landscape->firsts[i] > 4 * worlds[i].stop_count);
    }
    for (int32_t i = 0; i < landscape->firsts[survey.island_count]; i++) {
        const Feature *feature = &landscape->features[i];
        for (int32_t step = 0; feature->kit && step < survey.road_count; step++) {
            assert_true(apart(feature->placement.at, survey.road[step]) > 6);
        }
    }
    landscape_free(landscape);
    test_free(landscape);
    survey_free(&survey);
    easel_close(&easel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_road_is_unbroken_and_passes_every_stop_and_bridge_in_order),
        cmocka_unit_test(every_island_is_planted_and_nothing_stands_on_the_road),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
