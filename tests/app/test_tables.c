/* The app's tables that follow an enum: a new verb or option needs its row. */
#include "app/input/verbs.h"
#include "app/screens/settings/option_rows.h"
#include "support/check.h"

TEST(every_verb_has_a_title_and_a_control_of_its_own) {
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        assert_non_null(verb_title(verb));
        assert_int_not_equal(verb_control(verb), 0);
        assert_int_equal(verb_of_control(verb_control(verb)), verb);
    }
}

TEST(every_option_is_labelled_and_explained) {
    for (int option = 0; option < OPTION_COUNT; option++) {
        assert_non_null(option_rows[option].label);
        assert_non_null(option_rows[option].explanation);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_verb_has_a_title_and_a_control_of_its_own),
        cmocka_unit_test(every_option_is_labelled_and_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
