/* What the camera shows of a brawl. */
#include "pecking/sim/tuning.h"
#include "pecking/view/dice.h"
#include "support/check.h"
#include "view/ringside.h"

enum { MIDDLE = 60, FAR_END = 115 };

static Vec2 centre_of(const Ringside *ringside) {
    return camera_viewpoint(&ringside->camera, 1).centre;
}

static void assert_inside_walls(const Ringside *ringside) {
    Box view = view_of(&ringside->camera);
    assert_between(view.x, -0.1F, YARD_WIDTH * TILE_UNITS - view.w + 0.1F);
}

TEST(it_holds_four_players_who_run_and_jump_wherever_they_like) {
    Level *level = yard_level();
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        yard_add_player(level, player % 2, MIDDLE + player);
    }
    Ringside *ringside = ringside_open(level);
    float widest = 0;
    for (int32_t tick = 0; tick < 2400; tick++) {
        Inputs inputs = {0};
        for (int32_t player = 0; player < MAX_PLAYERS; player++) {
            Dice dice = dice_for(1, player, tick / 50);
            bool right =
                tick < 500 ? player % 2 : (tick < 1000) != player % 2 && dice_chance(&dice, 0.8F);
            inputs.of[player].buttons = (uint16_t)((right ? BUTTON_RIGHT : BUTTON_LEFT) |
                                                   (dice_chance(&dice, 0.4F) ? BUTTON_JUMP : 0));
        }
        ringside_step(ringside, inputs);
        assert_inside_walls(ringside);
        for (int32_t player = 0; player < MAX_PLAYERS; player++) {
            assert_hen_seen(&ringside->camera, ringside_feet(ringside, player));
        }
        widest = fmaxf(widest, view_of(&ringside->camera).w);
    }
    assert_float_equal(widest, YARD_WIDTH * TILE_UNITS, 1);
    ringside_close(ringside);
}

TEST(players_far_apart_are_clear_of_the_hud) {
    Level *level = yard_level();
    yard_add_player(level, 0, 25);
    yard_add_player(level, 1, 95);
    Ringside *ringside = ringside_open(level);
    ringside_play(ringside, 0, 30);
    for (int32_t player = 0; player < 2; player++) {
        Vec2 at = on_screen_from(camera_viewpoint(&ringside->camera, 1), FILM_SCREEN,
                                 vec2_from_point(ringside_feet(ringside, player)));
        assert_between(at.x, ARENA_HUD_CORNER, VIEW_WIDTH - ARENA_HUD_CORNER);
        assert_between(at.y, ARENA_HUD_BAR, VIEW_HEIGHT - ARENA_HUD_BAR);
    }
    ringside_close(ringside);
}

TEST(it_glides_to_a_returned_hen_before_her_grace_is_over) {
    Level *level = yard_level();
    MemberId hen = yard_add_player(level, 0, 5);
    yard_add(level, 1, MIDDLE, 1);
    level_paint(level, FAR_END, YARD_ROW, FAR_END, YARD_ROW, TILE_SPIKES);
    Ringside *ringside = ringside_open(level);
    yard_put(ringside->world, hen, FAR_END - 3, YARD_ROW);
    ringside_play(ringside, 0, 120);
    for (int32_t tick = 0; yard_column(ringside->world, hen) > MIDDLE; tick++) {
        assert_true(tick < 60);
        ringside_play(ringside, BUTTON_RIGHT, 1);
    }
    assert_true(ringside_hen(ringside, hen)->just_returned);
    for (int32_t tick = 0; tick < GRACE_TICKS * 2 / 3; tick++) {
        float was = centre_of(ringside).x;
        ringside_play(ringside, 0, 1);
        assert_between(was - centre_of(ringside).x, -1, VIEW_WIDTH / 10);
        assert_inside_walls(ringside);
    }
    assert_hen_seen(&ringside->camera, ringside_feet(ringside, 0));
    ringside_close(ringside);
}

static Ringside *open_aiming(int8_t way) {
    Level *level = yard_level();
    yard_add_player(level, 0, MIDDLE);
    MemberId left = yard_add(level, 1, MIDDLE - 2, 1);
    MemberId right = yard_add(level, 1, MIDDLE + 2, 1);
    Ringside *ringside = ringside_open(level);
    ringside_step(ringside, (Inputs){{{.look_x = way}}});
    ringside_play(ringside, 0, 60);
    assert_int_equal(brawler_info(ringside->world, 0).target, way < 0 ? left : right);
    return ringside;
}

TEST(it_leans_to_a_target_only_while_a_peck_charges) {
    Ringside *left = open_aiming(-LOOK_MAX);
    Ringside *right = open_aiming(LOOK_MAX);
    assert_float_equal(centre_of(left).x, centre_of(right).x, 0);
    ringside_play(left, BUTTON_PECK, 60);
    ringside_play(right, BUTTON_PECK, 60);
    assert_between(centre_of(right).x - centre_of(left).x, TILE_UNITS, 3 * TILE_UNITS);
    ringside_close(left);
    ringside_close(right);
}

TEST(the_director_leaves_an_idle_crowd_for_a_fight) {
    Level *level = yard_level();
    yard_add(level, 0, 10, 8);
    MemberId sun = yard_add(level, 0, 55, 3);
    yard_add(level, 1, 100, 3);
    World *world = world_begin(level);
    Director director = director_begin(world);
    assert_between(director.subject.x / TILE_UNITS, 0, 20);
    /* Whoever reels is in a fight. */
    for (MemberId hen = sun; hen < sun + 6; hen++) {
        yard_put(world, hen, 100, YARD_ROW);
        yard_pin(world, hen);
    }
    for (int32_t tick = 1; tick <= 6 * TICKS_PER_SECOND; tick++) {
        director_tick(&director, world);
        assert_int_equal(director.subject.x > MIDDLE * TILE_UNITS, tick >= 5 * TICKS_PER_SECOND);
    }
    world_finish(world);
}

TEST(with_no_player_the_view_never_jerks) {
    Level *level = yard_level();
    yard_add(level, 0, 10, 15);
    yard_add(level, 1, 110, 15);
    World *world = world_begin(level);
    Camera camera = camera_on(world);
    float speed = 0;
    float travelled = 0;
    for (int32_t tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
        float was = view_of(&camera).x;
        film(&camera, world, 0, 1);
        float step = view_of(&camera).x - was;
        assert_between(step - speed, -0.1F, 0.1F);
        assert_between(step, -4, 4);
        speed = step;
        travelled += fabsf(step);
    }
    assert_true(travelled > TILE_UNITS);
    world_finish(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_holds_four_players_who_run_and_jump_wherever_they_like),
        cmocka_unit_test(players_far_apart_are_clear_of_the_hud),
        cmocka_unit_test(it_glides_to_a_returned_hen_before_her_grace_is_over),
        cmocka_unit_test(it_leans_to_a_target_only_while_a_peck_charges),
        cmocka_unit_test(the_director_leaves_an_idle_crowd_for_a_fight),
        cmocka_unit_test(with_no_player_the_view_never_jerks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
