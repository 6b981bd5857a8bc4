/* The medals for every hen and every owlet can be had in one run. */
#include "shipped.h"
#include "support/check.h"

static bool rescues_everyone(const Shipped *shipped) {
    Replay *replay = perfect_replay(shipped->name);
    Ending end = play_as_recorded(shipped->level, replay);
    replay_destroy(replay);
    int32_t missing = level_hen_count(shipped->level) - end.rescued;
    return (end.info.status == STATUS_WON || fault(shipped, "the perfect replay does not win")) &&
           (missing == 0 || fault(shipped, "the perfect replay misses %d hens", (int)missing)) &&
           (end.info.owlets == level_count_entities(shipped->level, ENTITY_OWLET) ||
            fault(shipped, "the perfect replay misses an owlet"));
}

TEST(each_perfect_replay_wins_as_recorded_with_every_hen_and_owlet) {
    assert_of_every_level(rescues_everyone);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_perfect_replay_wins_as_recorded_with_every_hen_and_owlet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
