/* What the player's comforts do to the picture. */
#include "pecking/sim/events.h"
#include "pecking/view/scene.h"
#include "support/check.h"
#include "support/sketch.h"
#include "view/actors/particles.h"
#include "view/diorama.h"
#include "view/foes/bosses/bosses.h"
#include "view/foes/reticule.h"
#include "view/story/film.h"

#define BANG_ORANGE RGB_COLOUR(0xFF6A2B)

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

static Easel easel_with_flashes(bool off) {
    Easel easel = easel_open(320, 180);
    canvas_set_comforts(easel.canvas, (Comforts){.no_flashes = off});
    return easel;
}

/* The pixels of explosions in a boss's reeling and his defeat. */
static int bangs_of(EntityType type, bool off) {
    Easel easel = easel_with_flashes(off);
    World *world = world_begin(meadow_level(0));
    FoeKit small = foe_kit_load(easel.canvas);
    BossKit kit = boss_kit_load(&small);
    FoeInfo info = {.type = type,
                    .feet = feet_in_cell(MEADOW_START, MEADOW_FLOOR - 1),
                    .facing = 1,
                    .carried = NO_MEMBER};
    int pixels = 0;
    for (int32_t moment = 0; moment < 2 * BOSS_DEFEAT_TICKS / 8; moment++) {
        info.mood = moment % 2 ? FOE_GONE : FOE_FLEEING;
        info.mood_ticks = moment / 2 * 8;
        Foe foe;
        foe_place(&foe, info);
        BossMoment boss = boss_moment(&kit, world, &foe, 0, 1);
        easel_wipe(&easel);
        canvas_use_world(easel.canvas, (Viewpoint){vec2_from_point(info.feet), 0.9F});
        boss_draw(&boss);
        boss_draw_signs(&boss);
        pixels += easel_count(&easel, BANG_ORANGE);
    }
    world_finish(world);
    easel_close(&easel);
    return pixels;
}

TEST(with_flashes_off_no_boss_makes_a_bang) {
    for (EntityType type = ENTITY_AIRSHIP; type_is_boss(type); type++) {
        assert_true(bangs_of(type, false) > 100);
        assert_int_equal(bangs_of(type, true), 0);
    }
}

TEST(with_flashes_off_the_giants_kick_in_the_ending_makes_no_bang) {
    const Shot *const film[] = {&wreck_shot, NULL};
    for (int off = 0; off <= 1; off++) {
        Easel easel = easel_with_flashes(off);
        Stage stage = {0};
        assert_true(stage_open(&stage, easel.canvas));
        int pixels = 0;
        for (int tenth = 0; tenth < 40; tenth++) {
            easel_wipe(&easel);
            film_draw(film, &stage, (float)tenth / 10);
            pixels += easel_count(&easel, BANG_ORANGE);
        }
        assert_int_equal(pixels == 0, off);
        stage_close(&stage);
        easel_close(&easel);
    }
}

TEST(with_flashes_off_a_peck_in_a_brawl_makes_no_flash) {
    for (int off = 0; off <= 1; off++) {
        Easel easel = easel_with_flashes(off);
        Particles particles;
        particles_init(&particles, easel.canvas);
        particles_emit(&particles,
                       (Burst){PARTICLE_IMPACT, 1, {100, 100}, .size = 2, .colour = COLOUR_WHITE});
        particles_draw(&particles, true, 1);
        assert_int_equal(easel_count(&easel, EASEL_BLANK) == 320 * 180, off);
        easel_close(&easel);
    }
}

TEST(with_flashes_off_the_ring_of_a_full_charge_is_steady) {
    const AimInfo aim = {{100 * PIXEL, 100 * PIXEL}, NO_FOE, .charge = FACTOR_ONE};
    for (int off = 0; off <= 1; off++) {
        Easel easel = easel_with_flashes(off);
        FoeKit kit = foe_kit_load(easel.canvas);
        Reticule reticule;
        uint32_t pictures[2];
        reticule_place_at(&reticule, aim, true);
        for (int nth = 0; nth < 2; nth++) {
            for (int tick = 0; tick < 20; tick++) {
                reticule_follow_aim(&reticule, aim, true);
            }
            easel_wipe(&easel);
            reticule_draw(&reticule, &kit, NULL, 1);
            pictures[nth] = easel_checksum(&easel);
        }
        assert_int_equal(pictures[0] == pictures[1], off);
        easel_close(&easel);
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
        cmocka_unit_test(with_flashes_off_no_boss_makes_a_bang),
        cmocka_unit_test(with_flashes_off_the_giants_kick_in_the_ending_makes_no_bang),
        cmocka_unit_test(with_flashes_off_a_peck_in_a_brawl_makes_no_flash),
        cmocka_unit_test(with_flashes_off_the_ring_of_a_full_charge_is_steady),
        cmocka_unit_test(in_high_contrast_every_themes_sky_is_dark),
        cmocka_unit_test(larger_text_grows_only_into_the_room_it_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
