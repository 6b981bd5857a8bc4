/* How each form is shown to move. */
#include "pecking/sim/tuning.h"
#include "support/check.h"
#include "view/actors/formation.h"
#include "view/actors/forms/giant_skeleton.h"
#include "view/rehearsal.h"

static const float meadow_floor = MEADOW_FLOOR * TILE_UNITS;

static Vec2 sole_of(const GiantSkeleton *skeleton, int leg) {
    return stand_place(skeleton->stand, skeleton->bones[BONE_FOOT + leg].at);
}

static void assert_feet_grip(Cast *cast, unsigned button) {
    play(cast, button, 60);
    int32_t planted = 0;
    for (int32_t tick = 0; tick < 96; tick++) {
        GiantSkeleton before = giant_skeleton(&leader_of(cast)->bearing);
        play(cast, button, 1);
        GiantSkeleton now = giant_skeleton(&leader_of(cast)->bearing);
        for (int leg = 0; leg < 2; leg++) {
            if (sole_of(&before, leg).y == meadow_floor && sole_of(&now, leg).y == meadow_floor) {
                assert_float_equal(sole_of(&now, leg).x, sole_of(&before, leg).x, 0.01F);
                planted++;
            }
        }
    }
    /* One foot of the two, nearly all the time. */
    assert_in_range(planted, 88, 100);
}

TEST(the_giants_planted_foot_never_slides_whichever_way_she_walks) {
    Cast cast = built(FORM_GIANT, GIANT_FOLLOWERS);
    assert_feet_grip(&cast, BUTTON_RIGHT);
    assert_feet_grip(&cast, BUTTON_LEFT);
    finish(&cast);
}

static float top_of(const Cast *cast) {
    float top = meadow_floor;
    for (int32_t i = 0; i < cast->shown_count; i++) {
        const Stance *hen = &cast->shown[i]->now;
        top = hen->size > 0 ? fminf(top, hen->feet.y - 13 * hen->size) : top;
    }
    return meadow_floor - top;
}

TEST(a_form_that_stands_taller_than_its_box_ducks_under_a_ceiling) {
    for (Form form = FORM_BALL; form <= FORM_GIANT; form++) {
        int32_t rows = (form_size(form).y + TILE - 1) / TILE;
        Level *level = meadow_level(300);
        level_paint(level, 0, 0, level->width - 1, MEADOW_FLOOR - rows - 1, TILE_SOLID);
        Cast roofed = built_in(level, form);
        Cast open = built(form, 300);
        assert_in_range(lroundf(top_of(&roofed)), rows * 12, rows * 16 + 4);
        assert_in_range(lroundf(top_of(&open)), rows * 16 + 12, 160);
        finish(&roofed);
        finish(&open);
    }
}

TEST(the_ball_rolls_without_slipping) {
    Cast cast = built(FORM_BALL, BALL_FOLLOWERS);
    const Actor *hen = cast.shown[0];
    float turned = 0;
    for (int32_t tick = 0; tick < 100; tick++) {
        play(&cast, BUTTON_RIGHT, 1);
        turned += remainderf(hen->now.tilt - hen->before.tilt, FULL_TURN);
    }
    float rolled = leader_of(&cast)->anchor.x - vec2_from_point(feet_in_cell(MEADOW_START, 0)).x;
    assert_true(rolled > 150);
    assert_float_equal(turned * BALL_SIZE / PIXEL / 2, rolled, 0.5F);
    finish(&cast);
}

static const Actor *link_nearest(const Cast *cast, float x) {
    const Actor *nearest = cast->shown[0];
    for (int32_t i = 0; i < cast->first_leader; i++) {
        if (fabsf(cast->shown[i]->now.feet.x - x) < fabsf(nearest->now.feet.x - x)) {
            nearest = cast->shown[i];
        }
    }
    return nearest;
}

TEST(the_bridge_has_no_hole_and_sags_and_winces_under_the_leader) {
    Cast cast = built(FORM_BRIDGE, BRIDGE_FOLLOWERS);
    for (int32_t x = EDGE * 16 + 4; x < (EDGE + GAP) * 16; x++) {
        const Actor *link = link_nearest(&cast, (float)x);
        assert_float_equal(link->now.feet.x, (float)x, 7);
        assert_float_equal(link->now.feet.y, meadow_floor + 11, 3);
    }
    float middle = (EDGE + GAP / 2.0F) * TILE_UNITS;
    const Actor *link = link_nearest(&cast, middle);
    float unloaded = link->now.feet.y;
    for (int32_t tick = 0; tick < 200 && leader_of(&cast)->anchor.x < middle; tick++) {
        play(&cast, BUTTON_RIGHT, 1);
    }
    assert_true(link->now.feet.y > unloaded + 3);
    assert_int_equal(link->role.mood, MOOD_WINCING);
    assert_float_equal(leader_of(&cast)->now.feet.y, link->now.feet.y - 9.5F, 1.5F);
    finish(&cast);
}

TEST(the_kites_tail_stays_above_the_ground_through_a_tunnel_and_back) {
    Level *level = meadow_level(60);
    level_paint(level, MEADOW_START + 4, 0, MEADOW_START + 8, MEADOW_FLOOR - 3, TILE_SOLID);
    Cast cast = built_in(level, FORM_KITE);
    for (int32_t tick = 0; tick < 700; tick++) {
        play(&cast, tick < 350 ? BUTTON_RIGHT : BUTTON_LEFT, 1);
        for (int32_t nth = 0; nth < LONGEST_KITE_TAIL; nth++) {
            assert_true(leader_of(&cast)->bearing.tail[nth].feet.y < meadow_floor + 0.1F);
        }
    }
    finish(&cast);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_giants_planted_foot_never_slides_whichever_way_she_walks),
        cmocka_unit_test(a_form_that_stands_taller_than_its_box_ducks_under_a_ceiling),
        cmocka_unit_test(the_ball_rolls_without_slipping),
        cmocka_unit_test(the_bridge_has_no_hole_and_sags_and_winces_under_the_leader),
        cmocka_unit_test(the_kites_tail_stays_above_the_ground_through_a_tunnel_and_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
