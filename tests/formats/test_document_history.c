#include "formats/editing.h"
#include <stdlib.h>

static void paint(Document *document, int32_t x) {
    assert_true(document_set_tile(document, x, 0, TILE_CORN));
}

TEST(a_stroke_is_one_step_with_any_strokes_inside_it) {
    Document *document = opened(LAID_OUT("", ""));
    paint(document, 0);
    document_begin_stroke(document);
    paint(document, 1);
    assert_true(document_resize(document, (Margins){.right = 1}));
    paint(document, 2);
    document_end_stroke(document);
    paint(document, 3);

    assert_true(document_undo(document));
    assert_has(document, "`ooo...`");
    assert_true(document_undo(document));
    assert_has(document, "`o....`");
    assert_true(document_redo(document));
    assert_has(document, "`ooo...`");
    document_destroy(document);
}

TEST(an_edit_after_an_undo_ends_what_could_be_redone_and_an_empty_stroke_does_not) {
    Document *document = opened(LAID_OUT("", ""));
    paint(document, 0);
    document_undo(document);
    document_begin_stroke(document);
    document_end_stroke(document);
    assert_true(document_can_redo(document));
    paint(document, 1);
    assert_false(document_redo(document));
    document_destroy(document);
}

TEST(it_is_clean_exactly_at_the_step_that_was_saved) {
    Document *document = opened(LAID_OUT("", ""));
    Problems problems = {0};
    document_begin_stroke(document);
    paint(document, 0);
    assert_true(document_is_dirty(document));
    assert_true(document_save(document, "history.json", &problems));
    paint(document, 1);
    document_undo(document);
    assert_false(document_is_dirty(document));
    document_undo(document);
    assert_true(document_is_dirty(document));
    paint(document, 2);
    assert_true(document_is_dirty(document));
    document_destroy(document);
}

static int32_t pick(uint64_t *seed, int32_t least, int32_t most) {
    return least + (int32_t)roll(seed, (uint32_t)(most - least + 1));
}

/* Some of these miss, on purpose. */
static void edit_at_random(Document *document, uint64_t *seed) {
    int32_t x = pick(seed, -1, document_width(document));
    int32_t y = pick(seed, -1, document_height(document));
    int32_t entity = pick(seed, THE_LEVEL, document_entity_count(document));
    switch (roll(seed, 8)) {
    case 0:
        document_set_tile(document, x, y, (Tile)roll(seed, TILE_KIND_COUNT));
        break;
    case 1:
        document_add_entity(document, (EntityType)roll(seed, ENTITY_TYPE_COUNT), x, y);
        break;
    case 2:
        document_copy_entity(document, entity, x, y);
        break;
    case 3:
        document_move_entity(document, entity, x, y);
        break;
    case 4:
        document_remove_entity(document, entity);
        break;
    case 5:
        document_set_cell(document, entity, "to", x, y);
        break;
    case 6:
        document_clear(document, entity, x % 2 ? "x" : "type");
        break;
    default:
        document_resize(document,
                        (Margins){x % 3 - 1, y % 3, pick(seed, -1, 2), pick(seed, -2, 1)});
    }
}

TEST(any_edits_are_undone_and_redone_to_the_byte_and_open_again_as_they_were_saved) {
    enum { RUNS = 30, STEPS = 40 };
    Printed *texts = malloc((STEPS + 1) * sizeof *texts);
    assert_non_null(texts);
    for (uint64_t run = 1; run <= RUNS; run++) {
        uint64_t seed = run;
        Document *document = opened(
            LAID_OUT("", AND("{ `type`: `platform`, `x`: 1, `y`: 0, `to`: [4, 0] }") AND("[]")));
        texts[0] = text_of(document);
        for (int step = 1; step <= STEPS; step++) {
            uint64_t revision = document_revision(document);
            document_begin_stroke(document);
            while (document_revision(document) == revision || roll(&seed, 2)) {
                edit_at_random(document, &seed);
            }
            document_end_stroke(document);
            texts[step] = text_of(document);
            Document *again = opened(texts[step].text);
            assert_string_equal(text_of(again).text, texts[step].text);
            document_destroy(again);
        }
        for (int step = STEPS - 1; step >= 0; step--) {
            assert_true(document_undo(document));
            assert_string_equal(text_of(document).text, texts[step].text);
        }
        assert_false(document_is_dirty(document) || document_undo(document));
        for (int step = 1; step <= STEPS; step++) {
            assert_true(document_redo(document));
            assert_string_equal(text_of(document).text, texts[step].text);
        }
        document_destroy(document);
    }
    free(texts);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stroke_is_one_step_with_any_strokes_inside_it),
        cmocka_unit_test(
            an_edit_after_an_undo_ends_what_could_be_redone_and_an_empty_stroke_does_not),
        cmocka_unit_test(it_is_clean_exactly_at_the_step_that_was_saved),
        cmocka_unit_test(
            any_edits_are_undone_and_redone_to_the_byte_and_open_again_as_they_were_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
