/* The world map: what is open on it, the ways of choosing, and what its panel pictures. */
#include "app/screens/map.h"
#include "app/screens/map_panel.h"
#include "rig.h"

#define CAMPAIGNS PECKING_SOURCE_DIR "/tests/app/campaign/"
/* Two levels, then a world of three. */
#define FIVE_STOPS CAMPAIGNS "five-stops.json"
/* Of its five levels the second is missing and the third, a world by itself, is no level. */
#define GAPPY CAMPAIGNS "gappy.json"

static Rig *open_map_after(const char *campaign, int32_t wins) {
    Rig *rig = rig_open((PlayOptions){.campaign = campaign});
    Game *game = rig->game;
    for (int32_t i = 0; i < SDL_min(wins, game->campaign.count); i++) {
        const Course *course = &game->campaign.items[i];
        progress_record_win(&game->progress, course, course->full, NULL, false);
    }
    rig_open_map(rig);
    return rig;
}

static const WorldMap *picture(const Rig *rig) {
    return ((const MapScreen *)screens_top(&rig->game->screens))->picture;
}

static int chosen(const Rig *rig) {
    return screens_top(&rig->game->screens)->menu.selected;
}

static void click(Rig *rig, Box box) {
    float pixels = canvas_pixels_per_unit(rig->game->painter.canvas);
    send_click((int)(box_centre(box).x * pixels), (int)(box_centre(box).y * pixels));
    game_frame(rig->game);
}

TEST(left_and_right_go_along_the_road_and_stop_at_its_ends) {
    Rig *rig = open_map_after(FIVE_STOPS, 1);
    rig_tap(rig, SDL_SCANCODE_LEFT);
    assert_int_equal(chosen(rig), 0);
    for (int moves = 1; moves < 5; moves++) {
        rig_tap(rig, SDL_SCANCODE_RIGHT);
        assert_int_equal(chosen(rig), SDL_min(moves, 2));
    }
    assert_int_equal(world_map_resting_at(picture(rig)), NO_STOP);
    TICK_UNTIL(rig, world_map_resting_at(picture(rig)) == 2);
    rig_close(rig);
}

TEST(up_and_down_go_from_world_to_world_and_then_to_the_end_of_the_road) {
    static const struct {
        SDL_Scancode key;
        int reaches;
    } moves[] = {{SDL_SCANCODE_UP, 2},
                 {SDL_SCANCODE_UP, 4},
                 {SDL_SCANCODE_DOWN, 0},
                 {SDL_SCANCODE_RIGHT, 1},
                 {SDL_SCANCODE_DOWN, 0}};
    Rig *rig = open_map_after(FIVE_STOPS, 5);
    for (size_t i = 0; i < SDL_arraysize(moves); i++) {
        rig_tap(rig, moves[i].key);
        assert_int_equal(chosen(rig), moves[i].reaches);
    }
    rig_close(rig);
}

TEST(a_click_chooses_an_open_stop_and_a_second_plays_it) {
    Rig *rig = open_map_after(FIVE_STOPS, 0);
    click(rig, world_map_stop_box(picture(rig), 2));
    click(rig, map_arrow_box(1));
    assert_int_equal(chosen(rig), 0);
    click(rig, world_map_stop_box(picture(rig), 1));
    assert_int_equal(chosen(rig), 1);
    assert_false(screens_are_leaving(&rig->game->screens));
    click(rig, world_map_stop_box(picture(rig), 1));
    rig_await(rig, "play");
    assert_string_equal(world_level(rig_world(rig))->name, "Crème de la Thorn");
    rig_close(rig);
}

TEST(the_mouse_changes_world_by_the_arrows_and_plays_by_the_panel) {
    Rig *rig = open_map_after(FIVE_STOPS, 2);
    click(rig, map_arrow_box(1));
    assert_int_equal(chosen(rig), 2);
    click(rig, map_arrow_box(-1));
    click(rig, map_panel_box(canvas_size(rig->game->painter.canvas)));
    rig_await(rig, "play");
    assert_string_equal(world_level(rig_world(rig))->name, "Short Walk");
    rig_close(rig);
}

TEST(the_road_grows_once_after_a_win) {
    Rig *rig = open_map_after(FIVE_STOPS, 0);
    rig_choose(rig, "Short Walk");
    rig_await(rig, "play");
    rig_win_short_walk(rig);
    rig_choose(rig, "Map");
    rig_await(rig, "level-select");
    assert_int_equal(world_map_reached(picture(rig)), 1);
    TICK_UNTIL(rig, world_map_reached(picture(rig)) == 2);

    rig_choose(rig, "Short Walk");
    rig_await(rig, "play");
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_choose(rig, "Map");
    rig_await(rig, "level-select");
    assert_int_equal(world_map_reached(picture(rig)), 2);
    rig_close(rig);
}

TEST(a_level_that_cannot_be_read_says_why_and_bars_nothing) {
    Rig *rig = open_map_after(GAPPY, 0);
    const Course *courses = rig->game->campaign.items;
    for (int stop = 1; stop <= 2; stop++) {
        rig_tap(rig, SDL_SCANCODE_RIGHT);
        rig_tap(rig, SDL_SCANCODE_RETURN);
        assert_false(screens_are_leaving(&rig->game->screens));
        assert_string_not_equal(courses[stop].source.remark, "");
    }
    assert_string_equal(courses[1].name, "no-such-level.json");
    assert_ptr_equal(course_after(&rig->game->campaign, &courses[0]), &courses[3]);
    rig_choose(rig, "Crème de la Thorn");
    rig_await(rig, "play");
    assert_int_equal(rig_close(rig), EXIT_DONE);
}

TEST(the_panel_pictures_the_first_thing_in_its_level_that_no_earlier_one_has) {
    static const Motif expected[] = {MOTIF_STROLL, MOTIF_SPIKES, MOTIF_LEAP,
                                     MOTIF_FORM + FORM_GIANT, MOTIF_FORM};
    CourseList list = {0};
    assert_true(course_list_open(&list, CAMPAIGNS "two-worlds.json"));
    for (size_t i = 0; i < SDL_arraysize(expected); i++) {
        assert_int_equal(list.items[i].motif, expected[i]);
    }
    course_list_close(&list);
}

TEST(every_shipped_stop_comes_into_view_clear_of_the_panel_in_any_window) {
    static const SDL_Point windows[] = {{96, 54}, {54, 96}, {200, 40}};
    Rig *rig = open_map_after(PECKING_SOURCE_DIR "/levels/campaign.json", INT32_MAX);
    for (size_t i = 0; i < SDL_arraysize(windows); i++) {
        rig_resize(rig, windows[i].x, windows[i].y);
        Vec2 canvas = canvas_size(rig->game->painter.canvas);
        for (int stop = 0; stop < rig->game->campaign.count; stop++) {
            screens_scroll(&rig->game->screens, stop - chosen(rig));
            screens_tick(&rig->game->screens);
            TICK_UNTIL(rig, world_map_resting_at(picture(rig)) == stop);
            Box box = world_map_stop_box(picture(rig), stop);
            assert_true(box.x > 0 && box.x + box.w < canvas.x);
            assert_false(boxes_overlap(box, map_panel_box(canvas)));
            if (i == 0) {
                game_frame(rig->game);
            }
        }
    }
    assert_int_equal(rig_close(rig), EXIT_DONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(left_and_right_go_along_the_road_and_stop_at_its_ends),
        cmocka_unit_test(up_and_down_go_from_world_to_world_and_then_to_the_end_of_the_road),
        cmocka_unit_test(a_click_chooses_an_open_stop_and_a_second_plays_it),
        cmocka_unit_test(the_mouse_changes_world_by_the_arrows_and_plays_by_the_panel),
        cmocka_unit_test(the_road_grows_once_after_a_win),
        cmocka_unit_test(a_level_that_cannot_be_read_says_why_and_bars_nothing),
        cmocka_unit_test(the_panel_pictures_the_first_thing_in_its_level_that_no_earlier_one_has),
        cmocka_unit_test(every_shipped_stop_comes_into_view_clear_of_the_panel_in_any_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
