/* The CPU's painting, held against the plainest way of working out each pixel. */
#include "pecking/view/dice.h"
#include "pecking/view/geometry.h"
#include "pecking/view/gpu.h"
#include "support/check.h"
#include "view/canvas/raster/fitting.h"
#include "view/canvas/svg.h"
#include <math.h>

enum { SIDE = 96, STRIDE = SIDE + SHEET_MARGIN, GREY = 0x80, ROUNDING = 5, TRIALS = 150 };
static const Uint32 blank = 0xFF808080U;
static const SDL_Rect clip = {3, 5, SIDE - 6, SIDE - 7};
static const Vec2 corners[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

typedef struct {
    Uint32 pixels[SIDE * STRIDE];
} Page;

static Sheet wiped(Page *page) {
    SDL_memset4(page->pixels, blank, SDL_arraysize(page->pixels));
    return (Sheet){page->pixels, STRIDE, clip};
}

/* It has long runs that are clear, opaque and translucent, and edges at all angles. */
static Picture *emblem(void) {
    SDL_Surface *surface = svg_rasterise(
        "<svg viewBox='0 0 60 40'><circle cx='22' cy='20' r='17' fill='#FFC83D'/>"
        "<rect x='25' y='9' width='35' height='20' fill='#2040FF' opacity='0.5'/></svg>",
        60);
    assert_non_null(surface);
    Picture *picture = picture_create(surface);
    SDL_FreeSurface(surface);
    assert_non_null(picture);
    return picture;
}

typedef struct {
    Vec2 first, top, side;
    SDL_Color tint;
} Shape;

static void quad_of(Shape shape, SDL_Vertex quad[4]) {
    for (int i = 0; i < 4; i++) {
        Vec2 at = corners[i];
        quad[i] = (SDL_Vertex){{shape.first.x + at.x * shape.top.x + at.y * shape.side.x,
                                shape.first.y + at.x * shape.top.y + at.y * shape.side.y},
                               shape.tint,
                               {1 + 60 * at.x, 1 + 40 * at.y}};
    }
}

static Shape some_shape(int32_t trial) {
    Dice dice = dice_for(7, trial, 0);
    float angle = dice_between(&dice, -1, 1) * (trial % 3 == 0 ? 0 : trial % 3 == 1 ? 0.03F : 3);
    float width = dice_between(&dice, 10, 150) * (trial % 2 ? 1.0F : -1.0F);
    float height = dice_between(&dice, 10, 120);
    Shape shape = {.top = {width * cosf(angle), width * sinf(angle)},
                   .side = {-height * sinf(angle), height * cosf(angle)},
                   .tint = {255, 200, 90, 230}};
    shape.first.x = dice_between(&dice, 20, 70) - (shape.top.x + shape.side.x) / 2;
    shape.first.y = dice_between(&dice, 20, 70) - (shape.top.y + shape.side.y) / 2;
    return shape;
}

static float channel(Uint32 pixel, int which) {
    return (float)(pixel >> 8 * which & 0xFF);
}

static float filtered(const Picture *picture, Vec2 at, int which) {
    const Uint32 *texel = &picture->texels[(int)at.y * picture->width + (int)at.x];
    float sum = 0;
    for (int i = 0; i < 4; i++) {
        float weight =
            fabsf(1 - corners[i].x - fmodf(at.x, 1)) * fabsf(1 - corners[i].y - fmodf(at.y, 1));
        sum +=
            weight * channel(texel[(int)corners[i].y * picture->width + (int)corners[i].x], which);
    }
    return sum;
}

static void assert_pixel(const Page *page, const Picture *picture, Shape shape, SDL_Point at) {
    Uint32 pixel = page->pixels[at.y * STRIDE + at.x];
    float x = (float)at.x + 0.5F - shape.first.x;
    float y = (float)at.y + 0.5F - shape.first.y;
    float area = shape.top.x * shape.side.y - shape.top.y * shape.side.x;
    Vec2 share = {(x * shape.side.y - y * shape.side.x) / area,
                  (y * shape.top.x - x * shape.top.y) / area};
    float inside = 0.5F - fmaxf(fabsf(share.x - 0.5F), fabsf(share.y - 0.5F));
    if (!SDL_PointInRect(&at, &clip) || inside < -0.001F) {
        assert_int_equal(pixel, blank);
    } else if (inside > 0.001F) {
        Vec2 texel = {0.5F + 60 * share.x, 0.5F + 40 * share.y};
        const float tint[] = {shape.tint.b, shape.tint.g, shape.tint.r};
        float opacity = (float)shape.tint.a / 255;
        float under = GREY * (1 - opacity * filtered(picture, texel, 3) / 255);
        for (int i = 0; i < 3; i++) {
            float expected = filtered(picture, texel, i) * tint[i] / 255 * opacity + under;
            assert_float_equal(channel(pixel, i), expected, ROUNDING);
        }
    }
}

static void assert_painted(const Page *page, const Picture *picture, Shape shape) {
    for (int i = 0; i < SIDE * STRIDE; i++) {
        assert_pixel(page, picture, shape, (SDL_Point){i % STRIDE, i / STRIDE});
    }
}

TEST(a_stamp_of_any_size_and_angle_is_filtered_tinted_and_kept_inside_the_clip) {
    Picture *picture = emblem();
    for (int32_t trial = 0; trial < TRIALS; trial++) {
        Page page;
        Sheet sheet = wiped(&page);
        SDL_Vertex quad[4];
        quad_of(some_shape(trial), quad);
        raster_stamp(&sheet, picture, quad);
        assert_painted(&page, picture, some_shape(trial));
    }
    SDL_free(picture);
}

static Vec2 whole(Vec2 point) {
    return (Vec2){roundf(point.x), roundf(point.y)};
}

TEST(a_shape_on_whole_pixels_looks_the_same_once_it_is_only_copied) {
    Picture *picture = emblem();
    Fittings *fittings = SDL_calloc(1, sizeof *fittings);
    for (int32_t trial = 0; trial < TRIALS; trial++) {
        Shape shape = some_shape(trial);
        shape = (Shape){whole(shape.first), trial ? whole(shape.top) : (Vec2){60, 0},
                        trial ? whole(shape.side) : (Vec2){0, 40}, shape.tint};
        Page page;
        SDL_Vertex quad[4];
        quad_of(shape, quad);
        for (int use = 0; use < 4; use++) {
            Sheet sheet = wiped(&page);
            fittings_paint(fittings, &sheet, picture, quad);
        }
        assert_painted(&page, picture, shape);
        /* The first needs no copy, since it has the picture's own size. */
        assert_int_equal(fittings->texels > 0, trial > 0);
        fittings_clear(fittings);
    }
    SDL_free(fittings);
    SDL_free(picture);
}

TEST(the_copies_keep_within_their_budget) {
    Picture *picture = emblem();
    Fittings *fittings = SDL_calloc(1, sizeof *fittings);
    Page page;
    Sheet sheet = wiped(&page);
    for (int use = 0; use < 9; use++) {
        SDL_Vertex quad[4];
        int width = 1900 + use / 3;
        quad_of((Shape){{0, 0}, {(float)width, 0}, {0, 1600}, {255, 255, 255, 255}}, quad);
        fittings_paint(fittings, &sheet, picture, quad);
    }
    assert_in_range(fittings->texels, 1, FITTINGS_MOST_TEXELS);
    fittings_clear(fittings);
    SDL_free(fittings);
    SDL_free(picture);
}

TEST(a_quad_with_no_area_or_no_number_paints_nothing) {
    const Shape freaks[] = {{{9, 9}, {0, 0}, {0, 50}, {255, 255, 255, 255}},
                            {{9, 9}, {40, 40}, {20, 20}, {255, 255, 255, 255}},
                            {{NAN, 9}, {40, 0}, {0, 40}, {255, 255, 255, 255}},
                            {{1e30F, -1e30F}, {40, 0}, {0, 40}, {255, 255, 255, 255}}};
    Picture *picture = emblem();
    Page page;
    Page untouched;
    Sheet sheet = wiped(&page);
    wiped(&untouched);
    for (size_t i = 0; i < SDL_arraysize(freaks); i++) {
        SDL_Vertex quad[4];
        quad_of(freaks[i], quad);
        raster_stamp(&sheet, picture, quad);
    }
    assert_memory_equal(&page, &untouched, sizeof page);
    SDL_free(picture);
}

static float sometimes_freak(Dice *dice, float usual) {
    static const float freaks[] = {0, 0.5F, 1e-6F, 4e4F, -1e6F, 3e9F, -1e30F, INFINITY, NAN};
    return dice_chance(dice, 0.9F) ? usual : freaks[dice_below(dice, SDL_arraysize(freaks))];
}

/* Reads outside the picture are for the sanitized build to find. */
TEST(no_quad_however_odd_changes_a_pixel_outside_the_clip) {
    Picture *picture = emblem();
    Fittings *fittings = SDL_calloc(1, sizeof *fittings);
    Page page;
    Sheet sheet = wiped(&page);
    for (int32_t trial = 0; trial < 10 * TRIALS; trial++) {
        Dice dice = dice_for(8, trial, 0);
        Shape shape = some_shape(trial);
        SDL_Vertex quad[4];
        quad_of((Shape){whole(shape.first), whole(shape.top), whole(shape.side), shape.tint}, quad);
        for (int i = 0; i < 4; i++) {
            quad[i].position.x = sometimes_freak(&dice, quad[i].position.x);
            quad[i].position.y = sometimes_freak(&dice, quad[i].position.y);
            quad[i].tex_coord.x = sometimes_freak(&dice, quad[i].tex_coord.x);
            quad[i].tex_coord.y = sometimes_freak(&dice, quad[i].tex_coord.y);
        }
        for (int use = 0; use < 3; use++) {
            fittings_paint(fittings, &sheet, picture, quad);
        }
        raster_fill(&sheet, quad);
    }
    for (int i = 0; i < SIDE * STRIDE; i++) {
        bool inside = SDL_PointInRect(&(SDL_Point){i % STRIDE, i / STRIDE}, &clip);
        assert_int_equal(page.pixels[i] != blank, inside);
    }
    fittings_clear(fittings);
    SDL_free(fittings);
    SDL_free(picture);
}

TEST(a_fill_is_shaded_between_its_four_corners) {
    Page page;
    Sheet sheet = wiped(&page);
    SDL_Vertex quad[4];
    quad_of((Shape){{10, 10}, {51, 0}, {0, 51}, {0, 0, 0, 255}}, quad);
    quad[2].color.r = 200;
    raster_fill(&sheet, quad);
    assert_int_equal(page.pixels[10 * STRIDE + 10], 0xFF000000U);
    assert_int_equal(page.pixels[35 * STRIDE + 35], 0xFF320000U);
    assert_int_equal(page.pixels[60 * STRIDE + 60], 0xFFC40000U);
    assert_int_equal(page.pixels[60 * STRIDE + 61], blank);
}

TEST(an_imitation_of_a_gpu_is_known_by_its_name) {
    assert_true(gpu_is_imitated("llvmpipe (LLVM 15.0.6, 256 bits)"));
    assert_true(gpu_is_imitated("ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)))"));
    assert_false(gpu_is_imitated("AMD Radeon RX 6600 (navi23, LLVM 15.0.6, DRM 3.49)"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stamp_of_any_size_and_angle_is_filtered_tinted_and_kept_inside_the_clip),
        cmocka_unit_test(a_shape_on_whole_pixels_looks_the_same_once_it_is_only_copied),
        cmocka_unit_test(the_copies_keep_within_their_budget),
        cmocka_unit_test(a_quad_with_no_area_or_no_number_paints_nothing),
        cmocka_unit_test(no_quad_however_odd_changes_a_pixel_outside_the_clip),
        cmocka_unit_test(a_fill_is_shaded_between_its_four_corners),
        cmocka_unit_test(an_imitation_of_a_gpu_is_known_by_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
