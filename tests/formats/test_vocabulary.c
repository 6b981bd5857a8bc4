/* What whoever adds a form, an entity or a property could forget. */
#include "formats/reading.h"
#include "pecking/formats/vocabulary.h"
#include "pecking/sim/observe.h"
#include <string.h>

static int choice_count(const char *setting) {
    const char *const *choices = property_named(level_settings, setting)->choices;
    int count = 0;
    while (choices[count]) {
        count++;
    }
    return count;
}

TEST(every_tile_and_type_of_entity_has_a_name_and_a_description) {
    for (int tile = 0; tile < TILE_KIND_COUNT; tile++) {
        assert_non_null(tile_kinds[tile].name);
        assert_non_null(tile_kinds[tile].description);
    }
    for (int type = 0; type < ENTITY_TYPE_COUNT; type++) {
        assert_non_null(entity_kinds[type].name);
        assert_non_null(entity_kinds[type].description);
    }
}

TEST(a_level_can_choose_every_theme_difficulty_and_form) {
    assert_int_equal(choice_count("theme"), THEME_COUNT);
    assert_int_equal(choice_count("difficulty"), DIFFICULTY_COUNT);
    assert_int_equal(choice_count("forms"), FORM_COUNT);
}

TEST(levels_and_replays_call_each_form_what_the_rules_call_it) {
    for (Form form = FORM_LINE; (int)form < FORM_COUNT; form++) {
        const char *name = form_name(form);
        assert_string_equal(property_named(level_settings, "forms")->choices[form], name);
        assert_int_equal(replay_button_named(name, strlen(name)), form_button(form));
    }
}

/* Words do not affect play, and nor does an id that nothing targets. */
TEST(every_other_property_of_an_entity_is_in_the_levels_hash) {
    Level *level = level_create(1, 1, 1);
    Entity *entity = level->entities;
    for (int type = 0; type < ENTITY_TYPE_COUNT; type++) {
        for (const Property *key = entity_kinds[type].properties; key->name; key++) {
            if (key->kind == VALUE_TEXT || key->kind == VALUE_ID) {
                continue;
            }
            *entity = (Entity){.type = (EntityType)type};
            uint64_t before = level_hash(level);
            ((uint8_t *)entity)[key->offset] = 1;
            if (level_hash(level) == before) {
                fail_msg("level_hash leaves out a %s's %s", entity_kinds[type].name, key->name);
            }
        }
    }
    level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tile_and_type_of_entity_has_a_name_and_a_description),
        cmocka_unit_test(a_level_can_choose_every_theme_difficulty_and_form),
        cmocka_unit_test(levels_and_replays_call_each_form_what_the_rules_call_it),
        cmocka_unit_test(every_other_property_of_an_entity_is_in_the_levels_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
