/* What whoever adds a form could forget, between its button and the player. */
#include "app/input/fingers/thumb_board.h"
#include "app/input/verbs.h"
#include "pecking/sim/observe.h"
#include "pecking/view/sign_keys.h"
#include "support/check.h"

TEST(every_form_has_a_verb_with_a_title_and_a_binding_in_each_set) {
    for (Form form = FORM_TOWER; (int)form < FORM_COUNT; form++) {
        Verb verb = verb_of_control(form_button(form));
        assert_int_not_equal(verb, VERB_COUNT);
        assert_string_equal(verb_title(verb), form_title(form));
        for (ControlSet set = 0; set < SET_COUNT; set++) {
            Binding first = default_bindings.of[set][verb][0];
            assert_int_equal(bindings_owner(&default_bindings, set, first), verb);
        }
    }
}

TEST(prompts_on_a_touch_screen_name_every_form) {
    for (Form form = FORM_TOWER; (int)form < FORM_COUNT; form++) {
        KeyCap cap = thumb_key_cap(form_button(form));
        assert_int_equal(SDL_strcasecmp(cap.name, form_name(form)), 0);
    }
}

TEST(a_sign_can_name_the_key_of_every_form) {
    for (Form form = FORM_TOWER; (int)form < FORM_COUNT; form++) {
        char name[32];
        SDL_snprintf(name, sizeof name, "{%s}", form_name(form));
        char *text = sign_text_with_keys(name, &usual_sign_keys);
        assert_string_not_equal(text, name);
        assert_string_not_equal(text, "[]");
        SDL_free(text);
    }
}

/* The HUD's bar counts its pips from one form's need to the next one's. */
TEST(each_form_needs_more_followers_than_the_one_before) {
    for (Form form = FORM_TOWER; (int)form < FORM_COUNT; form++) {
        assert_true(form_followers_needed(form) > form_followers_needed(form - 1));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_has_a_verb_with_a_title_and_a_binding_in_each_set),
        cmocka_unit_test(prompts_on_a_touch_screen_name_every_form),
        cmocka_unit_test(a_sign_can_name_the_key_of_every_form),
        cmocka_unit_test(each_form_needs_more_followers_than_the_one_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
