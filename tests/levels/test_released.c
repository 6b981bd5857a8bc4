/* Levels and replays as they were first released keep working, whatever the rules gain. */
#include "shipped.h"
#include "support/check.h"

#define RELEASED "../tests/levels/released/"

static const char *const names[] = {
    RELEASED "first-light.json", RELEASED "hop-along.json",  RELEASED "thorny-business.json",
    RELEASED "high-hopes.json",  RELEASED "two-by-two.json", RELEASED "the-great-run.json",
};

TEST(the_replays_from_version_one_of_the_rules_still_win) {
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        print_message("%s\n", names[i]);
        Level *level = shipped_level(names[i]);
        Replay *replay = shipped_replay(names[i]);
        assert_int_equal(replay->rules_version, 1);
        assert_int_equal(play_through(level, replay, NULL, NULL), STATUS_WON);
        replay_destroy(replay);
        level_destroy(level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_replays_from_version_one_of_the_rules_still_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
