#include "pecking/view/palette.h"
#include "support/check.h"
#include "view/canvas/svg.h"
#include "view/easel.h"
#include <math.h>

/* Its anchor is its bottom left corner. */
static const char *const SQUARE =
    "<svg viewBox='0 -16 16 16'><path d='M-1 -17H17V1H-1Z' fill='#FFFFFF'/></svg>";

static bool is_painted(Easel *easel, int x, int y) {
    return !same_colour(easel_pixel(easel, x, y), EASEL_BLANK);
}

TEST(the_view_grows_on_the_side_that_has_room) {
    Easel wide = easel_open(1000, 180);
    assert_float_equal(canvas_size(wide.canvas).x, 2000, 0.01);
    assert_float_equal(canvas_size(wide.canvas).y, 360, 0.01);
    easel_close(&wide);
    Easel tall = easel_open(320, 900);
    assert_float_equal(canvas_size(tall.canvas).x, 640, 0.01);
    assert_float_equal(canvas_size(tall.canvas).y, 1800, 0.01);
    easel_close(&tall);
}

TEST(a_sprite_is_placed_mirrored_and_turned_about_its_anchor) {
    Easel easel = easel_open(640, 360);
    SpriteId square = canvas_sprite_from_svg(easel.canvas, SQUARE, 1);
    canvas_draw(easel.canvas, square, placed_at((Vec2){100, 100}));
    canvas_draw(easel.canvas, square, (Placement){{200, 100}, {-1, 1}, 0, COLOUR_WHITE});
    canvas_draw(easel.canvas, square, (Placement){{300, 100}, {1, 1}, FULL_TURN / 4, COLOUR_WHITE});
    assert_true(is_painted(&easel, 108, 92) && !is_painted(&easel, 92, 92));
    assert_true(is_painted(&easel, 192, 92) && !is_painted(&easel, 208, 92));
    assert_true(is_painted(&easel, 308, 108) && !is_painted(&easel, 308, 92));
    easel_close(&easel);
}

TEST(light_tints_sprites_and_fills_until_the_frame_ends) {
    Easel easel = easel_open(640, 360);
    SpriteId square = canvas_sprite_from_svg(easel.canvas, SQUARE, 1);
    canvas_use_light(easel.canvas, RGB_COLOUR(0x00FF00));
    canvas_draw(easel.canvas, square, placed_at((Vec2){100, 100}));
    canvas_fill(easel.canvas, (Box){0, 0, 10, 10}, COLOUR_WHITE, COLOUR_WHITE);
    assert_int_equal(easel_count(&easel, RGB_COLOUR(0x00FF00)), 16 * 16 + 10 * 10);
    easel_wipe(&easel);
    canvas_fill(easel.canvas, (Box){0, 0, 10, 10}, COLOUR_WHITE, COLOUR_WHITE);
    assert_int_equal(easel_count(&easel, COLOUR_WHITE), 10 * 10);
    easel_close(&easel);
}

TEST(a_fill_that_is_far_off_or_no_number_paints_nothing_even_under_lamps) {
    const float freaks[] = {NAN, INFINITY, -INFINITY, 1e30F, -1e30F};
    Easel easel = easel_open(64, 36);
    canvas_use_lamps(easel.canvas, &(Lighting){.dark = COLOUR_WHITE});
    for (size_t i = 0; i < SDL_arraysize(freaks); i++) {
        canvas_fill(easel.canvas, (Box){freaks[i], 0, 99, 99}, COLOUR_INK, COLOUR_INK);
        canvas_fill(easel.canvas, (Box){0, freaks[i], 99, 99}, COLOUR_INK, COLOUR_INK);
    }
    assert_int_equal(easel_count(&easel, EASEL_BLANK), 64 * 36);
    easel_close(&easel);
}

TEST(a_clip_far_larger_than_the_screen_hides_nothing) {
    Easel easel = easel_open(64, 36);
    canvas_clip(easel.canvas, &(Box){-10, -10, 1e30F, INFINITY});
    canvas_fill(easel.canvas, (Box){0, 0, VIEW_WIDTH, VIEW_HEIGHT}, COLOUR_INK, COLOUR_INK);
    assert_int_equal(easel_count(&easel, COLOUR_INK), 64 * 36);
    easel_close(&easel);
}

TEST(detail_does_not_change_the_size_of_a_sprite) {
    Easel easel = easel_open(640, 360);
    canvas_draw(easel.canvas, canvas_sprite_from_svg(easel.canvas, SQUARE, 4),
                placed_at((Vec2){100, 100}));
    assert_int_equal(easel_count(&easel, EASEL_BLANK), 640 * 360 - 16 * 16);
    easel_close(&easel);
}

TEST(a_mirrored_sprite_may_cover_a_large_screen) {
    Easel easel = easel_open(1920, 1080);
    /* The first fills the atlas's corner, so that the second has large texture coordinates. */
    for (int i = 0; i < 2; i++) {
        canvas_draw(easel.canvas, canvas_sprite_from_svg(easel.canvas, SQUARE, 20),
                    (Placement){{400, 340}, {-20, 20}, 0, COLOUR_WHITE});
    }
    assert_int_equal(easel_count(&easel, EASEL_BLANK), 1920 * 1080 - 960 * 960);
    assert_true(is_painted(&easel, 241, 61) && is_painted(&easel, 1198, 1018));
    easel_close(&easel);
}

TEST(a_missing_sprite_fails_the_canvas_and_is_named) {
    Easel easel = easel_open(64, 36);
    SpriteId missing = canvas_sprite(easel.canvas, "no/such");
    assert_int_equal(missing, NO_SPRITE);
    canvas_draw(easel.canvas, missing, placed_at((Vec2){9, 9}));
    SDL_ClearError();
    assert_false(canvas_end_frame(easel.canvas));
    assert_non_null(SDL_strstr(SDL_GetError(), "sprites/no/such.svg"));
    easel_close(&easel);
}

TEST(a_sprite_without_a_view_box_fails_the_canvas) {
    Easel easel = easel_open(64, 36);
    assert_int_equal(canvas_sprite_from_svg(easel.canvas, "<svg width='4'/>", 1), NO_SPRITE);
    assert_false(canvas_ok(easel.canvas));
    assert_non_null(SDL_strstr(SDL_GetError(), "viewBox"));
    easel_close(&easel);
}

TEST(the_picture_is_the_same_after_the_textures_are_lost) {
    Easel easel = easel_open(700, 400);
    SpriteId square = canvas_sprite_from_svg(easel.canvas, SQUARE, 1);
    canvas_draw(easel.canvas, square, placed_at((Vec2){100, 100}));
    uint32_t before = easel_checksum(&easel);
    canvas_forget_textures(easel.canvas);
    easel_wipe(&easel);
    canvas_draw(easel.canvas, square, placed_at((Vec2){100, 100}));
    assert_int_equal(easel_checksum(&easel), before);
    easel_close(&easel);
}

TEST(a_translucent_round_box_is_even_inside_and_has_no_corners) {
    Easel easel = easel_open(1366, 768);
    canvas_fill_round(easel.canvas, (Box){10, 10, 100, 40}, 9, colour_faded(COLOUR_INK, 0.5F));
    assert_false(is_painted(&easel, 22, 22));
    int middle = easel_pixel(&easel, 100, 60).r;
    for (int y = 30; y < 98; y++) {
        for (int x = 30; x < 226; x++) {
            assert_in_range(easel_pixel(&easel, x, y).r, middle - 4, middle + 4);
        }
    }
    easel_close(&easel);
}

TEST(clear_pixels_beside_a_shape_take_its_colour) {
    SDL_Surface *picture =
        svg_rasterise("<svg viewBox='0 0 8 8'><path d='M2 2H6V6H2Z' fill='#FFFFFF'/></svg>", 8);
    const Uint32 *pixels = picture->pixels;
    assert_int_equal(pixels[3 * picture->w + 3], 0xFFFFFFFF);
    assert_int_equal(pixels[2 * picture->w + 3], 0x00FFFFFF);
    assert_int_equal(pixels[2 * picture->w + 2], 0x00FFFFFF);
    SDL_FreeSurface(picture);
}

TEST(only_sprites_drawn_in_a_world_are_prepared_for_a_wider_view_and_one_at_a_time) {
    Easel easel = easel_open(640, 360);
    Canvas *canvas = easel.canvas;
    canvas_draw(canvas, canvas_sprite(canvas, "hen/comb"), placed_at((Vec2){50, 50}));
    canvas_use_world(canvas, (Viewpoint){{0, 0}, 1});
    canvas_draw(canvas, canvas_sprite(canvas, "hen/body"), placed_at((Vec2){0, 0}));
    canvas_draw(canvas, canvas_sprite(canvas, "hen/head"), placed_at((Vec2){0, 0}));
    assert_false(canvas_prepare_world(canvas, 1));
    assert_true(canvas_prepare_world(canvas, 0.4F));
    assert_true(canvas_prepare_world(canvas, 0.4F));
    assert_false(canvas_prepare_world(canvas, 0.4F));
    easel_close(&easel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_view_grows_on_the_side_that_has_room),
        cmocka_unit_test(a_sprite_is_placed_mirrored_and_turned_about_its_anchor),
        cmocka_unit_test(light_tints_sprites_and_fills_until_the_frame_ends),
        cmocka_unit_test(a_fill_that_is_far_off_or_no_number_paints_nothing_even_under_lamps),
        cmocka_unit_test(a_clip_far_larger_than_the_screen_hides_nothing),
        cmocka_unit_test(detail_does_not_change_the_size_of_a_sprite),
        cmocka_unit_test(a_mirrored_sprite_may_cover_a_large_screen),
        cmocka_unit_test(a_missing_sprite_fails_the_canvas_and_is_named),
        cmocka_unit_test(a_sprite_without_a_view_box_fails_the_canvas),
        cmocka_unit_test(the_picture_is_the_same_after_the_textures_are_lost),
        cmocka_unit_test(a_translucent_round_box_is_even_inside_and_has_no_corners),
        cmocka_unit_test(clear_pixels_beside_a_shape_take_its_colour),
        cmocka_unit_test(
            only_sprites_drawn_in_a_world_are_prepared_for_a_wider_view_and_one_at_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
