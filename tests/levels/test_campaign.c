/* Every shipped level, played by its winning replay. */
#include "pecking/formats/campaign.h"
#include "pecking/formats/level_file.h"
#include "pecking/formats/replay.h"
#include "support/check.h"
#include "support/sketch.h"
#include "support/watch.h"
#include <string.h>

#define LEVELS PECKING_SOURCE_DIR "/levels/"

static void assert_no_problems(const Problems *problems, const char *path) {
    problems_print(problems, path, stderr);
    assert_int_equal(problems->count, 0);
}

/* The check takes over the level. */
static void for_each_level(void (*check)(Level *level, const Replay *replay)) {
    Problems problems = {0};
    Campaign *campaign = campaign_read(LEVELS "campaign.json", &problems);
    assert_no_problems(&problems, "campaign.json");
    for (int32_t w = 0; w < campaign->world_count; w++) {
        for (int32_t i = 0; i < campaign->worlds[w].level_count; i++) {
            const char *name = campaign->worlds[w].levels[i];
            char path[1024];
            print_message("%s\n", name);
            snprintf(path, sizeof path, "%s%s", LEVELS, name);
            Level *level = level_read(path, &problems);
            assert_no_problems(&problems, path);
            int stem = (int)(strlen(name) - strlen(".json"));
            snprintf(path, sizeof path, "%s%.*s.replay.json", LEVELS, stem, name);
            Replay *replay = replay_read(path, &problems);
            assert_no_problems(&problems, path);
            check(level, replay);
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
    assert_int_equal(info.inactive, 0);
    assert_int_equal(info.owlets, 3);
    watch_finish(watch);
}

TEST(each_replay_wins_as_recorded_in_one_to_three_minutes_with_every_sleeper_and_owlet) {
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
            each_replay_wins_as_recorded_in_one_to_three_minutes_with_every_sleeper_and_owlet),
        cmocka_unit_test(holding_right_and_hopping_wins_one_level_at_most),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
