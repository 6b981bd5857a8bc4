#include "formats/reading.h"
#include "pecking/formats/campaign.h"
#include <string.h>

static Campaign *parse(const char *text, Problems *problems) {
    Printed json = with_quotes(text);
    return campaign_parse(json.text, strlen(json.text), problems);
}

TEST(worlds_and_their_levels_keep_their_order) {
    Problems problems = {0};
    Campaign *campaign =
        parse("{`worlds`: [{`name`: `Farm`, `levels`: [`farm/b.json`, `farm/a.json`]},"
              "{`Name`: `Forêt`, `levels`: [`c.json`]}]}",
              &problems);
    assert_int_equal(problems.count, 0);
    assert_int_equal(campaign->world_count, 2);
    assert_int_equal(campaign->worlds[0].level_count, 2);
    assert_string_equal(campaign->worlds[0].levels[1], "farm/a.json");
    assert_string_equal(campaign->worlds[1].name, "Forêt");
    campaign_destroy(campaign);
}

TEST(every_world_needs_a_name_and_a_level) {
    Problems problems = {0};
    assert_null(parse("{`worlds`: []}", &problems));
    assert_null(
        parse("{`worlds`: [{`levels`: [`a`, 2]}, {`name`: `B`, `levels`: []}]}", &problems));
    assert_says(printed_problems(&problems),
                "a: worlds: the list is empty\n"
                "a: worlds[0].name: missing; this key is required\n"
                "a: worlds[0].levels[1]: expected text in quotes, found 2\n"
                "a: worlds[1].levels: the list is empty");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(worlds_and_their_levels_keep_their_order),
        cmocka_unit_test(every_world_needs_a_name_and_a_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
