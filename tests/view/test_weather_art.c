#include "pecking/sim/tuning.h"
#include "pecking/view/scene.h"
#include "support/check.h"
#include "view/diorama.h"
#include "view/scenery/weather/parts.h"

static Level *meadow_in(Weather weather, int32_t wind) {
    Level *level = meadow_level(BALL_FOLLOWERS);
    level->weather = weather;
    level->wind = wind;
    return level;
}

static Outlook wiped_outlook(Diorama *diorama) {
    easel_wipe(&diorama->easel);
    return weather_outlook(&diorama->elements, diorama->viewpoint, 1);
}

static int colour_distance(SDL_Color a, SDL_Color b) {
    return SDL_abs(a.r - b.r) + SDL_abs(a.g - b.g) + SDL_abs(a.b - b.b);
}

/* The mean colour of a line across the picture, this share of the way down. */
static SDL_Color colour_across(Easel *easel, float down) {
    int red = 0;
    int green = 0;
    int blue = 0;
    int width = easel->surface->w;
    for (int x = 0; x < width; x++) {
        SDL_Color pixel = easel_pixel(easel, x, (int)(down * (float)easel->surface->h));
        red += pixel.r;
        green += pixel.g;
        blue += pixel.b;
    }
    return (SDL_Color){(Uint8)(red / width), (Uint8)(green / width), (Uint8)(blue / width), 255};
}

static Scene *scene_of(Diorama *diorama) {
    Scene *scene = scene_create(diorama->easel.canvas, diorama->font, diorama->world);
    assert_non_null(scene);
    return scene;
}

static SDL_Color sky_of(Diorama *diorama, Scene *scene) {
    easel_wipe(&diorama->easel);
    scene_draw(scene, 1);
    assert_int_equal(easel_count(&diorama->easel, EASEL_BLANK), 0);
    return colour_across(&diorama->easel, 0.3F);
}

static void assert_weathers_differ(Theme theme) {
    SDL_Color skies[WEATHER_COUNT];
    SDL_Color soils[WEATHER_COUNT];
    for (int weather = WEATHER_CLEAR; weather <= WEATHER_STORM; weather++) {
        Level *level = meadow_in((Weather)weather, FACTOR_ONE);
        level->theme = theme;
        Diorama *diorama = diorama_open(level);
        Scene *scene = scene_of(diorama);
        skies[weather] = sky_of(diorama, scene);
        soils[weather] = colour_across(&diorama->easel, 0.9F);
        for (int other = WEATHER_CLEAR; other < weather; other++) {
            assert_in_range(colour_distance(skies[weather], skies[other]) +
                                colour_distance(soils[weather], soils[other]),
                            theme == THEME_FARM ? 60 : 30, 6 * 255);
        }
        scene_destroy(scene);
        diorama_close(diorama);
    }
}

TEST(each_weather_is_told_from_the_others_by_its_sky_and_soil) {
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        assert_weathers_differ((Theme)theme);
    }
}

TEST(a_picture_of_the_whole_level_has_no_fog_over_it) {
    SDL_Color soils[2];
    for (int foggy = 0; foggy < 2; foggy++) {
        Diorama *diorama = diorama_open(meadow_in(foggy ? WEATHER_FOG : WEATHER_CLEAR, 0));
        Scene *scene = scene_of(diorama);
        scene_draw_whole(scene);
        soils[foggy] = colour_across(&diorama->easel, 0.99F);
        scene_destroy(scene);
        diorama_close(diorama);
    }
    assert_int_equal(colour_distance(soils[0], soils[1]), 0);
}

/* The easel's blank has no green, so green measures what lies over it. */
TEST(fog_is_thin_within_sight_and_thick_beyond_it_with_no_seam) {
    Diorama *diorama = diorama_open(meadow_in(WEATHER_FOG, 0));
    diorama->viewpoint.centre = diorama->elements.air.sight.eyes[0].at;
    Outlook outlook = wiped_outlook(diorama);
    weather_draw_fog(&outlook);
    int sight = FOG_SIGHT / PIXEL;
    assert_in_range(easel_pixel(&diorama->easel, 320 + sight / 2, 180).g, 0, 50);
    for (int y = 0; y < 360; y++) {
        for (int x = 0; x < 640; x++) {
            if (hypotf((float)x - 320, (float)y - 180) > 1.2F * (float)sight) {
                assert_in_range(easel_pixel(&diorama->easel, x, y).g, 135, 225);
            }
        }
    }
    diorama_close(diorama);
}

TEST(rain_stops_at_a_roof) {
    Level *level = meadow_in(WEATHER_RAIN, 0);
    level_paint(level, 30, 18, 44, 18, TILE_SOLID);
    Diorama *diorama = diorama_open(level);
    diorama_play(diorama, 0, 5);
    Outlook outlook = wiped_outlook(diorama);
    weather_draw_rain(&outlook);
    assert_true(diorama_painted(diorama, (CellRange){31, 13, 43, 17}) > 50);
    assert_int_equal(diorama_painted(diorama, (CellRange){31, 19, 43, MEADOW_ROW}), 0);
    assert_true(diorama_painted(diorama, (CellRange){46, 19, 58, MEADOW_ROW}) > 50);
    assert_int_equal(diorama_painted(diorama, (CellRange){22, MEADOW_FLOOR + 1, 58, 29}), 0);
    diorama_close(diorama);
}

TEST(rain_falls_where_a_block_was) {
    const int32_t column = MEADOW_START + 8;
    Level *level = meadow_in(WEATHER_RAIN, 0);
    level_paint(level, column, MEADOW_ROW - 1, column, MEADOW_ROW, TILE_CRACKED);
    Diorama *diorama = diorama_open(level);
    assert_int_equal(rain_floor(&diorama->elements, column), MEADOW_ROW - 1);
    diorama_play(diorama, BUTTON_BALL, 90);
    diorama_play(diorama, BUTTON_RIGHT, 200);
    assert_int_equal(rain_floor(&diorama->elements, column), MEADOW_FLOOR);
    diorama_close(diorama);
}

static float blown_in_a_second(int32_t wind) {
    Diorama *diorama = diorama_open(meadow_in(WEATHER_WIND, wind));
    diorama_play(diorama, 0, TICKS_PER_SECOND);
    float blown = diorama->elements.air.blown;
    diorama_rewind(diorama);
    assert_float_equal(diorama->elements.air.blown, 0, 0.15F);
    diorama_close(diorama);
    return blown;
}

TEST(leaves_blow_with_the_wind_as_fast_as_it_is_strong_and_come_back_in_a_rewind) {
    float normal = blown_in_a_second(FACTOR_ONE);
    assert_float_equal(normal, 1, 0.2F);
    assert_float_equal(blown_in_a_second(-2 * FACTOR_ONE), -2 * normal, 0.05F);
}

TEST(a_gust_comes_from_the_windward_side) {
    for (int32_t wind = -1; wind <= 1; wind += 2) {
        Diorama *diorama = diorama_open(meadow_in(WEATHER_STORM, wind * FACTOR_ONE));
        for (int32_t i = 0; i < GUST_PERIOD_TICKS && !diorama->elements.gust.happened; i++) {
            diorama_play(diorama, 0, 1);
        }
        diorama_play(diorama, 0, 16);
        Outlook outlook = wiped_outlook(diorama);
        draw_gust(&outlook);
        assert_int_equal(diorama_painted(diorama, (CellRange){21, 13, 39, 29}) > 0, wind > 0);
        assert_int_equal(diorama_painted(diorama, (CellRange){41, 13, 59, 29}) > 0, wind < 0);
        diorama_close(diorama);
    }
}

TEST(each_flash_rises_once_and_the_next_is_over_a_second_later) {
    Diorama *diorama = diorama_open(meadow_in(WEATHER_STORM, FACTOR_ONE));
    int32_t peaks = 0;
    int32_t last_peak = -2 * TICKS_PER_SECOND;
    float before = 0;
    bool rising = false;
    for (int32_t tick = 0; tick < 5 * LIGHTNING_PERIOD_TICKS + FLASH_TICKS; tick++) {
        diorama_play(diorama, 0, 1);
        float flash = flash_of(&diorama->elements, (float)diorama->clock.now);
        assert_true(fabsf(flash - before) < 0.35F);
        if (rising && flash < before) {
            assert_true(tick - last_peak > TICKS_PER_SECOND);
            last_peak = tick;
            peaks++;
        }
        rising = flash > before;
        before = flash;
    }
    assert_int_equal(peaks, 5);
    diorama_close(diorama);
}

TEST(the_picture_is_tinted_during_a_rewind_and_not_after_it) {
    Diorama *diorama = diorama_open(meadow_in(WEATHER_CLEAR, 0));
    diorama_play(diorama, 0, 60);
    Scene *scene = scene_of(diorama);
    SDL_Color plain = sky_of(diorama, scene);
    for (int i = 0; i < 12; i++) {
        rewind_back(diorama->rewind, 1);
        scene_rewound(scene);
    }
    assert_in_range(colour_distance(sky_of(diorama, scene), plain), 30, 90);
    for (int i = 0; i < 12; i++) {
        diorama_play(diorama, 0, 1);
        scene_tick(scene, (Input){0});
    }
    assert_in_range(colour_distance(sky_of(diorama, scene), plain), 0, 3);
    scene_destroy(scene);
    diorama_close(diorama);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_weather_is_told_from_the_others_by_its_sky_and_soil),
        cmocka_unit_test(a_picture_of_the_whole_level_has_no_fog_over_it),
        cmocka_unit_test(fog_is_thin_within_sight_and_thick_beyond_it_with_no_seam),
        cmocka_unit_test(rain_stops_at_a_roof),
        cmocka_unit_test(rain_falls_where_a_block_was),
        cmocka_unit_test(
            leaves_blow_with_the_wind_as_fast_as_it_is_strong_and_come_back_in_a_rewind),
        cmocka_unit_test(a_gust_comes_from_the_windward_side),
        cmocka_unit_test(each_flash_rises_once_and_the_next_is_over_a_second_later),
        cmocka_unit_test(the_picture_is_tinted_during_a_rewind_and_not_after_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
