/* What the player's comforts do to the picture. */
#include "pecking/sim/events.h"
#include "pecking/view/scene.h"
#include "support/check.h"
#include "view/diorama.h"

TEST(with_flashes_off_lightning_changes_no_light) {
    for (int off = 0; off <= 1; off++) {
        Level *level = meadow_level(0);
        level->weather = WEATHER_STORM;
        Diorama *diorama = diorama_open(level);
        canvas_set_comforts(diorama->easel.canvas, (Comforts){.no_flashes = off});
        int darkest = 255;
        int brightest = 0;
        for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick += 3) {
            diorama_play(diorama, 0, 3);
            int light =
                luminance(weather_outlook(&diorama->elements, diorama->viewpoint, 1).sky.far_light);
            darkest = SDL_min(darkest, light);
            brightest = SDL_max(brightest, light);
        }
        assert_int_equal(brightest == darkest, off);
        diorama_close(diorama);
    }
}

TEST(in_high_contrast_every_themes_sky_is_dark) {
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        Level *level = meadow_level(0);
        level->theme = (Theme)theme;
        World *world = world_create(level, 1);
        Easel easel = easel_open(160, 90);
        Font *font = font_create(easel.canvas, TEST_ASSETS);
        Scene *scene = scene_create(easel.canvas, font, world);
        canvas_set_comforts(easel.canvas, (Comforts){.high_contrast = true});
        scene_draw(scene, 1);
        for (int x = 0; x < 160; x += 8) {
            assert_in_range(luminance(easel_pixel(&easel, x, 20)), 0, 65);
        }
        scene_destroy(scene);
        font_destroy(font);
        easel_close(&easel);
        world_destroy(world);
        level_destroy(level);
    }
}

static int pixels_lettered(bool large, float room) {
    Easel easel = easel_open(640, 360);
    Font *font = font_create(easel.canvas, TEST_ASSETS);
    float fits = text_width(font, "Hens", 8);
    canvas_set_comforts(easel.canvas, (Comforts){.large_text = large});
    text_draw(font, "Hens", (Vec2){20, 20}, (TextStyle){8, COLOUR_CREAM, ALIGN_LEFT, fits * room});
    int lettered = 640 * 360 - easel_count(&easel, EASEL_BLANK);
    font_destroy(font);
    easel_close(&easel);
    return lettered;
}

TEST(larger_text_grows_only_into_the_room_it_has) {
    int usual = pixels_lettered(false, 2);
    assert_true(pixels_lettered(true, 2) > usual * 13 / 10);
    assert_in_range(pixels_lettered(true, 1), usual - 2, usual + 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_flashes_off_lightning_changes_no_light),
        cmocka_unit_test(in_high_contrast_every_themes_sky_is_dark),
        cmocka_unit_test(larger_text_grows_only_into_the_room_it_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
