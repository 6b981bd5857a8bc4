/* What the first world promises a new player. */
#include "shipped.h"
#include "support/check.h"
#include "support/sketch.h"
#include "support/watch.h"

#define STAMPEDE "farm/the-great-run.json"

static bool forgives_holding_right(const Shipped *shipped) {
    if (shipped->world > 0) {
        return true;
    }
    World *world = world_create(shipped->level, DEFAULT_SEED);
    assert_non_null(world);
    hold(world, BUTTON_RIGHT, 30 * TICKS_PER_SECOND);
    int32_t freed = world_info(world).freed;
    world_destroy(world);
    return freed == 0 || fault(shipped, "holding right loses %d hens", (int)freed);
}

TEST(holding_right_from_the_start_of_a_farm_level_loses_no_hen) {
    assert_of_every_level(forgives_holding_right);
}

static void note_corn(const World *world, void *corn) {
    *(int32_t *)corn = world_info(world).corn;
}

static bool gives_up_all_its_corn(const Shipped *shipped) {
    if (shipped->world > 0) {
        return true;
    }
    Replay *replay = perfect_replay(shipped->name);
    int32_t corn = 0;
    play_through(shipped->level, replay, note_corn, &corn);
    replay_destroy(replay);
    return corn == level_count_tiles(shipped->level, TILE_CORN) ||
           fault(shipped, "the perfect replay takes only %d cobs", (int)corn);
}

TEST(each_perfect_replay_of_the_farm_takes_all_the_corn) {
    assert_of_every_level(gives_up_all_its_corn);
}

static void note_flock(const World *world, void *hens) {
    *(int32_t *)hens = 1 + focus_flock(world).follower_count;
}

TEST(the_stampede_brings_a_thousand_hens_home_in_one_flock) {
    Level *level = shipped_level(STAMPEDE);
    Replay *replay = shipped_replay(STAMPEDE);
    int32_t hens = 0;
    assert_int_equal(play_through(level, replay, note_flock, &hens), STATUS_WON);
    assert_int_equal(hens, 1000);
    replay_destroy(replay);
    level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holding_right_from_the_start_of_a_farm_level_loses_no_hen),
        cmocka_unit_test(each_perfect_replay_of_the_farm_takes_all_the_corn),
        cmocka_unit_test(the_stampede_brings_a_thousand_hens_home_in_one_flock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
