/* How the camera frames each form, rides platforms, shakes, and follows a rewind. */
#include "pecking/sim/rewind.h"
#include "pecking/sim/tuning.h"
#include "support/check.h"
#include "support/sketch.h"
#include "view/film.h"
#include "view/happenings.h"
#include "view/romp.h"
#include <math.h>

enum { FLOOR = 30, START = 60, CLIFF = 64, BUILD_TICKS = 180 };

/* Deep ground, with nothing to the right of `edge`. */
static Level *plateau(int32_t edge, int32_t followers) {
    Level *level = level_create(400, 90, 0);
    level_paint(level, 0, FLOOR, edge, 89, TILE_SOLID);
    level_add(level, ENTITY_LEADER, START, FLOOR - 1, followers);
    return level;
}

static Camera camera_after_making(World *world, Form form) {
    Camera camera = camera_on(world);
    film(&camera, world, form_button(form), BUILD_TICKS);
    assert_int_equal(flock_info(world, 0).form, form);
    return camera;
}

static float tiles_seen_ahead(const Camera *camera, const World *world) {
    Box view = view_of(camera);
    return (view.x + view.w - vec2_from_point(focus_feet(world)).x) / TILE_UNITS;
}

TEST(the_longest_bridge_is_seen_whole_from_either_end) {
    Level *level = plateau(CLIFF, 32);
    level_paint(level, CLIFF + 24, FLOOR, 399, 89, TILE_SOLID);
    World *world = world_begin(level);
    Camera camera = camera_after_making(world, FORM_BRIDGE);
    FlockInfo bridge = flock_info(world, 0);
    assert_in_range(bridge.tip.x - bridge.root.x, 22 * TILE, BRIDGE_MAX_SPAN);
    for (int tick = 0; flock_info(world, 0).form == FORM_BRIDGE; tick++) {
        assert_in_range(tick, 0, 400);
        assert_hen_seen(&camera, (Point){bridge.root.x - TILE, bridge.root.y});
        assert_hen_seen(&camera, (Point){bridge.tip.x + TILE, bridge.tip.y});
        film(&camera, world, BUTTON_RIGHT, 1);
    }
    world_finish(world);
}

TEST(a_ball_at_full_speed_sees_two_seconds_ahead) {
    World *world = world_begin(plateau(399, BALL_FOLLOWERS));
    Camera camera = camera_after_making(world, FORM_BALL);
    film(&camera, world, BUTTON_RIGHT, 120);
    assert_int_equal(flock_info(world, 0).velocity.x, BALL_SPEED);
    assert_between(tiles_seen_ahead(&camera, world), 2.0F * TICKS_PER_SECOND * BALL_SPEED / TILE,
                   32);
    world_finish(world);
}

TEST(a_gliding_kite_sees_far_ahead_and_more_below_than_above) {
    World *world = world_begin(plateau(CLIFF, KITE_FOLLOWERS));
    Camera camera = camera_after_making(world, FORM_KITE);
    film(&camera, world, BUTTON_RIGHT, 360);
    assert_false(flock_info(world, 0).grounded);
    Box view = view_of(&camera);
    float height = vec2_from_point(flock_info(world, 0).base).y;
    assert_between((height - view.y) / view.h, 0.3F, 0.45F);
    assert_between(tiles_seen_ahead(&camera, world), 28, 36);
    world_finish(world);
}

TEST(a_jumping_giant_is_seen_whole_and_large) {
    World *world = world_begin(plateau(399, GIANT_FOLLOWERS));
    Camera camera = camera_after_making(world, FORM_GIANT);
    for (int tick = 0; tick < 240; tick++) {
        film(&camera, world,
             BUTTON_RIGHT | (tick % 60 < 30 ? BUTTON_JUMP : 0) | (tick > 120 ? BUTTON_DOWN : 0), 1);
        Point base = flock_info(world, 0).base;
        assert_hen_seen(&camera, base);
        assert_hen_seen(&camera, (Point){base.x, base.y - GIANT_HEIGHT - TILE});
        assert_between((float)GIANT_HEIGHT / PIXEL / view_of(&camera).h, 0.27F, 0.5F);
    }
    world_finish(world);
}

TEST(over_rough_ground_the_leader_stays_in_view_through_every_change_of_form) {
    bool made[FORM_COUNT] = {0};
    for (uint32_t seed = 0; seed < 20; seed++) {
        Romp romp = romp_begin(seed, 1, GIANT_FOLLOWERS + 20);
        Camera camera = camera_on(romp.world);
        int32_t glide_ends = 0;
        for (int32_t tick = 0; tick < 1500; tick++) {
            if (tick % 150 == 0) {
                film(&camera, romp.world, form_button((seed + (uint32_t)tick / 150) % FORM_COUNT),
                     1);
            } else {
                romp_step(&romp);
                camera_tick(&camera, romp.world, romp.input, FILM_SCREEN);
            }
            FlockInfo flock = flock_info(romp.world, 0);
            made[flock.form] |= flock.built || flock.form == FORM_LINE;
            glide_ends = flock.regrouping ? tick + 20 : glide_ends;
            if (tick >= glide_ends) {
                assert_hen_seen(&camera, flock.feet);
            }
        }
        world_finish(romp.world);
    }
    for (Form form = FORM_LINE; form <= FORM_GIANT; form++) {
        assert_true(made[form]);
    }
}

/* How far the view's top ranges over so many ticks. */
static float shaking(Camera *camera, World *world, unsigned buttons, int32_t ticks) {
    float highest = INFINITY;
    float lowest = -INFINITY;
    while (ticks-- > 0) {
        film(camera, world, buttons, 1);
        highest = fminf(highest, view_of(camera).y);
        lowest = fmaxf(lowest, view_of(camera).y);
    }
    return lowest - highest;
}

TEST(the_giants_steps_stomps_and_roar_shake_the_view_and_then_it_is_still) {
    World *world = world_begin(plateau(399, GIANT_FOLLOWERS));
    Camera camera = camera_after_making(world, FORM_GIANT);
    assert_between(shaking(&camera, world, 0, 30), 0, 0.01F);
    assert_between(shaking(&camera, world, BUTTON_RIGHT, 120), 1.5F, 4);
    assert_between(shaking(&camera, world, BUTTON_JUMP, 120), 6, 12);
    assert_between(shaking(&camera, world, BUTTON_PECK, GIANT_ROAR_TICKS), 2.5F, 6);
    film(&camera, world, 0, 20);
    assert_between(shaking(&camera, world, 0, 30), 0, 0.01F);
    world_finish(world);
}

TEST(a_steady_camera_is_shaken_by_nothing) {
    World *world = world_begin(plateau(399, GIANT_FOLLOWERS));
    Camera camera = camera_after_making(world, FORM_GIANT);
    camera.steady = true;
    assert_between(shaking(&camera, world, BUTTON_PECK, GIANT_ROAR_TICKS), 0, 0.01F);
    world_finish(world);
}

TEST(shaking_never_shows_what_is_outside_the_level) {
    Level *level = level_create(60, 20, 0);
    level_paint(level, 0, 19, 59, 19, TILE_SOLID);
    level_add(level, ENTITY_LEADER, 5, 18, GIANT_FOLLOWERS);
    World *world = world_begin(level);
    Camera camera = camera_after_making(world, FORM_GIANT);
    int stomps = 0;
    for (int tick = 0; tick < 200; tick++) {
        film(&camera, world, tick % 60 < 30 ? BUTTON_JUMP | BUTTON_PECK : 0, 1);
        stomps += happened(world, EVENT_GIANT_STOMPED) != NULL;
        Box view = view_of(&camera);
        assert_between(view.x, -0.01F, 8);
        assert_between(view.y + view.h, 19 * TILE_UNITS, 20 * TILE_UNITS + 0.01F);
    }
    assert_int_not_equal(stomps, 0);
    world_finish(world);
}

TEST(the_view_keeps_pace_with_the_fastest_platform_in_any_direction) {
    const Point ways[] = {{60, 0}, {-60, 0}, {0, 60}, {0, -60}};
    for (int i = 0; i < 4; i++) {
        Level *level = level_create(300, 300, 0);
        level_add(level, ENTITY_LEADER, 151, 149, 0);
        Entity *platform = level_add(level, ENTITY_PLATFORM, 150, 150, 0);
        platform->size = 3;
        platform->to_x = 150 + ways[i].x;
        platform->to_y = 150 + ways[i].y;
        platform->speed = LEVEL_MAX_PLATFORM_SPEED;
        World *world = world_begin(level);
        Camera camera = camera_on(world);
        Vec2 start = vec2_from_point(focus_feet(world));
        Vec2 at_rest = on_screen_from(camera_viewpoint(&camera, 1), FILM_SCREEN, start);
        film(&camera, world, 0, 180);
        Vec2 feet = vec2_from_point(focus_feet(world));
        Vec2 riding = on_screen_from(camera_viewpoint(&camera, 1), FILM_SCREEN, feet);
        assert_true(hypotf(feet.x - start.x, feet.y - start.y) > 30 * TILE_UNITS);
        assert_between(riding.y - at_rest.y, -8, 8);
        assert_between(ways[i].x < 0 ? VIEW_WIDTH - riding.x : riding.x, at_rest.x - 8,
                       at_rest.x + 8);
        world_finish(world);
    }
}

TEST(a_rewind_is_followed_smoothly_with_the_leader_in_view) {
    Level *level = plateau(START + 30, 10);
    level_paint(level, 0, FLOOR + 20, 399, 89, TILE_SOLID);
    World *world = world_begin(level);
    Rewind *rewind = rewind_create(world, REWIND_BUDGET_BYTES / 8);
    Camera camera = camera_on(world);
    for (int tick = 0; tick < 480; tick++) {
        Input input = {.buttons = BUTTON_RIGHT | (tick % 50 < 25 ? BUTTON_JUMP : 0)};
        rewind_step(rewind, input);
        camera_tick(&camera, world, input, FILM_SCREEN);
    }
    Vec2 speed = {(float)RUN_SPEED / PIXEL, 0};
    while (rewind_back(rewind, 4) > 0) {
        camera_rewound(&camera, world, FILM_SCREEN);
        Vec2 was = camera_viewpoint(&camera, 0).centre;
        Vec2 now = camera_viewpoint(&camera, 1).centre;
        Vec2 moved = {now.x - was.x, now.y - was.y};
        assert_between(hypotf(moved.x - speed.x, moved.y - speed.y), 0, 12);
        assert_hen_seen(&camera, focus_feet(world));
        speed = moved;
    }
    assert_int_equal(world_info(world).tick, 0);
    rewind_destroy(rewind);
    world_finish(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_longest_bridge_is_seen_whole_from_either_end),
        cmocka_unit_test(a_ball_at_full_speed_sees_two_seconds_ahead),
        cmocka_unit_test(a_gliding_kite_sees_far_ahead_and_more_below_than_above),
        cmocka_unit_test(a_jumping_giant_is_seen_whole_and_large),
        cmocka_unit_test(over_rough_ground_the_leader_stays_in_view_through_every_change_of_form),
        cmocka_unit_test(the_giants_steps_stomps_and_roar_shake_the_view_and_then_it_is_still),
        cmocka_unit_test(a_steady_camera_is_shaken_by_nothing),
        cmocka_unit_test(shaking_never_shows_what_is_outside_the_level),
        cmocka_unit_test(the_view_keeps_pace_with_the_fastest_platform_in_any_direction),
        cmocka_unit_test(a_rewind_is_followed_smoothly_with_the_leader_in_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
