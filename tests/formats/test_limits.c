#include "formats/reading.h"
#include <stdlib.h>

static Printed says_freeing(Printed (*says)(const char *), char *text) {
    Printed said = says(text);
    free(text);
    return said;
}

static char *level_of_width(size_t width) {
    return repeated("{" ENTITIES ", `tiles`: [``, ``, `", "#", width, "`]}");
}

static char *level_of_height(size_t height) {
    return repeated("{" ENTITIES ", `tiles`: [", "``, ", height - 1, "`#####`]}");
}

static char *level_of_entities(size_t count) {
    return repeated("{" TILES ", `entities`: [", "{`type`: `owlet`, `x`: 1, `y`: 1}, ", count - 2,
                    LEADER_AND_COOP "]}");
}

TEST(a_level_exactly_at_each_limit_loads) {
    assert_string_equal(says_freeing(level_says, level_of_width(LEVEL_MAX_WIDTH)).text, "");
    assert_string_equal(says_freeing(level_says, level_of_height(LEVEL_MAX_HEIGHT)).text, "");
    assert_string_equal(says_freeing(level_says, level_of_entities(LEVEL_MAX_ENTITIES)).text, "");
    level_destroy(clean_level(LEVEL_WITH_ENTITY("`type`: `hen`, `x`: 1, `y`: 1, `count`: 999999")));
}

TEST(one_past_each_limit_is_refused_by_name) {
    assert_says(says_freeing(level_says, level_of_width(LEVEL_MAX_WIDTH + 1)),
                "a: tiles[2]: 8,193 cells is wider than the limit of 8,192");
    assert_says(says_freeing(level_says, level_of_height(LEVEL_MAX_HEIGHT + 1)),
                "a: tiles: more rows than the limit of 1,024");
    assert_says(says_freeing(level_says, level_of_entities(LEVEL_MAX_ENTITIES + 1)),
                "a: entities: more entities than the limit of 65,536");
    assert_says(level_says(LEVEL_WITH_ENTITY("`type`: `hen`, `x`: 1, `y`: 1, `count`: 1000000")),
                "a: entities: 1,000,001 hens is more than the limit of 1,000,000");
    assert_says(level_says(LEVEL_WITH_ENTITY("`type`: `hen`, `x`: 1, `y`: 1, `count`: 1e12")),
                "a: entities[2].count: more hens than the limit of 1,000,000");
}

TEST(a_sum_of_hens_cannot_wrap_around) {
    char *text =
        repeated("{" TILES ", `entities`: [", "{`type`: `hen`, `x`: 1, `y`: 1, `count`: 1000000}, ",
                 4295, LEADER_AND_COOP "]}");
    assert_says(says_freeing(level_says, text),
                "a: entities: 4,295,000,001 hens is more than the limit of 1,000,000");
}

#define TOO_LONG "longer than the limit of 24 hours (5,184,000 ticks)"

TEST(a_replay_may_last_a_day_and_no_tick_more) {
    replay_destroy(clean_replay("{`inputs`: [[5183999, `left`, [127, 127]], [1, ``]]}"));
    replay_destroy(clean_replay("{`inputs`: [[90000000.0e-7, ``]]}"));
    assert_says(replay_says("{`inputs`: [[5184000, `left`], [1, ``]]}"), "a: inputs: " TOO_LONG);
    assert_says(replay_says("{`inputs`: [[3e6, ``], [3e6, ``]]}"), "a: inputs: " TOO_LONG);
    assert_says(replay_says("{`inputs`: [[1e99, ``]]}"), "a: inputs[0][0]: " TOO_LONG);
}

/* What follows the limit is not even JSON, which shows that it was never read. */
TEST(reading_stops_as_soon_as_a_list_passes_its_limit) {
    assert_says(says_freeing(level_says, repeated("{`Entities`: [", "0,", 65537, "?")),
                "a: entities: more entities than the limit of 65,536");
    assert_says(says_freeing(level_says, repeated("{`tiles`: [", "``,", 1025, "?")),
                "a: tiles: more rows than the limit of 1,024");
    assert_says(says_freeing(replay_says, repeated("{`inputs`: [", "[ 1000.0 , ``],", 5185, "?")),
                "a: inputs: " TOO_LONG);
}

TEST(a_limit_holds_under_a_key_spelt_with_escapes) {
    assert_says(
        says_freeing(level_says, repeated("{" TILES ", `\\u0065ntities`: [", "0,", 65536, "0]}")),
        "a: entities: more entities than the limit of 65,536");
}

TEST(a_designers_own_lists_have_no_limit) {
    char *text = repeated("{" TILES ", " ENTITIES ", `_`: {`tiles`: [", "0,", 70000, "0]}}");
    assert_string_equal(says_freeing(level_says, text).text, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_exactly_at_each_limit_loads),
        cmocka_unit_test(one_past_each_limit_is_refused_by_name),
        cmocka_unit_test(a_sum_of_hens_cannot_wrap_around),
        cmocka_unit_test(a_replay_may_last_a_day_and_no_tick_more),
        cmocka_unit_test(reading_stops_as_soon_as_a_list_passes_its_limit),
        cmocka_unit_test(a_limit_holds_under_a_key_spelt_with_escapes),
        cmocka_unit_test(a_designers_own_lists_have_no_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
