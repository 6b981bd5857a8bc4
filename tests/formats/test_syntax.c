#include "formats/reading.h"
#include <stdlib.h>
#include <string.h>

TEST(a_missing_comma_is_shown_where_it_belongs) {
    assert_says(level_says("{\n  `name`: `x`\n  `par`: 3\n}"), "a:2:14: expected a comma");
    assert_says(level_says("{`tiles`: [1 2]}"), "a:1:13: expected a comma");
}

TEST(lines_count_alike_whatever_ends_them) {
    assert_says(level_says("{\r\n\r\n`a` 1}"), "a:3:4: expected a colon after the key");
    assert_says(level_says("{\r\r`a` 1}"), "a:3:4: expected a colon after the key");
}

TEST(columns_count_characters_and_not_the_byte_order_mark) {
    assert_says(level_says("\ufeff{`é€`: 1 2}"), "a:1:9: expected a comma");
}

TEST(a_trailing_comma_is_named) {
    assert_says(level_says("{`a`: 1,\n}"), "a:1:8: a trailing comma; remove it");
    assert_says(level_says("{`a`: [1, ]}"), "a:1:9: a trailing comma; remove it");
}

TEST(a_comment_is_named_wherever_it_stands) {
#define NO_COMMENTS "JSON has no comments; keep notes in a key such as `_note`"
    assert_says(level_says("// mine\n{}"), "a:1:1: " NO_COMMENTS);
    assert_says(level_says("{`a`: 1 /* one */}"), "a:1:9: " NO_COMMENTS);
    assert_says(level_says("{\n# two\n}"), "a:2:1: " NO_COMMENTS);
    assert_says(level_says("{} // end"), "a:1:4: " NO_COMMENTS);
}

TEST(what_a_word_processor_pastes_is_named) {
    assert_says(level_says("{\u201ca\u201d: 1}"),
                "a:1:2: a curly (smart) quote; use the straight one, `");
    assert_says(level_says("{`a`:\u00a01}"),
                "a:1:6: a no-break space; replace it with a plain space");
    assert_says(level_says("{`a`: \u200b1}"), "a:1:7: an invisible character; delete it");
    assert_says(level_says("{`a`: \u22121}"), "a:1:7: a typeset minus sign; use a hyphen, -");
}

TEST(habits_from_other_languages_are_named) {
    assert_says(level_says("{'a': 1}"), "a:1:2: a single quote; text goes in double quotes");
    assert_says(level_says("{`a`: NaN}"), "a:1:7: NaN is not a number that JSON has");
    assert_says(level_says("{a: 1}"), "a:1:2: expected a key in double quotes");
    assert_says(level_says("{`a`: True}"),
                "a:1:7: text needs double quotes, and true, false and null are lower case");
}

TEST(a_badly_formed_number_is_explained) {
    assert_says(level_says("{`a`: 1,5}"), "a:1:8: a comma inside a number; write 1.5 or 1000");
    assert_says(level_says("{`a`: .5}"), "a:1:7: a number starts with a digit, as in 0.5 or -2");
    assert_says(level_says("{`a`: 010}"), "a:1:7: a number cannot start with an extra 0");
    assert_says(level_says("{`a`: 1.}"), "a:1:9: expected a digit after the decimal point");
    assert_says(level_says("{`a`: 1e}"), "a:1:9: expected a digit in the exponent");
}

TEST(an_escape_that_would_lose_text_is_refused) {
    assert_says(level_says("{`a`: `art\\ui_bar`}"),
                "a:1:11: unknown escape; write a backslash as \\\\");
    assert_says(level_says("{`a`: `x\\u0000y`}"), "a:1:9: text cannot hold \\u0000");
    assert_says(level_says("{`a`: `\\ud83d!`}"),
                "a:1:8: this \\u escape is only half of a character");
}

TEST(an_unclosed_quote_is_shown_on_its_own_line) {
    assert_says(level_says("{`a`: `x,\n`b`: 1}"),
                "a:1:10: the line ends inside quotes; close them, or write a line break as \\n");
}

TEST(a_wrong_bracket_and_a_spare_one_are_named) {
    assert_says(level_says("{`a`: [1}"), "a:1:9: expected ] to close the list");
    assert_says(level_says("{`a`: 1}}"), "a:1:9: more text after the end of the JSON");
    assert_says(level_says("{`a`: }"), "a:1:7: expected a value");
}

TEST(another_encoding_is_named) {
    assert_says(level_says("{`name`: `Caf\xe9`}"),
                "a:1:14: this character is not UTF-8; save the file as UTF-8");
    static const char utf16[][7] = {"\xff\xfe{\0}\0", "\xfe\xff\0{\0}", "{\0 \0}\0"};
    for (size_t i = 0; i < sizeof utf16 / sizeof utf16[0]; i++) {
        Problems problems = {0};
        assert_null(level_parse(utf16[i], 6, &problems));
        assert_says(printed_problems(&problems), "a:1:1: the file is UTF-16; save it as UTF-8");
    }
}

TEST(a_zero_byte_does_not_hide_the_rest_of_the_file) {
    Problems problems = {0};
    assert_null(level_parse("{}\0x", 4, &problems));
    assert_says(printed_problems(&problems),
                "a:1:3: a control character; this may not be a text file");
}

TEST(an_empty_file_and_one_of_another_kind_are_named) {
    assert_says(level_says(" \n"), "a:1:1: the file is empty");
    assert_says(level_says("<map/>"), "a:1:1: expected {; this does not look like JSON");
    assert_says(level_says("[]"), "a: expected an object in { }, found a list");
}

TEST(a_file_cut_at_any_byte_says_that_it_was_cut_short) {
    Printed whole = with_quotes(
        LEVEL_WITH("`name`: `Café \\u00e9 \\ud83d\\udc14\\n`, `_`: [true, false, null, -1.5e+3]"));
    for (size_t size = strlen(whole.text) - 1; size > 0; size--) {
        whole.text[size] = '\0';
        Printed said = level_says(whole.text);
        if (!strstr(said.text, "cut short")) {
            fail_msg("%s says %s", whole.text, said.text);
        }
    }
}

TEST(endless_nesting_is_refused) {
    char *text = repeated("", "[", 100000, "");
    assert_says(level_says(text), "a:1:101: nested deeper than the limit of 100 lists and objects");
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_comma_is_shown_where_it_belongs),
        cmocka_unit_test(lines_count_alike_whatever_ends_them),
        cmocka_unit_test(columns_count_characters_and_not_the_byte_order_mark),
        cmocka_unit_test(a_trailing_comma_is_named),
        cmocka_unit_test(a_comment_is_named_wherever_it_stands),
        cmocka_unit_test(what_a_word_processor_pastes_is_named),
        cmocka_unit_test(habits_from_other_languages_are_named),
        cmocka_unit_test(a_badly_formed_number_is_explained),
        cmocka_unit_test(an_escape_that_would_lose_text_is_refused),
        cmocka_unit_test(an_unclosed_quote_is_shown_on_its_own_line),
        cmocka_unit_test(a_wrong_bracket_and_a_spare_one_are_named),
        cmocka_unit_test(another_encoding_is_named),
        cmocka_unit_test(a_zero_byte_does_not_hide_the_rest_of_the_file),
        cmocka_unit_test(an_empty_file_and_one_of_another_kind_are_named),
        cmocka_unit_test(a_file_cut_at_any_byte_says_that_it_was_cut_short),
        cmocka_unit_test(endless_nesting_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
