#include "pecking/sim/arithmetic.h"
#include "pecking/sim/tuning.h"
#include "support/stage.h"

static Level *meadow_in(Weather weather, int32_t followers) {
    Level *level = meadow_level(followers);
    level->weather = weather;
    return level;
}

/* How far from her start she is after doing one thing and then letting go. */
static int32_t distance_after(Level *level, unsigned buttons, int32_t ticks) {
    Watch *watch = watch_begin(level);
    watch_hold(watch, buttons, ticks);
    watch_come_to_rest(watch);
    int32_t distance = feet_of(watch->world, 0).x - feet_in_cell(MEADOW_START, 0).x;
    watch_finish(watch);
    return distance;
}

TEST(wind_pushes_a_jump_its_own_way_and_leaves_a_standing_hen_alone) {
    assert_int_equal(distance_after(meadow_in(WEATHER_WIND, 5), 0, 300), 0);
    assert_int_equal(distance_after(meadow_in(WEATHER_CLEAR, 5), BUTTON_JUMP, 40), 0);
    int32_t blown = distance_after(meadow_in(WEATHER_WIND, 5), BUTTON_JUMP, 40);
    assert_in_range(-blown, TILE / 4, TILE);
    Level *level = meadow_in(WEATHER_WIND, 5);
    level->wind = FACTOR_ONE;
    assert_int_equal(distance_after(level, BUTTON_JUMP, 40), -blown);
}

TEST(wind_blows_a_kite_three_times_as_hard) {
    Level *level = meadow_in(WEATHER_WIND, 40);
    level_add(level, ENTITY_FAN, MEADOW_START, GROUND, 0)->size = 9;
    Watch *watch = watch_begin(level);
    stage_form(watch, FORM_KITE);
    watch_hold(watch, 0, 10);
    int32_t from_x = feet_of(watch->world, 0).x;
    watch_hold(watch, 0, 1);
    assert_true(world_weather(watch->world).wind < 0);
    assert_int_equal(feet_of(watch->world, 0).x - from_x, 3 * world_weather(watch->world).wind);
    watch_finish(watch);
}

static int32_t skid(Weather weather) {
    World *world = world_begin(meadow_in(weather, 0));
    hold(world, BUTTON_RIGHT, 60);
    int32_t from_x = feet_of(world, 0).x;
    hold(world, 0, 60);
    int32_t distance = feet_of(world, 0).x - from_x;
    world_finish(world);
    return distance;
}

TEST(rain_and_storm_make_the_ground_slippery) {
    assert_in_range(skid(WEATHER_RAIN), 3 * skid(WEATHER_CLEAR), 4 * skid(WEATHER_CLEAR));
    assert_int_equal(skid(WEATHER_STORM), skid(WEATHER_RAIN));
    assert_int_equal(skid(WEATHER_FOG), skid(WEATHER_CLEAR));
}

TEST(fog_shrinks_sight_for_the_player_and_for_a_fox) {
    for (int32_t foggy = 0; foggy <= 1; foggy++) {
        Level *level = meadow_in(foggy ? WEATHER_FOG : WEATHER_CLEAR, 1);
        level_add(level, ENTITY_FOX, MEADOW_START - 7, GROUND, 0);
        World *world = world_begin(level);
        hold(world, 0, 1);
        assert_int_equal(world_weather(world).sight, foggy ? FOG_SIGHT : 0);
        assert_int_equal(foe_info(world, 0).mood, foggy ? FOE_PATROLLING : FOE_STALKING);
        world_finish(world);
    }
}

static int32_t first_gust(uint32_t seed) {
    Level *level = meadow_in(WEATHER_STORM, 0);
    World *world = world_create(level, seed);
    int32_t calm = world_weather(world).wind;
    while (world_weather(world).wind == calm && world_info(world).tick < GUST_PERIOD_TICKS) {
        hold(world, 0, 1);
    }
    int32_t tick = world_info(world).tick;
    world_finish(world);
    return tick;
}

TEST(a_storm_has_gusts_and_lightning_that_follow_from_the_seed) {
    Watch *watch = watch_begin(meadow_in(WEATHER_STORM, 0));
    assert_int_equal(watch_until(watch, 0, EVENT_GUST, GUST_PERIOD_TICKS).amount, -1);
    int32_t calm = world_weather(watch->world).wind;
    watch_hold(watch, 0, GUST_TICKS / 2);
    assert_int_equal(world_weather(watch->world).wind, calm - GUST_PUSH);
    watch_hold(watch, 0, 60 * TICKS_PER_SECOND);
    assert_in_range(watch->events[EVENT_GUST], 10, 11);
    assert_in_range(watch->events[EVENT_LIGHTNING], 8, 9);
    watch_finish(watch);
    assert_int_equal(first_gust(1), first_gust(1));
    assert_int_not_equal(first_gust(1), first_gust(2));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wind_pushes_a_jump_its_own_way_and_leaves_a_standing_hen_alone),
        cmocka_unit_test(wind_blows_a_kite_three_times_as_hard),
        cmocka_unit_test(rain_and_storm_make_the_ground_slippery),
        cmocka_unit_test(fog_shrinks_sight_for_the_player_and_for_a_fox),
        cmocka_unit_test(a_storm_has_gusts_and_lightning_that_follow_from_the_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
