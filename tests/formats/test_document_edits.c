#include "formats/editing.h"
#include "pecking/sim/observe.h"
#include <math.h>

enum { LEADER, COOP, THIRD };

TEST(a_level_is_drawn_from_nothing) {
    Document *document = document_create(5, 3, NULL);
    for (int32_t x = 0; x < 5; x++) {
        assert_true(document_set_tile(document, x, 2, TILE_SOLID));
    }
    assert_int_equal(document_add_entity(document, ENTITY_LEADER, 0, 1), LEADER);
    assert_int_equal(document_add_entity(document, ENTITY_COOP, 4, 1), COOP);
    assert_reads(document, LAID_OUT("  `format`: 1,\n", ""));
    assert_string_equal(document_says(document).text, "");
    document_destroy(document);
}

TEST(painting_past_a_short_rows_end_lengthens_only_that_row) {
    Document *document = opened("{`tiles`: [``, ``, `#####`]}");
    assert_true(document_set_tile(document, 2, 1, TILE_CORN));
    assert_has(document, "``,\n    `..o`,\n    `#####`");
    document_destroy(document);
}

TEST(an_edit_changes_only_its_own_value) {
    Document *document =
        opened(LAID_OUT("", AND("{ `Y`: 1.0, `_a`: 1.50, `type`: `hen`, `X`: 2 }")));
    assert_true(document_move_entity(document, THIRD, 3, 1));
    assert_true(document_set_number(document, THIRD, property(ENTITY_HEN, "count"), 12));
    assert_reads(document,
                 LAID_OUT("", AND("{ `Y`: 1.0, `_a`: 1.50, `type`: `hen`, `X`: 3, `count`: 12 }")));
    document_destroy(document);
}

TEST(new_settings_go_above_the_map_and_clearing_them_leaves_no_trace) {
    Document *document = opened(LAID_OUT("", ""));
    assert_true(document_set_text(document, THE_LEVEL, "name", "100% \"%s\"\n\u00e9"));
    assert_true(document_set_number(document, THE_LEVEL, setting("goal.hens"), 4));
    assert_true(document_set_number(document, THE_LEVEL, setting("weather"), WEATHER_FOG));
    assert_true(document_set_number(document, THE_LEVEL, setting("forms"),
                                    1 << FORM_LINE | 1 << FORM_TOWER | 1 << FORM_KITE));
    assert_reads(document,
                 LAID_OUT("  `name`: `100% \\`%s\\`\\n\u00e9`,\n  `goal`: { `hens`: 4 },\n"
                          "  `weather`: `fog`,\n  `forms`: [`tower`, `kite`],\n",
                          ""));
    for (const Property *row = level_settings; row->name; row++) {
        assert_true(document_clear(document, THE_LEVEL, row->name));
    }
    assert_reads(document, LAID_OUT("", ""));
    document_destroy(document);
}

TEST(the_goal_keeps_the_designers_own_keys) {
    Document *document = opened(LAID_OUT("  `goal`: { `hens`: 2, `_why`: 1 },\n", ""));
    assert_true(document_clear(document, THE_LEVEL, "goal.hens"));
    assert_has(document, "`goal`: { `_why`: 1 },");
    document_destroy(document);
}

TEST(setting_a_key_that_is_given_twice_mends_it) {
    Document *document = opened(LAID_OUT("  `par`: 1,\n  `PAR`: 2,\n", ""));
    assert_true(document_set_number(document, THE_LEVEL, setting("par"), 1.5));
    assert_reads(document, LAID_OUT("  `par`: 1.5,\n", ""));
    document_destroy(document);
}

TEST(a_value_is_what_the_file_says_or_else_the_usual_one) {
    Document *document = opened(
        LAID_OUT("  `goal`: 3,\n  `weather`: `RAIN`,\n",
                 AND("{ `type`: `platform`, `x`: 1, `y`: 0, `id`: 7, `speed`: 1.1, `width`: 0 }")));
    Value speed = document_value(document, THIRD, property(ENTITY_PLATFORM, "speed"));
    Value width = document_value(document, THIRD, property(ENTITY_PLATFORM, "width"));
    Value to = document_value(document, THIRD, property(ENTITY_PLATFORM, "to"));
    assert_true(speed.given && !speed.wrong && speed.number == 1.1);
    assert_true(width.given && width.wrong && width.number == 3);
    assert_true(!to.given && to.x == 1 && to.y == 0);
    assert_string_equal(document_value(document, THIRD, property(ENTITY_PLATFORM, "id")).text, "7");
    assert_string_equal(document_value(document, THE_LEVEL, setting("weather")).text, "rain");
    assert_true(document_value(document, THE_LEVEL, setting("goal.hens")).wrong);
    document_destroy(document);
}

TEST(a_move_leaves_the_far_end_and_a_copy_takes_it_along) {
    Document *document =
        opened(LAID_OUT("", AND("{ `type`: `splitter`, `x`: 0, `y`: 0, `to`: [2, 1] }")));
    assert_int_equal(document_copy_entity(document, THIRD, 1, 0), THIRD + 1);
    assert_true(document_move_entity(document, THIRD, 4, 0));
    assert_reads(document,
                 LAID_OUT("", AND("{ `type`: `splitter`, `x`: 4, `y`: 0, `to`: [2, 1] }")
                                  AND("{ `type`: `splitter`, `x`: 1, `y`: 0, `to`: [3, 1] }")));
    document_destroy(document);
}

TEST(entities_stay_with_their_tiles_when_the_map_grows_or_is_cut) {
    Document *document =
        opened(LAID_OUT("", AND("{ `type`: `platform`, `x`: 1, `y`: 0, `to`: [4, 0] }")
                                AND("{ `type`: `hen`, `x`: 50, `y`: 1 }")));
    assert_true(document_resize(document, (Margins){.left = 2, .top = 1, .right = -2}));
    assert_reads(document,
                 "{\n  `tiles`: [\n    `.....`,\n    `.....`,\n    `.....`,\n    `..###`\n  ],\n"
                 "  `entities`: [\n    { `type`: `leader`, `x`: 2, `y`: 2 },\n"
                 "    { `type`: `platform`, `x`: 3, `y`: 1, `to`: [4, 1] },\n"
                 "    { `type`: `hen`, `x`: 52, `y`: 2 }\n  ]\n}\n");
    document_destroy(document);
}

TEST(an_edit_that_is_refused_or_changes_nothing_leaves_no_step) {
    Document *document = opened(LAID_OUT("  `par`: 5,\n", ""));
    assert_false(document_set_tile(document, 5, 0, TILE_SOLID));
    assert_false(document_set_tile(document, 0, 0, TILE_DOOR));
    assert_false(document_move_entity(document, LEADER, 0, -1));
    assert_false(document_remove_entity(document, THIRD));
    assert_false(document_remove_entity(document, THE_LEVEL));
    assert_int_equal(document_add_entity(document, ENTITY_HEN, 0, 3), NO_ENTITY);
    assert_false(document_resize(document, (Margins){.left = -5}));
    assert_false(document_resize(document, (Margins){.bottom = LEVEL_MAX_HEIGHT}));
    assert_false(document_set_text(document, THE_LEVEL, "name", "caf\xe9"));
    assert_false(document_set_json(document, THE_LEVEL, "_a", "[1,"));
    assert_false(document_set_json(document, THE_LEVEL, "Tiles", "[]"));
    assert_false(document_set_number(document, THE_LEVEL, setting("par"), INFINITY));
    assert_false(document_set_number(document, THE_LEVEL, setting("weather"), 99));

    assert_true(document_set_tile(document, 0, 2, TILE_SOLID));
    assert_true(document_move_entity(document, LEADER, 0, 1));
    assert_true(document_set_number(document, THE_LEVEL, setting("par"), 5));
    assert_true(document_clear(document, THE_LEVEL, "goal.hens"));
    assert_true(document_resize(document, (Margins){0}));
    assert_false(document_can_undo(document) || document_is_dirty(document));
    document_destroy(document);
}

static void assert_edge_is_the_loaders(Document *document, int32_t owner, const Property *row,
                                       double edge, double beyond) {
    assert_true(document_set_number(document, owner, row, edge));
    assert_true(document_value(document, owner, row).number == edge);
    assert_true(document_set_number(document, owner, row, edge + beyond));
    assert_true(document_value(document, owner, row).wrong);
    assert_non_null(strstr(document_says(document).text, row->name));
    assert_true(document_clear(document, owner, row->name));
}

static void assert_ranges_are_the_loaders(Document *document, int32_t owner, const Property *row) {
    for (; row->name; row++) {
        if (row->kind == VALUE_WHOLE || row->kind == VALUE_NUMBER) {
            assert_edge_is_the_loaders(document, owner, row, row->least, -1);
            assert_edge_is_the_loaders(document, owner, row, row->most, 1);
        }
    }
}

TEST(every_type_can_be_added_and_each_range_is_the_one_that_the_loader_keeps) {
    Document *document = opened(LAID_OUT("", ""));
    assert_ranges_are_the_loaders(document, THE_LEVEL, level_settings);
    for (int type = 0; type < ENTITY_TYPE_COUNT; type++) {
        assert_int_equal(document_add_entity(document, (EntityType)type, 1, 1), THIRD);
        assert_int_equal(document_entity(document, THIRD)->type, type);
        assert_ranges_are_the_loaders(document, THIRD, entity_kinds[type].properties);
        assert_true(document_remove_entity(document, THIRD));
    }
    document_destroy(document);
}

TEST(writing_out_the_usual_settings_changes_nothing_in_play) {
    Document *document = opened(LAID_OUT("", ""));
    for (const Property *row = level_settings; row->name; row++) {
        assert_true(row->kind == VALUE_TEXT ||
                    document_set_number(document, THE_LEVEL, row, row->usual));
    }
    Level *plain = clean_level(LAID_OUT("", ""));
    Level *spelt_out = loaded_level(text_of(document).text);
    assert_int_equal(level_hash(spelt_out), level_hash(plain));
    assert_int_equal(spelt_out->wind, plain->wind);
    assert_int_equal(spelt_out->par_ticks, plain->par_ticks);
    level_destroy(spelt_out);
    level_destroy(plain);
    document_destroy(document);
}

TEST(the_forms_are_named_as_the_rules_name_them) {
    for (int form = 0; form < FORM_COUNT; form++) {
        assert_string_equal(setting("forms")->choices[form], form_name((Form)form));
    }
    assert_null(setting("forms")->choices[FORM_COUNT]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_is_drawn_from_nothing),
        cmocka_unit_test(painting_past_a_short_rows_end_lengthens_only_that_row),
        cmocka_unit_test(an_edit_changes_only_its_own_value),
        cmocka_unit_test(new_settings_go_above_the_map_and_clearing_them_leaves_no_trace),
        cmocka_unit_test(the_goal_keeps_the_designers_own_keys),
        cmocka_unit_test(setting_a_key_that_is_given_twice_mends_it),
        cmocka_unit_test(a_value_is_what_the_file_says_or_else_the_usual_one),
        cmocka_unit_test(a_move_leaves_the_far_end_and_a_copy_takes_it_along),
        cmocka_unit_test(entities_stay_with_their_tiles_when_the_map_grows_or_is_cut),
        cmocka_unit_test(an_edit_that_is_refused_or_changes_nothing_leaves_no_step),
        cmocka_unit_test(every_type_can_be_added_and_each_range_is_the_one_that_the_loader_keeps),
        cmocka_unit_test(writing_out_the_usual_settings_changes_nothing_in_play),
        cmocka_unit_test(the_forms_are_named_as_the_rules_name_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
