/* Runs under a locale that writes one and a half as 1,5. */
#include "formats/editing.h"
#include "pecking/formats/report.h"
#include "support/sketch.h"
#include <locale.h>
#include <string.h>

enum { SKIPPED = 77 };

TEST(a_level_still_reads_a_decimal_point) {
    Level *level = clean_level(LEVEL_WITH("`leash`: 1.5, `_`: [3,4]"));
    assert_int_equal(level->leash, FACTOR_ONE * 3 / 2);
    level_destroy(level);
}

TEST(a_number_as_a_name_still_has_a_decimal_point) {
    level_destroy(clean_level(
        YARD_WITH(AT(door, 1, 8) ", `id`: 1.5}," AT(plate, 2, 8) ", `target`: `1.5`}")));
}

TEST(a_document_keeps_its_values_and_bytes_and_writes_a_decimal_point) {
    const char *text = LAID_OUT("  `leash`: 1.5,\n  `_`: [3,4],\n", "");
    Document *document = opened(text);
    assert_reads(document, text);
    assert_true(document_value(document, THE_LEVEL, setting("leash")).number == 1.5);
    assert_true(document_set_number(document, THE_LEVEL, setting("leash"), 2.25));
    assert_reads(document, LAID_OUT("  `leash`: 2.25,\n  `_`: [3,4],\n", ""));
    document_destroy(document);
}

TEST(a_report_still_writes_a_decimal_point) {
    World *world = world_begin(SKETCH(".L", "##"));
    FILE *out = tmpfile();
    assert_true(report_print(world, false, out));
    assert_non_null(strstr(printed_to(out).text, "{\"id\":0,\"x\":1.5,\"y\":1.0,"));
    world_finish(world);
}

int main(void) {
    if (!setlocale(LC_NUMERIC, "comma") || strcmp(localeconv()->decimal_point, ",") != 0) {
        return SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_still_reads_a_decimal_point),
        cmocka_unit_test(a_number_as_a_name_still_has_a_decimal_point),
        cmocka_unit_test(a_document_keeps_its_values_and_bytes_and_writes_a_decimal_point),
        cmocka_unit_test(a_report_still_writes_a_decimal_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
