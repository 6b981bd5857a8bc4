#include "pecking/sim/observe.h"
#include "pecking/view/scene.h"
#include "support/check.h"
#include "support/sketch.h"
#include "view/easel.h"
#include "view/scenery/painters.h"
#include "view/scenery/things.h"
#include <stdlib.h>

static const SDL_Point awkward_sizes[] = {
    {1366, 768}, {997, 561}, {1500, 200}, {301, 900}, {16, 16}};

/* Every kind of tile, a cave and a pit. */
static World *busy_world(void) {
    /* clang-format off */
    return world_begin(SKETCH("..............................",
                              "....ooo.......############....",
                              "....###..===..############....",
                              "..............................",
                              ".L..F.g..................C....",
                              "#######^^#~~~###########.#...#",
                              "##########~~~###########.#...#",
                              "########################.#...#"));
    /* clang-format on */
}

static void draw_scene(Easel *easel, const World *world, bool whole) {
    Font *font = font_create(easel->canvas, TEST_ASSETS);
    Scene *scene = scene_create(easel->canvas, font, world);
    assert_non_null(scene);
    easel_wipe(easel);
    if (whole) {
        scene_draw_whole(scene);
    } else {
        scene_draw(scene, 1);
    }
    scene_destroy(scene);
    font_destroy(font);
}

TEST(the_picture_fills_an_area_of_any_shape) {
    World *world = busy_world();
    for (size_t i = 0; i < SDL_arraysize(awkward_sizes); i++) {
        Easel easel = easel_open(awkward_sizes[i].x, awkward_sizes[i].y);
        for (int whole = 0; whole < 2; whole++) {
            draw_scene(&easel, world, whole);
            assert_int_equal(easel_count(&easel, EASEL_BLANK), 0);
        }
        easel_close(&easel);
    }
    world_finish(world);
}

TEST(the_picture_is_full_far_above_and_far_below_the_usual_ground) {
    for (int32_t row = 20; row < 400; row += 370) {
        Level *level = level_create(60, 400, 0);
        level_paint(level, 0, 200, 59, 399, TILE_SOLID);
        level_paint(level, 20, 200, 34, row, TILE_AIR);
        level_paint(level, 20, row + 1, 34, row + 1, TILE_SOLID);
        level_add(level, ENTITY_LEADER, 30, row, 0);
        World *world = world_begin(level);
        Easel easel = easel_open(683, 384);
        draw_scene(&easel, world, false);
        assert_int_equal(easel_count(&easel, EASEL_BLANK), 0);
        easel_close(&easel);
        world_finish(world);
    }
}

static void assert_plain_soil(Easel *easel, Box box, SDL_Color soil) {
    Box seen = canvas_visible(easel->canvas);
    float scale = (float)easel->surface->w / seen.w;
    for (int y = (int)((box.y - seen.y) * scale); y < (int)((box.y + box.h - seen.y) * scale);
         y++) {
        for (int x = (int)((box.x - seen.x) * scale); x < (int)((box.x + box.w - seen.x) * scale);
             x++) {
            SDL_Color pixel = easel_pixel(easel, x, y);
            assert_in_range(pixel.r, soil.r - 4, soil.r + 4);
            assert_in_range(pixel.b, soil.b - 4, soil.b + 4);
        }
    }
}

/* A slab two cells thick is all rim sprites above and below, and fills along its middle. */
static void assert_seamless_soil(Theme theme) {
    Level *level = SKETCH("L.........", ".########.", ".########.", "..........");
    level->theme = theme;
    World *world = world_begin(level);
    for (size_t i = 0; i < 2; i++) {
        Easel easel = easel_open(awkward_sizes[i].x, awkward_sizes[i].y);
        Terrain terrain;
        assert_true(terrain_load(&terrain, easel.canvas, world, 0));
        for (int step = 0; step < 8; step++) {
            easel_wipe(&easel);
            float zoom = 0.47F + 0.12F * (float)step;
            canvas_use_world(easel.canvas, (Viewpoint){{80 + zoom, 30 + zoom}, zoom});
            paint_soil(&terrain, cells_under(canvas_visible(easel.canvas)));
            assert_plain_soil(&easel, (Box){23, 23, 114, 18}, terrain.art->soil);
        }
        terrain_free(&terrain);
        easel_close(&easel);
    }
    world_finish(world);
}

TEST(soil_shows_no_seam_at_any_size_or_zoom) {
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        assert_seamless_soil((Theme)theme);
    }
}

TEST(a_deck_deals_every_piece_once_before_any_comes_again) {
    Kit kit = {.count = 7};
    for (int32_t first = -21; first <= 21; first += kit.count) {
        unsigned seen = 0;
        for (int32_t place = first; place < first + kit.count; place++) {
            seen |= 1U << kit_deal(&kit, 5, place);
        }
        assert_int_equal(seen, 0x7F);
    }
}

TEST(half_a_deck_goes_by_before_a_piece_comes_again) {
    for (int count = 2; count <= SET_MAX_PIECES; count++) {
        Kit kit = {.count = count};
        for (int32_t place = -300; place < 300; place++) {
            for (int32_t later = 1; later <= count / 2; later++) {
                assert_int_not_equal(kit_deal(&kit, 5, place), kit_deal(&kit, 5, place + later));
            }
        }
    }
}

/* The things of a meadow, alone on an easel. */
typedef struct {
    World *world;
    Easel easel;
    Font *font;
    Things things;
} Stall;

static void stall_open(Stall *stall, EntityType type, int32_t cells_ahead) {
    Level *level = meadow_level(0);
    Entity *thing = level_add(level, type, MEADOW_START + cells_ahead, MEADOW_FLOOR - 1, 0);
    if (type == ENTITY_SIGN) {
        thing->text = calloc(2, 1);
        thing->text[0] = '!';
    }
    stall->world = world_begin(level);
    stall->easel = easel_open(320, 180);
    stall->font = font_create(stall->easel.canvas, TEST_ASSETS);
    assert_true(things_load(&stall->things, stall->easel.canvas, stall->font, stall->world));
}

static void stall_close(Stall *stall) {
    things_free(&stall->things);
    font_destroy(stall->font);
    easel_close(&stall->easel);
    world_finish(stall->world);
}

/* Plays on, then counts the pixels that the things paint. */
static int painted_after(Stall *stall, unsigned buttons, int ticks) {
    for (int i = 0; i < ticks; i++) {
        hold(stall->world, buttons, 1);
        things_tick(&stall->things);
    }
    Viewpoint viewpoint = {cell_foot(MEADOW_START, MEADOW_FLOOR), 1};
    easel_wipe(&stall->easel);
    things_draw_bubble(&stall->things, viewpoint, 1);
    canvas_use_world(stall->easel.canvas, viewpoint);
    things_draw(&stall->things, 0, 1);
    return 320 * 180 - easel_count(&stall->easel, EASEL_BLANK);
}

TEST(grain_stays_while_it_is_pecked_and_then_is_gone) {
    Stall stall;
    stall_open(&stall, ENTITY_GRAIN, 2);
    int whole = painted_after(&stall, 0, 1);
    assert_true(whole > 0);
    assert_int_equal(painted_after(&stall, BUTTON_RIGHT, 60), whole);
    assert_true(flock_info(stall.world, 0).hijacked);
    assert_int_equal(painted_after(&stall, 0, 120), 0);
    stall_close(&stall);
}

TEST(a_touched_checkpoint_flies_a_far_larger_flag) {
    Stall stall;
    stall_open(&stall, ENTITY_CHECKPOINT, 2);
    int furled = painted_after(&stall, 0, 1);
    assert_true(painted_after(&stall, BUTTON_RIGHT, 60) > furled * 3 / 2);
    stall_close(&stall);
}

TEST(a_sign_speaks_only_while_the_leader_is_near) {
    Stall stall;
    stall_open(&stall, ENTITY_SIGN, 8);
    int silent = painted_after(&stall, 0, 1);
    assert_true(painted_after(&stall, BUTTON_RIGHT, 60) > silent);
    assert_int_equal(painted_after(&stall, BUTTON_RIGHT, 60), silent);
    stall_close(&stall);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_fills_an_area_of_any_shape),
        cmocka_unit_test(the_picture_is_full_far_above_and_far_below_the_usual_ground),
        cmocka_unit_test(soil_shows_no_seam_at_any_size_or_zoom),
        cmocka_unit_test(a_deck_deals_every_piece_once_before_any_comes_again),
        cmocka_unit_test(half_a_deck_goes_by_before_a_piece_comes_again),
        cmocka_unit_test(grain_stays_while_it_is_pecked_and_then_is_gone),
        cmocka_unit_test(a_touched_checkpoint_flies_a_far_larger_flag),
        cmocka_unit_test(a_sign_speaks_only_while_the_leader_is_near),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
