/* Opening and saving a document. */
#include "formats/editing.h"
#include "pecking/formats/campaign.h"
#include "pecking/formats/file.h"
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const char path[] = "document.json";

static void assert_saves_unchanged(const char *original) {
    Problems problems = {0};
    Document *document = document_read(original, &problems);
    assert_non_null(document);
    assert_true(document_save(document, path, &problems));
    size_t size = 0;
    char *before = file_read(original, &size, &problems);
    char *after = file_read(path, &size, &problems);
    assert_string_equal(before, after);
    free(before);
    free(after);
    document_destroy(document);
}

static void assert_becomes(const char *text, const char *expected) {
    Document *document = opened(text);
    assert_reads(document, expected);
    assert_false(document_is_dirty(document));
    document_destroy(document);
}

static void assert_kept(const char *text) {
    assert_becomes(text, text);
}

static Printed refusal_of(const char *text) {
    Printed file = with_quotes(text);
    Problems problems = {0};
    assert_null(document_parse(file.text, strlen(file.text), &problems));
    return printed_problems(&problems);
}

TEST(opening_and_saving_a_shipped_level_changes_no_byte) {
    Problems problems = {0};
    Campaign *campaign = campaign_read(PECKING_SOURCE_DIR "/levels/campaign.json", &problems);
    assert_non_null(campaign);
    for (int32_t w = 0; w < campaign->world_count; w++) {
        for (int32_t i = 0; i < campaign->worlds[w].level_count; i++) {
            char level[1024];
            snprintf(level, sizeof level, PECKING_SOURCE_DIR "/levels/%s",
                     campaign->worlds[w].levels[i]);
            assert_saves_unchanged(level);
        }
    }
    campaign_destroy(campaign);
}

TEST(own_and_unknown_keys_keep_their_order_and_their_spelling) {
    assert_kept(LAID_OUT("  `_z`: [1.50, 9007199254740993, 1e999],\n  `NAME`: `\\u0041\\/`,\n"
                         "  `_notes`: {\n    `a`: `},]`\n  },\n  `nmae`: null,\n",
                         AND("{ `y`: 1, `_why`: {`a`:[]}, `Type`: `HEN`,   `x`: 2.0 }")));
}

TEST(any_other_layout_becomes_one_row_or_entity_a_line) {
    assert_becomes(
        "{`tiles`:[`.....`,`.....`,`#####`],`entities`:[{\n`type`:`leader`,\n`x`:0,\n`y`:1},"
        "{\n\t`type` : `coop`,\n\t`x` : 4,\n\t`y` : 1\n}, {\n`to`:[\n1,\n2\n],`_`:{\n}}]}",
        LAID_OUT("", AND("{ `to`: [1, 2], `_`: {} }")));
}

TEST(a_byte_order_mark_windows_line_ends_and_short_rows_stay) {
    assert_kept("\ufeff{\r\n  `entities`: [],\r\n  `tiles`: [\r\n    ``,\r\n    ` O`,\r\n    "
                "`####`\r\n  ]\r\n}\r\n");
}

TEST(a_level_with_errors_opens_with_nothing_lost_and_builds_to_those_errors) {
    const char *text = "{\n  `leash`: `far`,\n  `tiles`: [\n    `.X\u00e9\\``,\n    `####`\n  ],\n"
                       "  `TILES`: 3,\n  `entities`: [\n    7,\n    { `type`: `henn` },\n"
                       "    { `type`: `door`, `x`: 90, `y`: -1, `height`: 0 }\n  ]\n}\n";
    Document *document = opened(text);
    assert_reads(document, text);
    assert_string_equal(document_says(document).text, level_says(text).text);
    assert_true(document_tile_is_unknown(document, 2, 0));
    assert_int_equal(document_tile(document, 2, 0), TILE_AIR);
    assert_null(document_entity(document, 0));
    assert_null(document_entity(document, 1));
    assert_int_equal(document_entity(document, 2)->x, 90);
    assert_int_equal(document_entity(document, 2)->size, 3);
    assert_true(document_value(document, THE_LEVEL, setting("leash")).wrong);
    assert_false(document_set_text(document, 0, "_note", "a number has no keys"));
    document_destroy(document);
}

TEST(missing_lists_are_supplied_and_a_lone_value_becomes_the_only_item) {
    assert_becomes("{}", "{\n  `tiles`: [\n    `.`\n  ],\n  `entities`: []\n}\n");
    assert_becomes(
        "{`tiles`: 110, `entities`: {`type`: `coop`}}",
        "{\n  `tiles`: [\n    `110`\n  ],\n  `entities`: [\n    {`type`: `coop`}\n  ]\n}\n");
}

TEST(what_is_not_a_level_of_this_format_is_refused) {
    assert_says(refusal_of("{`a`: 1 `b`: 2}"), "a:1:8: expected a comma");
    assert_says(refusal_of("[]"), "a: expected an object in { }; this is not a level");
    assert_says(refusal_of("{`format`: 2}"),
                "a: format: format 2 needs a newer version of the game; this one reads format 1");
    assert_says(refusal_of("{`format`: 4294967295}"),
                "a: format: format 4294967295 needs a newer version of the game; this one reads "
                "format 1");
    assert_says(refusal_of("{`format`: 2.5}"),
                "a: format: format 2.5 needs a newer version of the game; this one reads format 1");
    char *wide = repeated("{`tiles`: [`", ".", LEVEL_MAX_WIDTH + 1, "`]}");
    assert_says(refusal_of(wide), "a: tiles[0]: 8,193 cells is wider than the limit of 8,192");
    free(wide);
}

/* Saved, and then grown past what limit_file_size allows. */
static Document *saved_and_grown(void) {
    Problems problems = {0};
    Document *document = opened(LAID_OUT("", ""));
    assert_true(document_save(document, path, &problems));
    assert_true(document_resize(document, (Margins){.right = 4000}));
    return document;
}

static struct rlimit limit_file_size(void) {
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){5000, usual.rlim_max});
    return usual;
}

static void assert_old_file_is_whole(void) {
    assert_string_equal(printed_to(fopen(path, "rb")).text, with_quotes(LAID_OUT("", "")).text);
}

TEST(a_failed_save_leaves_the_old_file_whole_and_the_document_dirty) {
    Document *document = saved_and_grown();
    Problems problems = {0};
    signal(SIGXFSZ, SIG_IGN);
    struct rlimit usual = limit_file_size();
    bool saved = document_save(document, path, &problems);
    setrlimit(RLIMIT_FSIZE, &usual);

    assert_false(saved);
    assert_says(printed_problems(&problems), "a: cannot write: File too large");
    assert_old_file_is_whole();
    assert_true(document_is_dirty(document));
    document_destroy(document);
}

static void die_at_once(int signal_number) {
    _Exit(signal_number);
}

TEST(a_save_that_dies_halfway_leaves_the_old_file_whole_and_the_next_one_works) {
    Document *document = saved_and_grown();
    Problems problems = {0};
    if (fork() == 0) {
        signal(SIGXFSZ, die_at_once);
        limit_file_size();
        document_save(document, path, &problems);
        _Exit(0);
    }
    int status = 0;
    wait(&status);
    assert_int_equal(WEXITSTATUS(status), SIGXFSZ);
    assert_old_file_is_whole();

    assert_true(document_save(document, path, &problems));
    assert_string_equal(printed_to(fopen(path, "rb")).text, text_of(document).text);
    document_destroy(document);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(opening_and_saving_a_shipped_level_changes_no_byte),
        cmocka_unit_test(own_and_unknown_keys_keep_their_order_and_their_spelling),
        cmocka_unit_test(any_other_layout_becomes_one_row_or_entity_a_line),
        cmocka_unit_test(a_byte_order_mark_windows_line_ends_and_short_rows_stay),
        cmocka_unit_test(a_level_with_errors_opens_with_nothing_lost_and_builds_to_those_errors),
        cmocka_unit_test(missing_lists_are_supplied_and_a_lone_value_becomes_the_only_item),
        cmocka_unit_test(what_is_not_a_level_of_this_format_is_refused),
        cmocka_unit_test(a_failed_save_leaves_the_old_file_whole_and_the_document_dirty),
        cmocka_unit_test(a_save_that_dies_halfway_leaves_the_old_file_whole_and_the_next_one_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
