/* What every world's art must keep to. test_art.c checks its SVG. */
#include "pecking/view/postcard.h"
#include "pecking/view/scene.h"
#include "support/check.h"
#include "view/canvas/state.h"
#include "view/diorama.h"
#include "view/scenery/backdrop.h"

enum { WIDTH = 640, HEIGHT = 360, EYE_LINE = 240, HEN_HEIGHT = 18 };

/* Every SVG under assets/, listed by CMake. */
static const char *const drawings[] = {
#include "drawings.inc"
};

static Diorama *meadow_of(Theme theme) {
    Level *level = meadow_level(0);
    level->theme = theme;
    return diorama_open(level);
}

static bool is_of(const char *name, Theme theme) {
    const char *folder = theme_art(theme)->folder;
    size_t length = SDL_strlen(folder);
    return name && SDL_strncmp(name, folder, length) == 0 && name[length] == '/';
}

static bool has_loaded(const Canvas *canvas, const char *file) {
    for (int i = 0; i < canvas->sprite_count; i++) {
        const char *name = canvas->sprites[i].name;
        if (name && SDL_strncmp(file, name, SDL_strlen(name)) == 0 &&
            SDL_strcmp(file + SDL_strlen(name), ".svg") == 0) {
            return true;
        }
    }
    return false;
}

TEST(a_scene_and_a_postcard_load_all_of_their_theme_and_nothing_of_another) {
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        Diorama *diorama = meadow_of((Theme)theme);
        Canvas *canvas = diorama->easel.canvas;
        Scene *scene = scene_create(canvas, diorama->font, diorama->world);
        for (int piece = 0; piece <= POSTCARD_SPIKES; piece++) {
            postcard_sprite(canvas, (Theme)theme, (PostcardPiece)piece);
        }
        if (!canvas_ok(canvas)) {
            fail_msg("%s", SDL_GetError());
        }
        for (size_t i = 0; i < SDL_arraysize(drawings); i++) {
            const char *file = drawings[i] + SDL_strlen(TEST_ASSETS "/sprites/");
            for (int owner = 0; owner < THEME_COUNT; owner++) {
                if (is_of(file, (Theme)owner) && has_loaded(canvas, file) != (owner == theme)) {
                    fail_msg("%s is %s", file, owner == theme ? "never used" : "borrowed");
                }
            }
        }
        scene_destroy(scene);
        diorama_close(diorama);
    }
}

static void draw_backdrop(Easel *easel, Theme theme, Weather weather, float climb) {
    Backdrop *backdrop = test_malloc(sizeof *backdrop);
    const ThemeArt *art = theme_art(theme);
    backdrop_load(backdrop, easel->canvas, art, 1);
    easel_wipe(easel);
    canvas_use_light(easel->canvas, art->skies[weather].far_light);
    backdrop_draw(backdrop, (Vantage){.travel = 900,
                                      .eye_line = EYE_LINE,
                                      .climb = climb,
                                      .hidden = HEIGHT + 1,
                                      .sky = art->skies[weather]});
    canvas_use_light(easel->canvas, COLOUR_WHITE);
    test_free(backdrop);
}

TEST(no_backdrop_has_a_gap_from_high_or_low) {
    Easel easel = easel_open(683, 384);
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        for (int climb = -600; climb <= 600; climb += 600) {
            draw_backdrop(&easel, (Theme)theme, WEATHER_CLEAR, (float)climb);
            assert_int_equal(easel_count(&easel, EASEL_BLANK), 0);
        }
    }
    easel_close(&easel);
}

static int luminance_across(Easel *easel, int y) {
    int sum = 0;
    for (int x = 0; x < WIDTH; x++) {
        sum += luminance(easel_pixel(easel, x, y));
    }
    return sum / WIDTH;
}

static int luminance_behind_hens(Easel *easel) {
    int sum = 0;
    for (int y = EYE_LINE - HEN_HEIGHT; y < EYE_LINE; y++) {
        sum += luminance_across(easel, y);
    }
    return sum / HEN_HEIGHT;
}

/* Only on the farm's pale fields is it the outline that stands clear, and not the feathers. */
TEST(in_greyscale_hens_stand_clear_of_the_backdrop_and_of_cave_walls) {
    const int darkest_hen = luminance(RGB_COLOUR(0xE9974A));
    Easel easel = easel_open(WIDTH, HEIGHT);
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        for (int weather = WEATHER_CLEAR; weather <= WEATHER_STORM; weather++) {
            draw_backdrop(&easel, (Theme)theme, (Weather)weather, 0);
            int behind = luminance_behind_hens(&easel);
            if (theme != THEME_FARM || behind < luminance(COLOUR_INK) + 100) {
                assert_in_range(behind, 0, darkest_hen - 45);
            }
        }
        assert_in_range(luminance(theme_art((Theme)theme)->cave_wall), 0, darkest_hen - 45);
    }
    easel_close(&easel);
}

TEST(in_greyscale_the_top_of_a_floor_is_brighter_than_the_land_behind_it) {
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        Diorama *diorama = meadow_of((Theme)theme);
        draw_backdrop(&diorama->easel, (Theme)theme, WEATHER_CLEAR, 0);
        Vec2 floor = cell_foot(MEADOW_START, MEADOW_ROW);
        canvas_use_world(diorama->easel.canvas,
                         (Viewpoint){{floor.x, floor.y - EYE_LINE + VIEW_HEIGHT / 2}, 1});
        terrain_draw_ground(&diorama->terrain, 0);
        int behind = luminance_across(&diorama->easel, EYE_LINE - 4);
        assert_in_range(luminance_across(&diorama->easel, EYE_LINE), behind + 40, 255);
        diorama_close(diorama);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_and_a_postcard_load_all_of_their_theme_and_nothing_of_another),
        cmocka_unit_test(no_backdrop_has_a_gap_from_high_or_low),
        cmocka_unit_test(in_greyscale_hens_stand_clear_of_the_backdrop_and_of_cave_walls),
        cmocka_unit_test(in_greyscale_the_top_of_a_floor_is_brighter_than_the_land_behind_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
