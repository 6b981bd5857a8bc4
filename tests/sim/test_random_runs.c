/* The tail's promises, over seeded runs of a careless player on random hazard courses. */
#include "pecking/sim/events.h"
#include "support/check.h"
#include "support/course.h"
#include "support/sketch.h"
#include "support/watch.h"

enum { RUNS = 1000, STOPS = 3, TICKS_BETWEEN_STOPS = 400 };

typedef struct {
    int32_t events[EVENT_KIND_COUNT];
    int32_t tiles_travelled, slowest_rest;
} Tally;

static void run(uint32_t seed, Tally *tally) {
    static const int32_t flock_sizes[] = {1, 5, 10, 12, 17, 30, 60};
    Player player = {.dice = {seed}};
    int32_t followers = seed % 100 == 0 ? 500 : flock_sizes[seed % 7];
    Watch *watch = watch_begin(course_create(&player.dice, followers, (int32_t)(1 + seed % 3)));
    const World *world = watch->world;
    watch->seed = seed;
    for (int32_t stop = 0; stop < STOPS; stop++) {
        for (int32_t tick = 0; tick < TICKS_BETWEEN_STOPS; tick++) {
            watch_hold(watch, player_next(&player, world).buttons, 1);
        }
        int32_t ticks = watch_come_to_rest(watch);
        if (ticks > 130) {
            fail_msg("seed %u: the flock took %d ticks to come to rest", seed, ticks);
        }
        tally->slowest_rest = ticks > tally->slowest_rest ? ticks : tally->slowest_rest;
    }
    tally->tiles_travelled += world_info(world).firefly.x / TILE;
    for (int32_t kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        tally->events[kind] += watch->events[kind];
    }
    watch_finish(watch);
}

TEST(no_follower_is_lost_walled_in_left_hanging_or_left_behind) {
    Tally tally = {.slowest_rest = 0};
    for (uint32_t seed = 1; seed <= RUNS; seed++) {
        run(seed, &tally);
    }
    const int32_t *seen = tally.events;
    print_message("%d runs: %d tiles, %d promotions, %d joins, %d towers, %d flocks lost, "
                  "%d hijacks; at rest within %d ticks\n",
                  RUNS, tally.tiles_travelled, seen[EVENT_PROMOTED], seen[EVENT_HENS_JOINED],
                  seen[EVENT_FORM_STARTED], seen[EVENT_FLOCK_SLEPT], seen[EVENT_HIJACKED],
                  tally.slowest_rest);
    /* The runs prove nothing unless they met all of this. */
    assert_true(tally.tiles_travelled > 40 * RUNS);
    assert_true(seen[EVENT_PROMOTED] > RUNS / 2);
    assert_true(seen[EVENT_HENS_JOINED] > RUNS / 2);
    assert_true(seen[EVENT_FORM_STARTED] > RUNS / 2);
    assert_true(seen[EVENT_FLOCK_SLEPT] > RUNS / 20);
    assert_true(seen[EVENT_HIJACKED] > RUNS / 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_follower_is_lost_walled_in_left_hanging_or_left_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
