/* Settings as a file, and the rules of rebinding. */
#include "pecking/formats/settings.h"
#include "support/check.h"
#include <stdlib.h>
#include <string.h>

enum { KEY_C = 6, KEY_V = 25, KEY_SPACE = 44 };

static Settings parsed(const char *text) {
    Problems problems = {0};
    Settings *read = settings_format.parse(text, strlen(text), &problems);
    assert_non_null(read);
    Settings settings = *read;
    settings_format.destroy(read);
    return settings;
}

static void assert_refused(const char *text, const char *cause) {
    Problems problems = {0};
    assert_null(settings_format.parse(text, strlen(text), &problems));
    assert_non_null(strstr(problems.items[0].text, cause));
}

static Settings written_and_read(const Settings *settings) {
    char text[8000] = "";
    FILE *file = tmpfile();
    assert_non_null(file);
    settings_format.print(file, settings);
    assert_int_equal(fseek(file, 0, SEEK_SET), 0);
    assert_in_range(fread(text, 1, sizeof text - 1, file), 1, sizeof text - 2);
    fclose(file);
    return parsed(text);
}

/* The reader refuses a key with two verbs, so this also shows that rebinding never makes one. */
TEST(settings_come_back_the_same_after_any_run_of_changes) {
    Settings settings = settings_default();
    for (uint32_t change = 1; change <= 400; change++) {
        uint32_t roll = change * 2654435761U >> 4;
        ControlSet set = (ControlSet)(roll % SET_COUNT);
        Verb verb = (Verb)(roll / 3 % VERB_COUNT);
        Binding binding = (Binding)(roll / 45 % 64);
        if (binding_is_allowed(set, binding)) {
            bindings_assign(&settings.bindings, set, verb, binding);
            assert_int_equal(settings.bindings.of[set][verb][0], binding);
        }
        settings_set(&settings, (Option)(change % OPTION_COUNT), (int32_t)(roll % 200) - 80);
        Settings again = written_and_read(&settings);
        assert_memory_equal(&again.bindings, &settings.bindings, sizeof again.bindings);
        for (Option option = 0; option < OPTION_COUNT; option++) {
            assert_int_equal(settings_get(&again, option), settings_get(&settings, option));
        }
    }
}

TEST(a_key_that_is_taken_is_exchanged_for_the_one_it_replaces) {
    Bindings bindings = default_bindings;
    assert_int_equal(bindings_assign(&bindings, SET_ARROWS, VERB_PECK, KEY_V), VERB_DROP);
    assert_int_equal(bindings.of[SET_ARROWS][VERB_DROP][0], KEY_C);
}

TEST(a_key_that_the_other_set_still_uses_is_not_given_in_exchange) {
    Bindings bindings = default_bindings;
    assert_int_equal(bindings_assign(&bindings, SET_ARROWS, VERB_JUMP, KEY_V), VERB_DROP);
    assert_int_equal(bindings.of[SET_ARROWS][VERB_DROP][0], UNBOUND);
    assert_int_equal(bindings.of[SET_WASD][VERB_JUMP][0], KEY_SPACE);
}

TEST(a_file_with_a_bom_crlf_and_unknown_or_missing_keys_is_read) {
    Settings settings = parsed("\xEF\xBB\xBF{\r\n\"Game_Speed\": 70, \"hats\": 2,\r\n"
                               "\"bindings\": {\"pad\": {\"peck\": [\"LB+X\"]}}}\r\n");
    assert_int_equal(settings.game_speed, 70);
    assert_true(settings.shake);
    assert_int_equal(settings.bindings.of[SET_PAD][VERB_PECK][0], PAD_CHORD | PAD_X);
    assert_int_equal(settings.bindings.of[SET_PAD][VERB_BRIDGE][0], UNBOUND);
    assert_memory_equal(settings.bindings.of[SET_ARROWS], default_bindings.of[SET_ARROWS],
                        sizeof default_bindings.of[SET_ARROWS]);
}

TEST(detail_is_a_word_and_is_automatic_in_a_file_that_lacks_it) {
    assert_int_equal(parsed("{\"format\": 1, \"vsync\": false}").detail, DETAIL_AUTOMATIC);
    assert_int_equal(parsed("{\"detail\": \"Low\"}").detail, DETAIL_LOW);
    assert_refused("{\"detail\": \"hihg\"}", "\"high\"");
}

TEST(a_value_that_cannot_be_meant_is_refused_by_name) {
    assert_refused("{\"game_speed\": 0}", "game_speed");
    assert_refused("{\"bindings\": {\"wasd\": {\"jump\": [41]}}}", "Esc");
    assert_refused("{\"bindings\": {\"wasd\": {\"jump\": [9], \"peck\": [9]}}}",
                   "already bound to \"jump\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_come_back_the_same_after_any_run_of_changes),
        cmocka_unit_test(a_key_that_is_taken_is_exchanged_for_the_one_it_replaces),
        cmocka_unit_test(a_key_that_the_other_set_still_uses_is_not_given_in_exchange),
        cmocka_unit_test(a_file_with_a_bom_crlf_and_unknown_or_missing_keys_is_read),
        cmocka_unit_test(detail_is_a_word_and_is_automatic_in_a_file_that_lacks_it),
        cmocka_unit_test(a_value_that_cannot_be_meant_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
