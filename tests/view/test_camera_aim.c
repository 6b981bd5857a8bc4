/* What aiming and pecking may do to the camera, and what they may not. */
#include "pecking/sim/surroundings.h"
#include "pecking/sim/tuning.h"
#include "support/check.h"
#include "support/sketch.h"
#include "view/film.h"
#include <math.h>

enum { LEFT_FOX, RIGHT_FOX };

typedef struct {
    World *world;
    Camera camera;
} Take;

static void shoot(Take *take, Input input) {
    world_step(take->world, input);
    camera_tick(&take->camera, take->world, input, FILM_SCREEN);
}

static Vec2 centre_of(const Take *take) {
    return camera_viewpoint(&take->camera, 1).centre;
}

/* A lone leader between two foxes, each on a post that he cannot leave. She has looked at one. */
static Take take_aiming_at(int32_t fox) {
    Level *level = level_create(200, 80, 0);
    level_add(level, ENTITY_LEADER, 100, 39, 0);
    level_add(level, ENTITY_FOX, 98, 39, 0);
    level_add(level, ENTITY_FOX, 102, 39, 0);
    for (int32_t column = 98; column <= 102; column += 2) {
        level_paint(level, column, 40, column, 79, TILE_SOLID);
    }
    Take take = {.world = world_begin(level)};
    take.camera = camera_on(take.world);
    shoot(&take, (Input){.look_x = fox == LEFT_FOX ? -LOOK_MAX : LOOK_MAX});
    assert_int_equal(world_aim(take.world).target, fox);
    return take;
}

static void assert_same_view(const Take *one, const Take *other) {
    Viewpoint viewpoints[] = {camera_viewpoint(&one->camera, 1),
                              camera_viewpoint(&other->camera, 1)};
    assert_memory_equal(&viewpoints[0], &viewpoints[1], sizeof(Viewpoint));
}

TEST(runs_that_differ_only_in_their_target_have_the_very_same_view_until_a_peck_charges) {
    Take left = take_aiming_at(LEFT_FOX);
    Take right = take_aiming_at(RIGHT_FOX);
    const uint16_t moves[] = {0, BUTTON_UP, BUTTON_DOWN, BUTTON_JUMP};
    for (int tick = 0; tick < 240; tick++) {
        /* A full jump would take her out of range. */
        Input input = {.buttons = tick <= 180 ? moves[tick / 60] : 0};
        shoot(&left, input);
        shoot(&right, input);
        assert_int_equal(world_aim(left.world).target, LEFT_FOX);
        assert_int_equal(world_aim(right.world).target, RIGHT_FOX);
        assert_same_view(&left, &right);
    }
    film(&left.camera, left.world, BUTTON_PECK, 60);
    film(&right.camera, right.world, BUTTON_PECK, 60);
    assert_between(centre_of(&right).x - centre_of(&left).x, 16, 40);
    world_finish(left.world);
    world_finish(right.world);
}

TEST(look_input_does_not_move_the_view) {
    Take still = take_aiming_at(LEFT_FOX);
    Take looking = take_aiming_at(LEFT_FOX);
    for (int tick = 0; tick < 120; tick++) {
        float turn = (float)tick / 10;
        shoot(&still, (Input){0});
        shoot(&looking,
              (Input){0, (int8_t)(LOOK_MAX * cosf(turn)), (int8_t)(LOOK_MAX * sinf(turn))});
        assert_same_view(&still, &looking);
    }
    world_finish(still.world);
    world_finish(looking.world);
}

TEST(a_change_of_target_in_mid_charge_is_a_slow_drift) {
    Take take = take_aiming_at(LEFT_FOX);
    film(&take.camera, take.world, BUTTON_PECK, 150);
    float start = centre_of(&take).x;
    float speed = start - camera_viewpoint(&take.camera, 0).centre.x;
    for (int tick = 0; tick < 120; tick++) {
        float was = centre_of(&take).x;
        shoot(&take, (Input){.buttons = BUTTON_PECK, .look_x = LOOK_MAX});
        float moved = centre_of(&take).x - was;
        assert_between(moved, -0.75F, 0.75F);
        assert_between(moved - speed, -0.1F, 0.1F);
        speed = moved;
    }
    assert_between(centre_of(&take).x - start, 16, 40);
    world_finish(take.world);
}

TEST(a_charge_with_no_target_does_not_move_the_view) {
    Take take = {.world = world_begin(meadow_level(0))};
    take.camera = camera_on(take.world);
    float start = centre_of(&take).x;
    film(&take.camera, take.world, BUTTON_PECK, 60);
    assert_int_equal(world_aim(take.world).charge, FACTOR_ONE);
    assert_between(centre_of(&take).x, start, start);
    world_finish(take.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            runs_that_differ_only_in_their_target_have_the_very_same_view_until_a_peck_charges),
        cmocka_unit_test(look_input_does_not_move_the_view),
        cmocka_unit_test(a_change_of_target_in_mid_charge_is_a_slow_drift),
        cmocka_unit_test(a_charge_with_no_target_does_not_move_the_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
