/* The app's tables that follow an enum: a new form, verb or option needs its row. */
#include "app/input/verbs.h"
#include "app/screens/settings/option_rows.h"
#include "pecking/sim/observe.h"
#include "pecking/view/painter.h"
#include "support/check.h"

TEST(every_verb_has_a_title_and_a_control_of_its_own) {
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        assert_non_null(verb_title(verb));
        assert_int_not_equal(verb_control(verb), 0);
        assert_int_equal(verb_of_control(verb_control(verb)), verb);
    }
}

TEST(every_form_has_a_verb_with_its_title_that_every_set_binds) {
    for (Form form = FORM_TOWER; (int)form < FORM_COUNT; form++) {
        Verb verb = verb_of_control(form_button(form));
        assert_int_not_equal(verb, VERB_COUNT);
        assert_string_equal(verb_title(verb), form_title(form));
        for (ControlSet set = 0; set < SET_COUNT; set++) {
            assert_int_not_equal(default_bindings.of[set][verb][0], UNBOUND);
        }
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
        cmocka_unit_test(every_form_has_a_verb_with_its_title_that_every_set_binds),
        cmocka_unit_test(every_option_is_labelled_and_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
