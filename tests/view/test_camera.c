#include "pecking/sim/tuning.h"
#include "support/check.h"
#include "support/sketch.h"
#include "view/film.h"
#include "view/romp.h"
#include <math.h>
#include <stdlib.h>

enum { SEEDS = 60, ROMP_TICKS = 1500 };
static const float meadow_floor = MEADOW_FLOOR * TILE_UNITS;

static void film_romp(Camera *camera, Romp *romp) {
    romp_step(romp);
    camera_tick(camera, romp->world, romp->input, FILM_SCREEN);
}

static World *deep_meadow(int32_t followers) {
    Level *level = level_create(200, 80, 0);
    level_paint(level, 0, MEADOW_FLOOR, MEADOW_START + 60, 79, TILE_SOLID);
    level_paint(level, 0, 60, 199, 79, TILE_SOLID);
    level_add(level, ENTITY_LEADER, MEADOW_START, MEADOW_FLOOR - 1, followers);
    return world_begin(level);
}

TEST(no_edge_of_the_view_ever_jerks) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Romp romp = romp_begin(seed, 1 + (int32_t)seed % 3, 14);
        Camera camera = camera_on(romp.world);
        Box older = view_of(&camera);
        Box old = older;
        for (int32_t tick = 0; tick < ROMP_TICKS; tick++) {
            film_romp(&camera, &romp);
            Box now = view_of(&camera);
            Box change = {now.x - 2 * old.x + older.x, now.y - 2 * old.y + older.y,
                          now.w - 2 * old.w + older.w, now.h - 2 * old.h + older.h};
            assert_between(hypotf(change.x + change.w / 2, change.y + change.h / 2), 0, 1.3F);
            assert_between(change.w / 2, -1, 1);
            older = old;
            old = now;
        }
        world_finish(romp.world);
    }
}

/* One who falls out of the leash stays awake until she lands. */
static bool is_on_the_leash(const World *world, Point feet) {
    Point focus = focus_feet(world);
    return abs(feet.x - focus.x) <= LOST_ACROSS && abs(feet.y - focus.y) <= LOST_UP_OR_DOWN;
}

static bool is_anyone_regrouping(const World *world) {
    bool any = false;
    for (int32_t nth = 0; nth < world_info(world).leaders; nth++) {
        any |= flock_info(world, nth).regrouping;
    }
    return any;
}

TEST(but_for_the_glide_after_a_slip_every_leader_and_her_tower_stay_in_view) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Romp romp = romp_begin(seed, 1 + (int32_t)seed % 3, 30);
        Camera camera = camera_on(romp.world);
        int32_t glide_ends = 0;
        for (int32_t tick = 0; tick < ROMP_TICKS; tick++) {
            film_romp(&camera, &romp);
            glide_ends = is_anyone_regrouping(romp.world) ? tick + 20 : glide_ends;
            for (int32_t nth = 0; nth < world_info(romp.world).leaders; nth++) {
                FlockInfo flock = flock_info(romp.world, nth);
                if (tick >= glide_ends && is_on_the_leash(romp.world, flock.feet)) {
                    assert_hen_seen(&camera, flock.feet);
                    assert_hen_seen(&camera, flock.base);
                }
            }
        }
        world_finish(romp.world);
    }
}

TEST(a_slip_does_not_drag_the_view_back_to_the_end_of_the_tail) {
    Level *level = meadow_level(30);
    level_paint(level, 70, MEADOW_FLOOR - 1, 70, MEADOW_FLOOR - 1, TILE_SPIKES);
    World *world = world_begin(level);
    Camera camera = camera_on(world);
    while (world_info(world).freed == 0) {
        film(&camera, world, BUTTON_RIGHT, 1);
    }
    float at_slip = view_of(&camera).x;
    for (int32_t tick = 0; tick < 120; tick++) {
        film(&camera, world, 0, 1);
        assert_between(view_of(&camera).x - at_slip, -3 * TILE_UNITS, 3 * TILE_UNITS);
    }
    world_finish(world);
}

TEST(the_view_stays_inside_the_sides_and_bottom_of_the_level) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Romp romp = romp_begin(seed, 1 + (int32_t)seed % 3, 14);
        const Level *level = world_level(romp.world);
        Camera camera = camera_on(romp.world);
        for (int32_t tick = 0; tick < ROMP_TICKS; tick++) {
            film_romp(&camera, &romp);
            Box view = view_of(&camera);
            assert_between(view.x, -0.01F, (float)level->width * TILE_UNITS - view.w + 0.01F);
            assert_between(view.y + view.h, 0, (float)level->height * TILE_UNITS + 0.01F);
        }
        world_finish(romp.world);
    }
}

TEST(the_tallest_tower_and_the_jump_off_it_are_seen_whole) {
    World *world = deep_meadow(24);
    Camera camera = camera_on(world);
    for (int32_t tick = 0; tick < 200; tick++) {
        film(&camera, world, tick < 170 ? BUTTON_TOWER | BUTTON_DOWN : BUTTON_JUMP, 1);
        assert_hen_seen(&camera, flock_info(world, 0).feet);
        assert_hen_seen(&camera, flock_info(world, 0).base);
    }
    assert_true(meadow_floor - vec2_from_point(focus_feet(world)).y > 12 * TILE_UNITS);
    world_finish(world);
}

TEST(leaders_at_the_ends_of_the_leash_are_all_in_view) {
    Level *level = level_create(200, 80, 0);
    const Point cells[] = {{100, 40}, {71, 25}, {129, 53}};
    for (int i = 0; i < 3; i++) {
        level_paint(level, cells[i].x, cells[i].y + 1, cells[i].x, cells[i].y + 1, TILE_SOLID);
        level_add(level, ENTITY_LEADER, cells[i].x, cells[i].y, 0);
    }
    World *world = world_begin(level);
    Camera camera = camera_on(world);
    film(&camera, world, BUTTON_UP, 90);
    assert_int_equal(world_info(world).leaders, 3);
    for (int32_t nth = 0; nth < 3; nth++) {
        assert_hen_seen(&camera, flock_info(world, nth).feet);
    }
    assert_between(camera_viewpoint(&camera, 1).zoom, 0.45F, 0.7F);
    world_finish(world);
}

TEST(the_ground_lies_two_thirds_down_and_jumps_do_not_move_it) {
    World *world = deep_meadow(3);
    Camera camera = camera_on(world);
    for (int32_t tick = 0; tick < 200; tick++) {
        film(&camera, world, BUTTON_RIGHT | (tick % 40 < 30 ? BUTTON_JUMP : 0), 1);
        Box view = view_of(&camera);
        assert_between((meadow_floor - view.y) / view.h, 0.666F, 0.667F);
    }
    world_finish(world);
}

TEST(two_leaders_on_two_storeys_jump_without_moving_the_view) {
    Level *level = meadow_level(0);
    level_paint(level, 30, MEADOW_FLOOR - 14, 60, MEADOW_FLOOR - 14, TILE_SOLID);
    level_add(level, ENTITY_LEADER, MEADOW_START, MEADOW_FLOOR - 15, 0);
    World *world = world_begin(level);
    Camera camera = camera_on(world);
    float top = view_of(&camera).y;
    for (int32_t tick = 0; tick < 120; tick++) {
        film(&camera, world, tick % 40 < 30 ? BUTTON_JUMP : 0, 1);
        assert_between(view_of(&camera).y - top, -1, 1);
    }
    assert_int_equal(world_info(world).leaders, 2);
    world_finish(world);
}

TEST(it_shows_more_ahead_than_behind) {
    World *world = deep_meadow(3);
    Camera camera = camera_on(world);
    film(&camera, world, BUTTON_RIGHT, 150);
    assert_between(camera_viewpoint(&camera, 1).centre.x - vec2_from_point(focus_feet(world)).x, 24,
                   80);
    film(&camera, world, BUTTON_LEFT, 150);
    assert_between(vec2_from_point(focus_feet(world)).x - camera_viewpoint(&camera, 1).centre.x, 24,
                   80);
    world_finish(world);
}

TEST(the_ground_is_seen_a_third_of_a_second_before_a_long_fall_ends) {
    World *world = deep_meadow(3);
    Camera camera = camera_on(world);
    int32_t warning_ticks = 0;
    while (focus_feet(world).y < 60 * TILE) {
        film(&camera, world, BUTTON_RIGHT, 1);
        Box view = view_of(&camera);
        warning_ticks += view.y + view.h > 60 * TILE_UNITS;
        assert_hen_seen(&camera, focus_feet(world));
    }
    assert_in_range(warning_ticks, 20, 60);
    world_finish(world);
}

TEST(a_leap_over_a_pit_to_a_lower_ledge_does_not_plunge_the_view) {
    Level *level = level_create(200, 80, 0);
    level_paint(level, 0, MEADOW_FLOOR, 50, 79, TILE_SOLID);
    level_paint(level, 56, MEADOW_FLOOR + 2, 199, 79, TILE_SOLID);
    level_add(level, ENTITY_LEADER, MEADOW_START, MEADOW_FLOOR - 1, 3);
    World *world = world_begin(level);
    Camera camera = camera_on(world);
    float level_gaze = view_of(&camera).y;
    for (int32_t tick = 0; tick < 200; tick++) {
        bool at_edge = focus_feet(world).x > 51 * TILE - 4 * PIXEL;
        film(&camera, world, BUTTON_RIGHT | (at_edge ? BUTTON_JUMP : 0), 1);
        assert_between(view_of(&camera).y - level_gaze, 0, 2 * TILE_UNITS + 4);
    }
    assert_int_equal(focus_feet(world).y, (MEADOW_FLOOR + 2) * TILE);
    world_finish(world);
}

TEST(holding_up_or_down_looks_that_way_but_a_tap_does_not) {
    World *world = deep_meadow(3);
    Camera camera = camera_on(world);
    float level_gaze = view_of(&camera).y;
    film(&camera, world, BUTTON_DOWN, 10);
    assert_between(view_of(&camera).y - level_gaze, 0, 0);
    film(&camera, world, BUTTON_DOWN, 80);
    assert_between(view_of(&camera).y - level_gaze, 64, 128);
    film(&camera, world, BUTTON_UP, 90);
    assert_between(level_gaze - view_of(&camera).y, 48, 128);
    world_finish(world);
}

TEST(on_a_perch_up_and_down_steer_and_do_not_look) {
    Level *level = meadow_level(0);
    level_add(level, ENTITY_PERCH, MEADOW_START, MEADOW_FLOOR - 1, 0);
    World *world = world_begin(level);
    Camera camera = camera_on(world);
    film(&camera, world, 0, 120);
    assert_true(flock_info(world, 0).perched);
    float level_gaze = view_of(&camera).y;
    film(&camera, world, BUTTON_UP, 90);
    assert_between(view_of(&camera).y - level_gaze, -1, 1);
    world_finish(world);
}

TEST(a_retry_cuts_straight_to_the_start) {
    World *world = deep_meadow(3);
    Camera camera = camera_on(world);
    float start = view_of(&camera).x;
    film(&camera, world, BUTTON_RIGHT, 200);
    film(&camera, world, BUTTON_RETRY, 1);
    assert_between(view_of(&camera).x, start, start);
    assert_between(camera_viewpoint(&camera, 0).centre.x - camera_viewpoint(&camera, 1).centre.x, 0,
                   0);
    world_finish(world);
}

TEST(a_level_smaller_than_the_view_sits_centred_on_the_bottom_edge) {
    World *world =
        world_begin(SKETCH("..........", ".L........", "##########", "##########", "##########",
                           "##########", "##########", "##########", "##########"));
    Camera camera = camera_on(world);
    film(&camera, world, BUTTON_RIGHT, 60);
    Box view = view_of(&camera);
    assert_between(view.x + view.w / 2 - 5 * TILE_UNITS, -0.01F, 0.01F);
    assert_between(view.y + view.h - 9 * TILE_UNITS, -0.01F, 0.01F);
    world_finish(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_edge_of_the_view_ever_jerks),
        cmocka_unit_test(but_for_the_glide_after_a_slip_every_leader_and_her_tower_stay_in_view),
        cmocka_unit_test(a_slip_does_not_drag_the_view_back_to_the_end_of_the_tail),
        cmocka_unit_test(the_view_stays_inside_the_sides_and_bottom_of_the_level),
        cmocka_unit_test(the_tallest_tower_and_the_jump_off_it_are_seen_whole),
        cmocka_unit_test(leaders_at_the_ends_of_the_leash_are_all_in_view),
        cmocka_unit_test(the_ground_lies_two_thirds_down_and_jumps_do_not_move_it),
        cmocka_unit_test(two_leaders_on_two_storeys_jump_without_moving_the_view),
        cmocka_unit_test(it_shows_more_ahead_than_behind),
        cmocka_unit_test(the_ground_is_seen_a_third_of_a_second_before_a_long_fall_ends),
        cmocka_unit_test(a_leap_over_a_pit_to_a_lower_ledge_does_not_plunge_the_view),
        cmocka_unit_test(holding_up_or_down_looks_that_way_but_a_tap_does_not),
        cmocka_unit_test(on_a_perch_up_and_down_steer_and_do_not_look),
        cmocka_unit_test(a_retry_cuts_straight_to_the_start),
        cmocka_unit_test(a_level_smaller_than_the_view_sits_centred_on_the_bottom_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
