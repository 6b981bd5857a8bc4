/* A level's file, as the game reads it and as the editor does. */
#include "fuzz/target.h"
#include "pecking/formats/document.h"
#include <stdlib.h>

/* The editor must judge a file as the game does, and save one that is judged the same again. */
static void assert_editor_agrees(const char *text, size_t size, const Level *level) {
    Problems problems = {0};
    Document *document = document_parse(text, size, &problems);
    assert_problems_suit(&problems, document);
    assert_true(document || !level);
    if (!document) {
        return;
    }
    Level *built = document_build(document, &problems);
    assert_problems_suit(&problems, built);
    char *saved = document_text(document, &size);
    Level *reread = level_parse(saved, size, &problems);
    assert_true(!level || (built && levels_are_alike(level, built)));
    assert_true(built ? reread && levels_are_alike(built, reread) : !reread);
    level_destroy(reread);
    free(saved);
    level_destroy(built);
    document_destroy(document);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Part file = {bytes, size};
    char *text = part_text(file);
    Problems problems = {0};
    Level *level = level_parse(text, size, &problems);
    assert_problems_suit(&problems, level);
    if (level) {
        play_briefly(level, part_seed(file));
    }
    if (part_seed(file) % 4 == 1) {
        assert_editor_agrees(text, size, level);
    }
    level_destroy(level);
    free(text);
    return 0;
}
