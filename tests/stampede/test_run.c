#include "pecking/sim/observe.h"
#include "pecking/sim/rewind.h"
#include "pecking/tools/drover.h"
#include "pecking/tools/stampede.h"
#include "support/check.h"

typedef struct {
    Stampede run;
    StampedeStage stage;
    World *world;
    Drover drover;
} Trip;

static void finish(Trip *trip) {
    world_destroy(trip->world);
    level_destroy(trip->stage.level);
}

static void set_out(Trip *trip) {
    finish(trip);
    trip->stage = stampede_set_out(&trip->run);
    trip->world = world_create(trip->stage.level, 1);
    trip->drover = (Drover){.stage = &trip->stage};
}

static void begin(Trip *trip, uint32_t seed) {
    *trip = (Trip){.run = stampede_start(seed)};
    set_out(trip);
}

static void step(Trip *trip, Input input) {
    world_step(trip->world, input);
    stampede_tick(&trip->run, trip->world, input.buttons != 0);
}

static void drive_to_the_coop(Trip *trip) {
    while (trip->run.phase <= STAMPEDE_RUNNING) {
        step(trip, drover_next(&trip->drover, trip->world));
    }
}

TEST(a_perfect_run_comes_home_with_exactly_the_full_flock_in_twelve_stages) {
    Trip trip;
    begin(&trip, 2024);
    for (drive_to_the_coop(&trip); !stampede_is_over(&trip.run); drive_to_the_coop(&trip)) {
        assert_int_equal(trip.run.flock, 25 << trip.run.stage);
        assert_int_equal(stampede_score(&trip.run), trip.run.flock);
        set_out(&trip);
    }
    assert_int_equal(trip.run.phase, STAMPEDE_HOME);
    assert_int_equal(trip.run.stage, 12);
    assert_int_equal(world_info(trip.world).members_count, 100000);
    assert_int_equal(stampede_score(&trip.run), 100000 + 100 * (600 - trip.run.ticks_run / 60));
    finish(&trip);
}

TEST(the_flock_carried_is_the_flock_that_arrived) {
    Trip trip;
    begin(&trip, 3);
    while (trip.run.phase <= STAMPEDE_RUNNING) {
        Input input = drover_next(&trip.drover, trip.world);
        input.buttons |= trip.run.flock == 50 || trip.run.ticks_run % 300 == 0 ? BUTTON_DROP : 0;
        step(&trip, input);
    }
    int32_t arrived = flock_info(trip.world, 0).follower_count + 1;
    assert_in_range(arrived, 25, 49);
    set_out(&trip);
    assert_int_equal(world_info(trip.world).members_count, arrived);
    assert_int_equal(world_info(trip.world).inactive, arrived);
    finish(&trip);
}

TEST(the_clock_waits_for_a_button_and_then_runs_out) {
    Trip trip;
    begin(&trip, 1);
    int32_t ticks = trip.run.ticks_left;
    step(&trip, (Input){0});
    assert_int_equal(trip.run.ticks_left, ticks);
    step(&trip, (Input){.buttons = BUTTON_JUMP});
    while (!stampede_is_over(&trip.run)) {
        step(&trip, (Input){0});
    }
    assert_int_equal(trip.run.phase, STAMPEDE_OUT_OF_TIME);
    assert_int_equal(trip.run.ticks_run, ticks);
    assert_int_equal(stampede_score(&trip.run), STAMPEDE_FIRST_FLOCK);
    finish(&trip);
}

TEST(heaps_and_corn_top_up_the_clock_and_only_so_much_is_carried_on) {
    Trip trip;
    begin(&trip, 1);
    int32_t at_first = trip.run.ticks_left;
    drive_to_the_coop(&trip);
    int32_t won =
        120 * level_count_entities(trip.stage.level, ENTITY_HEN) + 12 * world_info(trip.world).corn;
    assert_true(world_info(trip.world).corn > 0);
    assert_int_equal(trip.run.ticks_left, at_first + won - trip.run.ticks_run);
    assert_true(trip.run.ticks_left > STAMPEDE_MOST_CARRIED_TICKS);
    set_out(&trip);
    assert_int_equal(trip.run.ticks_left, STAMPEDE_MOST_CARRIED_TICKS + trip.run.ticks_given);
    finish(&trip);
}

TEST(a_rewind_gives_no_time_back_and_nothing_pays_twice) {
    Trip trip;
    begin(&trip, 1);
    Rewind *rewind = rewind_create(trip.world, REWIND_BUDGET_BYTES);
    int32_t left = 0;
    for (int pass = 0; pass < 2; pass++) {
        trip.drover = (Drover){.stage = &trip.stage};
        for (int32_t tick = 0; tick < 600; tick++) {
            rewind_step(rewind, drover_next(&trip.drover, trip.world));
            stampede_tick(&trip.run, trip.world, true);
        }
        assert_true(trip.run.flock > STAMPEDE_FIRST_FLOCK);
        assert_int_equal(rewind_back(rewind, 600), 600);
        stampede_tick(&trip.run, trip.world, false);
        assert_int_equal(trip.run.flock, STAMPEDE_FIRST_FLOCK);
        left = pass == 0 ? trip.run.ticks_left : left;
    }
    assert_int_equal(trip.run.ticks_left, left - 601);
    rewind_destroy(rewind);
    finish(&trip);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_perfect_run_comes_home_with_exactly_the_full_flock_in_twelve_stages),
        cmocka_unit_test(the_flock_carried_is_the_flock_that_arrived),
        cmocka_unit_test(the_clock_waits_for_a_button_and_then_runs_out),
        cmocka_unit_test(heaps_and_corn_top_up_the_clock_and_only_so_much_is_carried_on),
        cmocka_unit_test(a_rewind_gives_no_time_back_and_nothing_pays_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
