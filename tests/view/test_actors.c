#include "pecking/view/figures.h"
#include "support/check.h"
#include "support/sketch.h"
#include "view/actors/actors.h"
#include "view/actors/bursts.h"
#include "view/actors/cutouts.h"
#include "view/actors/fanfare.h"
#include "view/actors/labels.h"
#include "view/easel.h"
#include "view/romp.h"

typedef struct {
    Easel easel;
    Font *font;
    World *world;
    Actors *actors;
} Stage;

static Stage stage_for(World *world) {
    Stage stage = {.easel = easel_open(640, 360), .world = world};
    stage.font = font_create(stage.easel.canvas, TEST_ASSETS);
    assert_non_null(stage.font);
    stage.actors = actors_create(stage.easel.canvas, stage.font, world,
                                 (Viewpoint){vec2_from_point(world_info(world).firefly), 1});
    assert_non_null(stage.actors);
    return stage;
}

static void strike(Stage *stage) {
    actors_destroy(stage->actors);
    font_destroy(stage->font);
    easel_close(&stage->easel);
    world_finish(stage->world);
}

static void draw_about(Stage *stage, Point centre) {
    easel_wipe(&stage->easel);
    canvas_use_world(stage->easel.canvas, (Viewpoint){vec2_from_point(centre), 1});
    actors_draw(stage->actors, 0.5F);
}

static int painted_pixels(Stage *stage) {
    return 640 * 360 - easel_count(&stage->easel, EASEL_BLANK);
}

TEST(a_world_that_is_drawn_runs_the_same_as_one_that_is_not) {
    Romp watched = romp_begin(3, 2, 40);
    Romp unseen = romp_begin(3, 2, 40);
    Stage stage = stage_for(watched.world);
    for (int32_t tick = 0; tick < 600; tick++) {
        romp_step(&watched);
        romp_step(&unseen);
        actors_tick(stage.actors);
        if (tick % 30 == 0) {
            draw_about(&stage, world_info(watched.world).firefly);
            assert_true(painted_pixels(&stage) > 0);
        }
        assert_int_equal(world_hash(watched.world), world_hash(unseen.world));
    }
    world_finish(unseen.world);
    strike(&stage);
}

TEST(drawing_a_moment_twice_gives_the_same_picture) {
    Romp romp = romp_begin(5, 1, 20);
    Stage stage = stage_for(romp.world);
    for (int32_t tick = 0; tick < 200; tick++) {
        romp_step(&romp);
        actors_tick(stage.actors);
    }
    draw_about(&stage, world_info(romp.world).firefly);
    uint32_t first = easel_checksum(&stage.easel);
    draw_about(&stage, world_info(romp.world).firefly);
    assert_int_equal(easel_checksum(&stage.easel), first);
    strike(&stage);
}

static int area_of_running(int32_t followers) {
    Stage stage = stage_for(world_begin(meadow_level(followers)));
    for (int32_t tick = 0; tick < 130; tick++) {
        hold(stage.world, BUTTON_RIGHT, 1);
        actors_tick(stage.actors);
    }
    draw_about(&stage, world_info(stage.world).firefly);
    int area = painted_pixels(&stage);
    strike(&stage);
    return area;
}

TEST(three_hundred_hens_fill_far_more_of_the_picture_than_thirty) {
    assert_in_range(area_of_running(300), area_of_running(30) * 5 / 2, 640 * 360);
}

TEST(an_owlet_leaves_her_place_once_she_is_found) {
    Level *level = meadow_level(0);
    level_add(level, ENTITY_OWLET, MEADOW_START + 26, MEADOW_FLOOR - 1, 0);
    Point place = feet_in_cell(MEADOW_START + 26, MEADOW_FLOOR - 1);
    Stage stage = stage_for(world_begin(level));
    draw_about(&stage, place);
    assert_in_range(painted_pixels(&stage), 100, 400);
    for (int32_t tick = 0; tick < 500; tick++) {
        hold(stage.world, BUTTON_RIGHT, 1);
        actors_tick(stage.actors);
    }
    draw_about(&stage, place);
    assert_int_equal(painted_pixels(&stage), 0);
    strike(&stage);
}

static const char *announce(Labels *labels, EventKind kind, int32_t amount) {
    labels_announce(labels, (Event){.kind = kind, .amount = amount}, (Vec2){0, 0});
    return labels->items[kind == EVENT_HENS_JOINED ? LABEL_JOINED : LABEL_NOTICE].text;
}

TEST(a_refusal_says_what_is_missing) {
    Labels labels = {0};
    assert_string_equal(announce(&labels, EVENT_FORM_REFUSED, 10), "Need 10 followers");
    assert_string_equal(announce(&labels, EVENT_FORM_REFUSED, 0), "No room");
    assert_string_equal(announce(&labels, EVENT_COOP_WANTS_MORE, 3), "Need 3 more");
}

TEST(hens_gathered_in_one_sweep_count_up_in_one_label) {
    Labels labels = {0};
    assert_string_equal(announce(&labels, EVENT_HENS_JOINED, 12), "+12");
    assert_string_equal(announce(&labels, EVENT_HENS_JOINED, 1), "+13");
    for (int32_t tick = 0; tick < TICKS_PER_SECOND; tick++) {
        labels_tick(&labels);
    }
    assert_string_equal(announce(&labels, EVENT_HENS_JOINED, 2), "+2");
}

TEST(the_mound_by_the_start_is_whole_at_once_however_many_the_level_has) {
    enum { MOUNDS = 60, APART = 40, HENS = 2000 };
    for (int32_t start = 0; start < MOUNDS; start += 20) {
        Level *level = level_create(MOUNDS * APART, 30, 0);
        assert_non_null(level);
        level_paint(level, 0, 26, level->width - 1, 29, TILE_SOLID);
        level_add(level, ENTITY_LEADER, start * APART + 12, 25, 0);
        for (int32_t mound = 0; mound < MOUNDS; mound++) {
            level_add(level, ENTITY_HEN, mound * APART + 20, 25, HENS);
        }
        Stage stage = stage_for(world_begin(level));
        assert_float_equal(actors_looming(stage.actors), HENS, 1);
        strike(&stage);
    }
}

TEST(a_rewind_clears_labels_and_fanfares_within_a_sixth_of_a_second) {
    Labels labels = {0};
    Fanfare fanfare = {0};
    announce(&labels, EVENT_FORM_REFUSED, 50);
    fanfare_begin(&fanfare, FORM_TOWER);
    fanfare_begin(&fanfare, FORM_BRIDGE);
    assert_int_equal(fanfare.forms, 1 << FORM_TOWER | 1 << FORM_BRIDGE);
    for (int32_t tick = 0; tick < TICKS_PER_SECOND / 6; tick++) {
        labels_dismiss(&labels);
        fanfare_dismiss(&fanfare);
    }
    assert_string_equal(labels.items[LABEL_NOTICE].text, "");
    assert_int_equal(fanfare.forms, 0);
}

TEST(in_a_rewind_rubble_flies_back_to_its_block) {
    World *world = world_begin(meadow_level(0));
    Particles particles = {0};
    bursts_of_event(&particles, world,
                    (Event){EVENT_TILE_BROKEN, NO_MEMBER, feet_in_cell(10, 10), TILE_STONE});
    particles_tick(&particles, world);
    Particle early = particles.items[0];
    assert_int_equal(early.kind, PARTICLE_RUBBLE);
    for (int32_t tick = 0; tick < 12; tick++) {
        particles_tick(&particles, world);
    }
    assert_true(hypotf(particles.items[0].at.x - early.at.x, particles.items[0].at.y - early.at.y) >
                4);
    particles_rewind(&particles, 12);
    assert_float_equal(particles.items[0].at.x, early.at.x, 0.01F);
    assert_float_equal(particles.items[0].at.y, early.at.y, 0.01F);
    particles_rewind(&particles, 1);
    assert_int_equal(particles.count, 0);
    world_finish(world);
}

TEST(every_form_is_drawn_with_art_that_exists) {
    for (Form form = FORM_TOWER; form <= FORM_GIANT; form++) {
        Level *level = meadow_level(0);
        level_add(level, ENTITY_HEN, MEADOW_START + 1, MEADOW_FLOOR - 1,
                  form_followers_needed(form));
        level_paint(level, MEADOW_START + 4, MEADOW_FLOOR, MEADOW_START + 12, level->height - 1,
                    TILE_AIR);
        Stage stage = stage_for(world_begin(level));
        for (int32_t tick = 0; tick < 300; tick++) {
            hold(stage.world, tick == 60 ? form_button(form) : tick == 260 ? BUTTON_JUMP : 0, 1);
            actors_tick(stage.actors);
            if (tick % 25 == 24) {
                draw_about(&stage, world_info(stage.world).firefly);
                assert_true(painted_pixels(&stage) > 500);
            }
            assert_true(tick != 250 || flock_info(stage.world, 0).form == form);
        }
        strike(&stage);
    }
}

TEST(a_second_scene_shares_the_cutouts_of_the_first) {
    Easel easel = easel_open(64, 64);
    Figures figures = figures_load(easel.canvas, 1);
    Cutouts first = cutouts_make(&figures);
    Cutouts second = cutouts_make(&figures);
    assert_memory_equal(first.clumps, second.clumps, sizeof first.clumps);
    assert_int_not_equal(cutout_clump(&first, BUSTLE_RUNNING, 0, 0),
                         cutout_clump(&first, BUSTLE_RUNNING, 1, 0));
    easel_close(&easel);
}

TEST(a_cutout_has_the_plumage_of_its_breed) {
    Easel easel = easel_open(1280, 720);
    Figures figures = figures_load(easel.canvas, 1);
    Cutouts cutouts = cutouts_make(&figures);
    canvas_draw(easel.canvas, cutout_hen(&cutouts, BUSTLE_STANDING, BREED_BLUE, 0),
                placed_at((Vec2){50, 50}));
    assert_true(easel_count(&easel, breed_colour(BREED_BLUE)) > 20);
    easel_close(&easel);
}

TEST(neighbours_are_of_different_breeds) {
    for (int32_t number = 0; number < 100; number++) {
        assert_int_not_equal(breed_of(number), breed_of(number + 1));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_that_is_drawn_runs_the_same_as_one_that_is_not),
        cmocka_unit_test(drawing_a_moment_twice_gives_the_same_picture),
        cmocka_unit_test(three_hundred_hens_fill_far_more_of_the_picture_than_thirty),
        cmocka_unit_test(an_owlet_leaves_her_place_once_she_is_found),
        cmocka_unit_test(a_refusal_says_what_is_missing),
        cmocka_unit_test(hens_gathered_in_one_sweep_count_up_in_one_label),
        cmocka_unit_test(the_mound_by_the_start_is_whole_at_once_however_many_the_level_has),
        cmocka_unit_test(a_rewind_clears_labels_and_fanfares_within_a_sixth_of_a_second),
        cmocka_unit_test(in_a_rewind_rubble_flies_back_to_its_block),
        cmocka_unit_test(every_form_is_drawn_with_art_that_exists),
        cmocka_unit_test(a_second_scene_shares_the_cutouts_of_the_first),
        cmocka_unit_test(a_cutout_has_the_plumage_of_its_breed),
        cmocka_unit_test(neighbours_are_of_different_breeds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
