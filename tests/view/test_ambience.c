#include "pecking/sim/observe.h"
#include "pecking/sim/tuning.h"
#include "support/check.h"
#include "support/sketch.h"
#include "view/audio/ambience.h"
#include "view/audio/foley.h"

static Sustain heard(const World *world, Loop loop) {
    return ambience_of(world, flock_info(world, 0).feet).of[loop];
}

/* Bit 1 << Loop for each that sounds. */
static unsigned loops_heard(const World *world) {
    unsigned loops = 0;
    for (Loop loop = 0; loop < LOOPS; loop++) {
        loops |= heard(world, loop).volume > 0 ? 1U << loop : 0;
    }
    return loops;
}

TEST(each_weather_has_its_loops_and_a_clear_day_has_none) {
    const unsigned loops[] = {[WEATHER_CLEAR] = 0,
                              [WEATHER_WIND] = 1 << LOOP_WIND,
                              [WEATHER_RAIN] = 1 << LOOP_RAIN,
                              [WEATHER_FOG] = 1 << LOOP_WIND,
                              [WEATHER_STORM] = 1 << LOOP_WIND | 1 << LOOP_RAIN};
    for (Weather weather = WEATHER_CLEAR; weather <= WEATHER_STORM; weather++) {
        Level *level = meadow_level(0);
        level->weather = weather;
        World *world = world_begin(level);
        assert_int_equal(loops_heard(world), loops[weather]);
        world_finish(world);
    }
}

TEST(a_ball_rumbles_louder_and_higher_as_it_speeds_up_and_paddles_on_water) {
    Level *level = meadow_level(BALL_FOLLOWERS);
    level_paint(level, MEADOW_START + 20, MEADOW_FLOOR, 199, MEADOW_FLOOR + 2, TILE_WATER);
    World *world = world_begin(level);
    hold(world, BUTTON_BALL, 120);
    assert_int_equal(loops_heard(world), 0);
    hold(world, BUTTON_RIGHT, 10);
    Sustain slow = heard(world, LOOP_ROLL);
    hold(world, BUTTON_RIGHT, 40);
    Sustain fast = heard(world, LOOP_ROLL);
    assert_true(slow.volume > 0 && fast.volume > slow.volume && fast.speed > slow.speed);
    hold(world, BUTTON_RIGHT, 150);
    assert_int_equal(loops_heard(world), 1 << LOOP_PADDLE);
    world_finish(world);
}

TEST(a_kite_flutters_only_in_the_air) {
    Level *level = meadow_level(KITE_FOLLOWERS);
    level_paint(level, MEADOW_START + 3, MEADOW_FLOOR, 199, 29, TILE_AIR);
    World *world = world_begin(level);
    hold(world, BUTTON_KITE, 120);
    assert_int_equal(loops_heard(world), 0);
    hold(world, BUTTON_RIGHT, 120);
    assert_int_equal(loops_heard(world), 1 << LOOP_FLUTTER);
    world_finish(world);
}

TEST(a_charging_peck_rises_an_octave_and_stops_on_release) {
    World *world = world_begin(meadow_level(0));
    hold(world, BUTTON_PECK, 2);
    assert_float_equal(heard(world, LOOP_CHARGE).speed, 1, 0.06);
    hold(world, BUTTON_PECK, PECK_CHARGE_TICKS);
    assert_float_equal(heard(world, LOOP_CHARGE).speed, 2, 0.001);
    hold(world, 0, 1);
    assert_int_equal(loops_heard(world), 0);
    world_finish(world);
}

TEST(a_fan_grows_louder_as_the_flock_comes_near) {
    Level *level = meadow_level(0);
    level_add(level, ENTITY_FAN, MEADOW_START + 20, MEADOW_FLOOR - 1, 0)->size = 5;
    World *world = world_begin(level);
    assert_int_equal(loops_heard(world), 0);
    hold(world, BUTTON_RIGHT, 70);
    float halfway = heard(world, LOOP_FAN).volume;
    hold(world, BUTTON_RIGHT, 70);
    assert_true(halfway > 0 && heard(world, LOOP_FAN).volume > halfway);
    world_finish(world);
}

static Ambience around_a_crowd(const World *world, int32_t hens, bool running) {
    return ambience_around(
        &(Listener){.followers = hens, .crowd = hens, .running = running, .world = world});
}

TEST(the_crowd_thickens_with_its_size_and_never_passes_full_volume) {
    World *world = world_begin(meadow_level(0));
    float before = 0;
    for (int32_t hens = 1; hens <= 1000; hens *= 10) {
        Ambience crowd = around_a_crowd(world, hens, false);
        float voices = crowd.of[LOOP_CHATTER].volume + crowd.of[LOOP_THRONG].volume;
        assert_true(hens == 1 ? voices == 0 : voices > before);
        assert_true(crowd.of[LOOP_STAMPEDE].volume == 0);
        before = voices;
    }
    Ambience vast = around_a_crowd(world, 100000, true);
    assert_true(vast.of[LOOP_STAMPEDE].volume == 1 && vast.of[LOOP_THRONG].volume <= 1);
    assert_true(vast.of[LOOP_THRONG].speed <
                around_a_crowd(world, 1000, true).of[LOOP_THRONG].speed);
    world_finish(world);
}

TEST(each_world_has_a_loop_and_neighbours_of_its_own) {
    int worlds_with_loop[LOOPS] = {0};
    int worlds_with_effect[EFFECTS] = {0};
    for (Theme theme = THEME_FARM; theme <= THEME_FACTORY; theme++) {
        Level *level = meadow_level(0);
        level->theme = theme;
        World *world = world_begin(level);
        Listener listener = listener_in(world);
        int sounds = 0;
        for (Loop loop = 0; loop < LOOPS; loop++) {
            if (ambience_around(&listener).of[loop].volume > 0) {
                assert_int_equal(worlds_with_loop[loop]++, 0);
                sounds++;
            }
        }
        Foley foley = {0};
        bool called[EFFECTS] = {0};
        for (int tick = 0; tick < 300 * TICKS_PER_SECOND; tick++) {
            foley_tick(&foley, (EventList){0}, listener);
            for (Effect effect = 0; effect < EFFECTS; effect++) {
                called[effect] |= foley.resting[effect] > 0;
            }
        }
        for (Effect effect = 0; effect < EFFECTS; effect++) {
            sounds += called[effect];
            assert_in_range(worlds_with_effect[effect] += called[effect], 0, 1);
        }
        assert_int_equal(sounds, 3);
        world_finish(world);
    }
}

TEST(a_fox_growls_and_a_hawk_screeches) {
    Level *level = meadow_level(0);
    level_add(level, ENTITY_FOX, MEADOW_START + 5, MEADOW_FLOOR - 1, 0);
    level_add(level, ENTITY_HAWK, MEADOW_START, 10, 0);
    World *world = world_begin(level);
    for (int32_t foe = 0; foe < 2; foe++) {
        Event warning = {.kind = EVENT_FOE_WARNED, .amount = foe};
        Playlist playlist =
            foley_tick(&(Foley){0}, (EventList){&warning, 1}, (Listener){.world = world});
        assert_int_equal(playlist.of[EFFECT_GROWL].volume > 0, foe == 0);
        assert_int_equal(playlist.of[EFFECT_SCREECH].volume > 0, foe == 1);
    }
    world_finish(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_weather_has_its_loops_and_a_clear_day_has_none),
        cmocka_unit_test(a_ball_rumbles_louder_and_higher_as_it_speeds_up_and_paddles_on_water),
        cmocka_unit_test(a_kite_flutters_only_in_the_air),
        cmocka_unit_test(a_charging_peck_rises_an_octave_and_stops_on_release),
        cmocka_unit_test(a_fan_grows_louder_as_the_flock_comes_near),
        cmocka_unit_test(the_crowd_thickens_with_its_size_and_never_passes_full_volume),
        cmocka_unit_test(each_world_has_a_loop_and_neighbours_of_its_own),
        cmocka_unit_test(a_fox_growls_and_a_hawk_screeches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
