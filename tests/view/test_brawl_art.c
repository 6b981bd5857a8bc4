/* What reaches the screen in a brawl. */
#include "pecking/sim/observe.h"
#include "pecking/view/scene.h"
#include "pecking/view/teams.h"
#include "support/check.h"
#include "support/yard.h"
#include "view/easel.h"

enum { WIDTH = 640, HEIGHT = 360, MIDDLE = 60 };

static int brightness(SDL_Color colour) {
    return (299 * colour.r + 587 * colour.g + 114 * colour.b) / 1000;
}

TEST(every_sun_is_much_lighter_than_every_moon) {
    for (int pair = 0; pair < BREED_COUNT * BREED_COUNT; pair++) {
        HenPose sun = in_team_dress((HenPose){.breed = (Breed)(pair / BREED_COUNT)}, 0);
        HenPose moon = in_team_dress((HenPose){.breed = (Breed)(pair % BREED_COUNT)}, 1);
        assert_in_range(brightness(hen_plumage(&sun)) - brightness(hen_plumage(&moon)), 40, 255);
    }
}

static Easel silhouette_of(int32_t team) {
    Easel easel = easel_open(WIDTH, HEIGHT);
    Figures figures = figures_load(easel.canvas, 4);
    figures_draw_hen(&figures, in_team_dress((HenPose){0}, team),
                     (Placement){{100, 120}, {4, 4}, 0, COLOUR_WHITE});
    return easel;
}

TEST(the_teams_differ_in_silhouette) {
    Easel sun = silhouette_of(0);
    Easel moon = silhouette_of(1);
    int either = 0;
    int only_one = 0;
    for (int pixel = 0; pixel < 200 * 130; pixel++) {
        bool in_sun = !same_colour(easel_pixel(&sun, pixel % 200, pixel / 200), EASEL_BLANK);
        bool in_moon = !same_colour(easel_pixel(&moon, pixel % 200, pixel / 200), EASEL_BLANK);
        either += in_sun || in_moon;
        only_one += in_sun != in_moon;
    }
    assert_in_range(100 * only_one / either, 15, 50);
    easel_close(&sun);
    easel_close(&moon);
}

typedef struct {
    World *world;
    Easel easel;
    Font *font;
    Scene *scene;
} Showing;

static Showing show(Level *level, int32_t ticks) {
    Showing showing = {.world = world_begin(level), .easel = easel_open(2 * WIDTH, 2 * HEIGHT)};
    showing.font = font_create(showing.easel.canvas, TEST_ASSETS);
    showing.scene = scene_create(showing.easel.canvas, showing.font, showing.world);
    assert_non_null(showing.scene);
    for (int32_t tick = 0; tick < ticks; tick++) {
        world_step(showing.world, (Input){0});
        scene_tick(showing.scene, (Input){0});
    }
    return showing;
}

static void close_showing(Showing *showing) {
    scene_destroy(showing->scene);
    font_destroy(showing->font);
    easel_close(&showing->easel);
    world_finish(showing->world);
}

/* The software renderer's filtering may be a level or two out. */
static int count_near(Easel *easel, SDL_Color colour) {
    int count = 0;
    for (int pixel = 0; pixel < 4 * WIDTH * HEIGHT; pixel++) {
        SDL_Color seen = easel_pixel(easel, pixel % (2 * WIDTH), pixel / (2 * WIDTH));
        count +=
            SDL_abs(seen.r - colour.r) + SDL_abs(seen.g - colour.g) + SDL_abs(seen.b - colour.b) <
            12;
    }
    return count;
}

TEST(no_crowd_or_fog_hides_a_players_marker_and_nobody_else_has_one) {
    Level *level = yard_level();
    level->weather = WEATHER_FOG;
    yard_add_player(level, 0, MIDDLE);
    yard_add_player(level, 1, MIDDLE);
    yard_add(level, 0, MIDDLE, 499);
    yard_add(level, 1, MIDDLE, 499);
    Showing showing = show(level, 10);
    scene_draw(showing.scene, 1);
    assert_true(count_near(&showing.easel, player_colour(0)) > 150);
    assert_true(count_near(&showing.easel, player_colour(1)) > 150);
    assert_int_equal(count_near(&showing.easel, player_colour(2)), 0);
    close_showing(&showing);
}

static int moons_in_whole_picture(int32_t moons) {
    Level *level = yard_level();
    yard_add_player(level, 0, 5);
    yard_add(level, 1, 110, moons);
    Showing showing = show(level, 2);
    scene_draw_whole(showing.scene);
    int count = count_near(&showing.easel, RGB_COLOUR(0x78ACF8));
    close_showing(&showing);
    return count;
}

TEST(the_whole_picture_has_hens_whom_the_camera_never_saw) {
    assert_true(moons_in_whole_picture(30) > moons_in_whole_picture(1) + 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sun_is_much_lighter_than_every_moon),
        cmocka_unit_test(the_teams_differ_in_silhouette),
        cmocka_unit_test(no_crowd_or_fog_hides_a_players_marker_and_nobody_else_has_one),
        cmocka_unit_test(the_whole_picture_has_hens_whom_the_camera_never_saw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
