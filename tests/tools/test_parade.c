#include "pecking/tools/parade.h"
#include "support/check.h"
#include "support/sketch.h"
#include "support/watch.h"

TEST(the_whole_flock_makes_the_benchmarks_run_and_jumps_all_the_way) {
    Watch *watch = watch_begin(parade_level(100));
    for (int32_t tick = 0; tick < 1200; tick++) {
        watch_hold(watch, parade_input(watch->world).buttons, 1);
    }
    assert_true(parade_went_well(watch->world));
    assert_true(watch->events[EVENT_JUMPED] >= 15);
    watch_finish(watch);
}

TEST(a_flock_that_stands_or_stumbles_does_not_count) {
    for (unsigned buttons = 0; buttons <= BUTTON_RIGHT; buttons += BUTTON_RIGHT) {
        World *world = world_begin(parade_level(100));
        hold(world, buttons, 300);
        assert_false(parade_went_well(world));
        world_finish(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_whole_flock_makes_the_benchmarks_run_and_jumps_all_the_way),
        cmocka_unit_test(a_flock_that_stands_or_stumbles_does_not_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
