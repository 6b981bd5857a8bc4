/* The first world stays as it was released, whatever the rules gain. */
#include "shipped.h"
#include "support/check.h"

enum { FARM_LEVELS = 6 };

static void for_each_farm_level(void (*check)(const Level *level, const char *name)) {
    Campaign *campaign = shipped_campaign();
    const CampaignWorld *farm = &campaign->worlds[0];
    assert_int_equal(farm->level_count, FARM_LEVELS);
    for (int32_t i = 0; i < farm->level_count; i++) {
        Level *level = shipped_level(farm->levels[i]);
        check(level, farm->levels[i]);
        level_destroy(level);
    }
    campaign_destroy(campaign);
}

static void win_as_released(const Level *level, const char *name) {
    Replay *replay = released_replay(name);
    assert_int_equal(replay->rules_version, 1);
    assert_int_equal(play_through(level, replay, NULL, NULL), STATUS_WON);
    replay_destroy(replay);
}

TEST(the_replays_from_version_one_of_the_rules_still_win) {
    for_each_farm_level(win_as_released);
}

static void allow_only_the_tower(const Level *level, const char *name) {
    (void)name;
    assert_int_equal(level->forms & ~(1U << FORM_LINE | 1U << FORM_TOWER), 0);
}

TEST(the_farm_allows_no_form_but_the_tower) {
    for_each_farm_level(allow_only_the_tower);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_replays_from_version_one_of_the_rules_still_win),
        cmocka_unit_test(the_farm_allows_no_form_but_the_tower),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
