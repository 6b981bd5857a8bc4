/* Where hens are shown, as against where the simulation has them. */
#include "support/check.h"
#include "support/sketch.h"
#include "view/actors/cast.h"
#include "view/camera.h"
#include "view/rehearsal.h"
#include "view/romp.h"
#include <math.h>

static const float meadow_floor = MEADOW_FLOOR * TILE_UNITS;

static float pile_height(const Cast *cast) {
    float top = meadow_floor;
    for (int32_t i = 0; i < cast->shown_count; i++) {
        top = fminf(top, cast->shown[i]->now.feet.y);
    }
    return meadow_floor - top;
}

/* A little inside the corners of her body, which may touch a tile. */
static void assert_clear_of_walls(const Level *level, Vec2 feet) {
    for (int corner = 0; corner < 4; corner++) {
        float x = feet.x + (corner % 2 ? 5.8F : -5.8F);
        float y = feet.y - (corner / 2 ? 13.8F : 0.2F);
        if (level_tile(level, (int32_t)floorf(x / TILE_UNITS), (int32_t)floorf(y / TILE_UNITS)) ==
            TILE_SOLID) {
            fail_msg("a hen is shown in a wall at %g, %g", (double)feet.x, (double)feet.y);
        }
    }
}

static void assert_nobody_hovers(const Cast *cast) {
    for (int32_t i = 0; i < cast->shown_count; i++) {
        const Actor *hen = cast->shown[i];
        bool supported = hen->offset.y > -4;
        for (int32_t j = 0; j < cast->shown_count && !supported; j++) {
            Vec2 other = cast->shown[j]->now.feet;
            float lower_by = other.y - hen->now.feet.y;
            supported = fabsf(other.x - hen->now.feet.x) < 14 && lower_by > 0 && lower_by < 15;
        }
        if (!supported) {
            fail_msg("hen %d hovers %g up", (int)hen->id, (double)-hen->offset.y);
        }
    }
}

TEST(no_hen_is_shown_in_a_wall_or_a_ceiling) {
    for (uint32_t seed = 0; seed < 12; seed++) {
        Romp romp = romp_begin(seed, 1 + (int32_t)seed % 2, seed % 3 ? 12 : 150);
        Cast cast;
        assert_true(cast_init(&cast, romp.world, BOUNDLESS_STAGE));
        for (int32_t tick = 0; tick < 1200; tick++) {
            romp_step(&romp);
            cast_tick(&cast);
            for (int32_t i = 0; i < cast.shown_count; i++) {
                assert_clear_of_walls(world_level(romp.world), cast.shown[i]->now.feet);
            }
        }
        finish(&cast);
    }
}

TEST(a_crowd_comes_to_rest_with_every_hen_on_the_floor_or_on_another) {
    for (uint32_t seed = 0; seed < 16; seed++) {
        Romp romp = romp_begin(seed, 1, seed % 2 ? 9 : 120);
        for (int32_t tick = 0; tick < 500 || flock_info(romp.world, 0).form != FORM_LINE; tick++) {
            romp_step(&romp);
        }
        Cast cast;
        assert_true(cast_init(&cast, romp.world, BOUNDLESS_STAGE));
        play(&cast, 0, 420);
        assert_nobody_hovers(&cast);
        for (int32_t i = 0; i < cast.shown_count; i++) {
            assert_true(last_step(cast.shown[i]) < 0.02F);
        }
        finish(&cast);
    }
}

TEST(a_short_line_keeps_to_the_ground_and_a_wave_grows_with_its_crowd) {
    const int32_t followers[] = {16, 60, 300, 750};
    const int32_t heights[][2] = {{0, 0}, {20, 64}, {80, 150}, {130, 200}};
    for (int i = 0; i < 4; i++) {
        Cast cast = cast_of(meadow_level(followers[i]));
        play(&cast, BUTTON_RIGHT, 240);
        assert_in_range(lroundf(pile_height(&cast)), heights[i][0], heights[i][1]);
        finish(&cast);
    }
}

TEST(three_hundred_hens_are_all_shown_and_the_leader_last) {
    Cast cast = cast_of(meadow_level(300));
    play(&cast, BUTTON_RIGHT, 10);
    assert_int_equal(cast.shown_count, 301);
    assert_int_equal(cast.shown[300]->id, world_info(cast.world).focus);
    finish(&cast);
}

TEST(a_hundred_thousand_hens_are_a_flood_behind_a_vanguard) {
    Cast cast = cast_of(meadow_level(100000));
    play(&cast, BUTTON_RIGHT, 2);
    assert_in_range(cast.shown_count, 30, 99);
    assert_non_null(floods_find(cast.floods, world_info(cast.world).focus));
    finish(&cast);
}

TEST(a_heap_on_a_short_ledge_stays_on_it) {
    Level *level = meadow_level(0);
    level_paint(level, 60, 20, 62, 20, TILE_SOLID);
    level_add(level, ENTITY_HEN, 62, 19, 30);
    Cast cast = cast_of(level);
    assert_int_equal(cast.sleeper_count, 30);
    for (int32_t i = 0; i < cast.sleeper_count; i++) {
        assert_in_range(lroundf(cast.shown[i]->now.feet.x), 60 * 16 + 4, 63 * 16 - 4);
    }
    assert_nobody_hovers(&cast);
    finish(&cast);
}

TEST(a_heap_wakes_in_one_quick_ripple) {
    Level *level = meadow_level(0);
    level_add(level, ENTITY_HEN, MEADOW_START + 4, MEADOW_FLOOR - 1, 12);
    Cast cast = cast_of(level);
    while (world_info(cast.world).inactive > 0) {
        play(&cast, BUTTON_RIGHT, 1);
    }
    int32_t woken = 0;
    for (int32_t tick = 0; tick < 20; tick++) {
        int32_t before = woken;
        for (int32_t i = 0; i < cast.shown_count; i++) {
            woken += cast.shown[i]->just_woke;
        }
        assert_in_range(woken - before, 0, 2);
        play(&cast, BUTTON_RIGHT, 1);
    }
    assert_int_equal(woken, 12);
    finish(&cast);
}

TEST(ten_hens_each_hop_into_the_tower_from_a_body_length_away) {
    Cast cast = cast_of(meadow_level(10));
    play(&cast, BUTTON_RIGHT, 90);
    play(&cast, 0, 30);
    float highest[11] = {0};
    float farthest[11] = {0};
    for (int32_t tick = 0; tick < 130; tick++) {
        play(&cast, BUTTON_TOWER, 1);
        float base = vec2_from_point(flock_info(cast.world, 0).base).x;
        for (MemberId id = 1; id <= 10; id++) {
            const Actor *hen = cast_find(&cast, id);
            if (hen->info.pose == POSE_HOPPING) {
                highest[id] = fmaxf(highest[id], meadow_floor - hen->now.feet.y);
                farthest[id] = fmaxf(farthest[id], base - hen->now.feet.x);
            }
        }
    }
    for (MemberId id = 1; id <= 10; id++) {
        assert_in_range(lroundf(highest[id]), 12, 20);
        assert_in_range(lroundf(farthest[id]), id == 1 ? 10 : 18, 40);
    }
    finish(&cast);
}

TEST(no_hen_leaps_as_a_tower_is_built_and_unspooled) {
    for (int32_t followers = 10; followers < 400; followers *= 3) {
        Cast cast = cast_of(meadow_level(followers));
        play(&cast, BUTTON_RIGHT, 130);
        for (int32_t tick = 0; tick < 260; tick++) {
            play(&cast, tick < 140 ? BUTTON_TOWER : BUTTON_JUMP | BUTTON_RIGHT, 1);
            for (int32_t i = 0; i < cast.shown_count; i++) {
                assert_in_range(lroundf(last_step(cast.shown[i])), 0, 18);
            }
        }
        finish(&cast);
    }
}

TEST(a_retry_is_a_cut_with_nothing_to_blend) {
    Cast cast = cast_of(meadow_level(40));
    play(&cast, BUTTON_RIGHT, 200);
    play(&cast, BUTTON_RETRY, 1);
    for (int32_t i = 0; i < cast.shown_count; i++) {
        assert_true(last_step(cast.shown[i]) == 0);
    }
    finish(&cast);
}

TEST(after_a_win_every_follower_goes_into_the_coop) {
    Level *level = meadow_level(60);
    level_add(level, ENTITY_COOP, MEADOW_START + 20, MEADOW_FLOOR - 1, 0);
    Cast cast = cast_of(level);
    play(&cast, BUTTON_RIGHT, 320);
    assert_int_equal(world_info(cast.world).status, STATUS_WON);
    assert_int_equal(cast.first_leader, 60);
    for (int32_t i = 0; i < cast.first_leader; i++) {
        assert_true(cast.shown[i]->now.size == 0);
        assert_in_range(lroundf(cast.shown[i]->now.feet.x), (MEADOW_START + 19) * 16,
                        (MEADOW_START + 22) * 16);
    }
    finish(&cast);
}

/* Runs the loop of a display of this rate, and checks each frame's advance against the first's. */
static void assert_even_at(int32_t frames_per_second) {
    const Vec2 screen = {VIEW_WIDTH, VIEW_HEIGHT};
    Cast cast = cast_of(meadow_level(8));
    Camera camera;
    camera_reset(&camera, cast.world, screen);
    float advance = 544.0F / PIXEL * TICKS_PER_SECOND / (float)frames_per_second;
    float was[10] = {0};
    for (int32_t frame = 0, tick = 0; frame < 4 * frames_per_second; frame++) {
        int32_t due = frame * TICKS_PER_SECOND;
        for (; tick <= due / frames_per_second; tick++) {
            play(&cast, BUTTON_RIGHT, 1);
            camera_tick(&camera, cast.world, (Input){.buttons = BUTTON_RIGHT}, screen);
        }
        float blend = (float)(due % frames_per_second) / (float)frames_per_second;
        for (MemberId id = 0; id < 10; id++) {
            float x = id < 9 ? actor_stance(cast_find(&cast, id), blend).feet.x
                             : camera_viewpoint(&camera, blend).centre.x;
            if (frame > 3 * frames_per_second) {
                assert_float_equal(x - was[id], advance, 0.005F);
            }
            was[id] = x;
        }
    }
    finish(&cast);
}

TEST(at_a_steady_run_hens_and_camera_advance_evenly_at_any_frame_rate) {
    assert_even_at(60);
    assert_even_at(75);
    assert_even_at(144);
    assert_even_at(240);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_hen_is_shown_in_a_wall_or_a_ceiling),
        cmocka_unit_test(a_crowd_comes_to_rest_with_every_hen_on_the_floor_or_on_another),
        cmocka_unit_test(a_short_line_keeps_to_the_ground_and_a_wave_grows_with_its_crowd),
        cmocka_unit_test(three_hundred_hens_are_all_shown_and_the_leader_last),
        cmocka_unit_test(a_hundred_thousand_hens_are_a_flood_behind_a_vanguard),
        cmocka_unit_test(a_heap_on_a_short_ledge_stays_on_it),
        cmocka_unit_test(a_heap_wakes_in_one_quick_ripple),
        cmocka_unit_test(ten_hens_each_hop_into_the_tower_from_a_body_length_away),
        cmocka_unit_test(no_hen_leaps_as_a_tower_is_built_and_unspooled),
        cmocka_unit_test(a_retry_is_a_cut_with_nothing_to_blend),
        cmocka_unit_test(after_a_win_every_follower_goes_into_the_coop),
        cmocka_unit_test(at_a_steady_run_hens_and_camera_advance_evenly_at_any_frame_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
