/* How hens are shown among platforms and doors, and as they peck or are dropped. */
#include "pecking/sim/surroundings.h"
#include "pecking/sim/tuning.h"
#include "support/check.h"
#include "support/sketch.h"
#include "view/rehearsal.h"

enum { DECK_LEFT = MEADOW_START - 3, DECK_WIDTH = 12, DECK_ROW = 20 };

/* The flock and a heap stand on a platform that shuttles up a slope. */
static Cast cast_on_platform(int32_t followers) {
    Level *level = meadow_level(followers);
    level->entities[0].y = DECK_ROW - 1;
    level_add_platform(level, (Point){DECK_LEFT, DECK_ROW}, (Point){DECK_LEFT + 60, DECK_ROW - 10},
                       DECK_WIDTH, 5);
    level_add(level, ENTITY_HEN, DECK_LEFT + DECK_WIDTH - 1, DECK_ROW - 1, 9);
    return cast_of(level);
}

static void assert_all_ride(Cast *cast) {
    float from = leader_of(cast)->now.feet.x;
    for (int32_t tick = 0; tick < 60; tick++) {
        play(cast, 0, 1);
        DeviceInfo platform = device_info(cast->world, 1);
        float left = vec2_from_point(platform.at).x;
        for (int32_t i = 0; i < cast->shown_count; i++) {
            const Actor *hen = cast->shown[i];
            assert_true(hen->now.stride < 0.05F);
            assert_float_equal(hen->now.feet.x - hen->before.feet.x,
                               vec2_from_point(platform.moved).x, 0.3F);
            assert_true(hen->seated ||
                        (hen->now.feet.x > left && hen->now.feet.x < left + DECK_WIDTH * 16));
        }
    }
    assert_true(leader_of(cast)->now.feet.x > from + 60);
}

TEST(a_line_a_wave_and_a_heap_stand_still_on_a_moving_platform) {
    for (int32_t followers = 4; followers < 100; followers *= 20) {
        Cast cast = cast_on_platform(followers);
        play(&cast, 0, 200);
        assert_int_equal(cast.sleeper_count, 9);
        assert_all_ride(&cast);
        finish(&cast);
    }
}

TEST(a_ball_does_not_roll_on_a_platform_that_carries_it) {
    Cast cast = cast_on_platform(BALL_FOLLOWERS);
    play(&cast, BUTTON_BALL, 240);
    assert_int_equal(flock_info(cast.world, 0).form, FORM_BALL);
    assert_all_ride(&cast);
    finish(&cast);
}

TEST(a_wave_keeps_out_of_a_shut_door_and_of_blocks_that_can_break) {
    static const Tile walls[] = {TILE_CRACKED, TILE_STONE, TILE_CRUMBLING, TILE_DOOR};
    const int32_t column = MEADOW_START + 1;
    for (size_t nth = 0; nth < SDL_arraysize(walls); nth++) {
        Level *level = meadow_level(200);
        if (walls[nth] == TILE_DOOR) {
            level_add_door(level, column, MEADOW_FLOOR - 1, 16, 1);
        } else {
            level_paint(level, column, MEADOW_FLOOR - 16, column, MEADOW_FLOOR - 1, walls[nth]);
        }
        Cast cast = cast_of(level);
        play(&cast, BUTTON_RIGHT, 90);
        for (int32_t i = 0; i < cast.shown_count; i++) {
            assert_true(cast.shown[i]->now.feet.x < (float)column * TILE_UNITS - 5.9F);
        }
        finish(&cast);
    }
}

TEST(hens_behind_a_shut_door_look_at_it) {
    Level *level = meadow_level(12);
    level_add_plate(level, MEADOW_START + 9, MEADOW_FLOOR - 1, 1, 1);
    level_add_door(level, MEADOW_START + 15, MEADOW_FLOOR - 1, 4, 1);
    Cast cast = cast_of(level);
    play(&cast, BUTTON_RIGHT, 220);
    int32_t waiting = 0;
    for (int32_t i = 0; i < cast.shown_count; i++) {
        if (cast.shown[i]->info.waiting) {
            assert_int_equal(cast.shown[i]->role.mood, MOOD_WAITING);
            assert_true(cast.shown[i]->now.facing > 0);
            waiting++;
        }
    }
    assert_in_range(waiting, 1, 12);
    finish(&cast);
}

TEST(a_dropped_hen_is_tossed_from_the_end_of_the_line) {
    Cast cast = cast_of(meadow_level(10));
    play(&cast, BUTTON_RIGHT, 120);
    play(&cast, 0, 30);
    const Actor *last = cast_find(&cast, flock_info(cast.world, 0).followers[9]);
    Vec2 leader = leader_of(&cast)->anchor;
    assert_true(last->now.feet.x < leader.x - 100);
    float highest = 0;
    for (int32_t tick = 0; tick < 50; tick++) {
        play(&cast, tick == 0 ? BUTTON_DROP : 0, 1);
        assert_in_range(lroundf(last_step(last)), 0, 12);
        highest = fmaxf(highest, leader.y - last->now.feet.y);
    }
    assert_in_range(lroundf(highest), 16, 60);
    assert_float_equal(last->now.feet.x, leader.x, 8);
    assert_int_equal(last->role.mood, MOOD_ASLEEP);
    finish(&cast);
}

TEST(the_leader_rears_back_while_a_peck_charges_and_pitches_forward_in_the_lunge) {
    Cast cast = cast_of(meadow_level(3));
    play(&cast, BUTTON_PECK, 45);
    assert_true(leader_of(&cast)->now.tilt < -0.4F);
    assert_int_equal(leader_of(&cast)->role.mood, MOOD_FIERCE);
    play(&cast, 0, 5);
    assert_true(leader_of(&cast)->now.tilt > 0.4F);
    play(&cast, 0, 60);
    assert_float_equal(leader_of(&cast)->now.tilt, 0, 0.01F);
    finish(&cast);
}

TEST(a_hen_in_a_foxs_grip_is_left_for_him_to_show) {
    Level *level = meadow_level(3);
    level_add(level, ENTITY_FOX, MEADOW_START - 6, MEADOW_FLOOR - 1, 0);
    Cast cast = cast_of(level);
    for (int32_t tick = 0; tick < 900 && foe_info(cast.world, 0).carried == NO_MEMBER; tick++) {
        play(&cast, 0, 1);
    }
    assert_int_equal(foe_info(cast.world, 0).mood, FOE_CARRYING);
    assert_int_equal(cast.shown_count, 3);
    finish(&cast);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_a_wave_and_a_heap_stand_still_on_a_moving_platform),
        cmocka_unit_test(a_ball_does_not_roll_on_a_platform_that_carries_it),
        cmocka_unit_test(a_wave_keeps_out_of_a_shut_door_and_of_blocks_that_can_break),
        cmocka_unit_test(hens_behind_a_shut_door_look_at_it),
        cmocka_unit_test(a_dropped_hen_is_tossed_from_the_end_of_the_line),
        cmocka_unit_test(
            the_leader_rears_back_while_a_peck_charges_and_pitches_forward_in_the_lunge),
        cmocka_unit_test(a_hen_in_a_foxs_grip_is_left_for_him_to_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
