/* Every shipped level, played by its winning replay. */
#include "pecking/sim/surroundings.h"
#include "shipped.h"
#include "support/check.h"
#include "support/sketch.h"
#include "support/watch.h"

/* The check takes over the level. */
static void for_each_level(void (*check)(Level *level, const Replay *replay)) {
    Campaign *campaign = shipped_campaign();
    for (int32_t w = 0; w < campaign->world_count; w++) {
        for (int32_t i = 0; i < campaign->worlds[w].level_count; i++) {
            const char *name = campaign->worlds[w].levels[i];
            Replay *replay = shipped_replay(name);
            check(shipped_level(name), replay);
            replay_destroy(replay);
        }
    }
    campaign_destroy(campaign);
}

static void win(Level *level, const Replay *replay) {
    Problems problems = {0};
    Watch *watch = watch_begin(level);
    assert_int_equal(replay->rules_version, RULES_VERSION);
    for (Playback playback = playback_start(replay); !playback_finished(&playback);) {
        watch_hold(watch, playback_next(&playback).buttons, 1);
        playback_verify(&playback, watch->world, &problems);
    }
    assert_no_problems(&problems, "replay");
    WorldInfo info = world_info(watch->world);
    assert_int_equal(info.status, STATUS_WON);
    assert_in_range(info.tick, 60 * TICKS_PER_SECOND, level->par_ticks);
    assert_in_range(level->par_ticks, 0, 180 * TICKS_PER_SECOND);
    assert_int_equal(info.inactive, world_hens_on_plates(watch->world));
    assert_int_equal(info.owlets, 3);
    watch_finish(watch);
}

TEST(each_replay_wins_as_recorded_in_one_to_three_minutes_with_every_hen_and_owlet_rescued) {
    for_each_level(win);
}

static int32_t won_by_hopping;

static void hop_to_the_right(Level *level, const Replay *replay) {
    (void)replay;
    World *world = world_begin(level);
    for (int32_t hop = 0; hop < 300; hop++) {
        hold(world, BUTTON_RIGHT | BUTTON_JUMP, 20);
        hold(world, BUTTON_RIGHT, 16);
    }
    won_by_hopping += world_info(world).status == STATUS_WON;
    world_finish(world);
}

TEST(holding_right_and_hopping_wins_one_level_at_most) {
    for_each_level(hop_to_the_right);
    assert_in_range(won_by_hopping, 0, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            each_replay_wins_as_recorded_in_one_to_three_minutes_with_every_hen_and_owlet_rescued),
        cmocka_unit_test(holding_right_and_hopping_wins_one_level_at_most),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
