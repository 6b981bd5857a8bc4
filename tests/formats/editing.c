#include "formats/editing.h"
#include <stdlib.h>

Document *opened(const char *text) {
    Printed file = with_quotes(text);
    Problems problems = {0};
    Document *document = document_parse(file.text, strlen(file.text), &problems);
    assert_string_equal(printed_problems(&problems).text, "");
    assert_non_null(document);
    return document;
}

Printed text_of(const Document *document) {
    Printed printed;
    size_t size = 0;
    char *text = document_text(document, &size);
    assert_in_range(size, 1, sizeof printed.text - 1);
    memcpy(printed.text, text, size + 1);
    free(text);
    return printed;
}

Printed document_says(const Document *document) {
    Problems problems = {0};
    level_destroy(document_build(document, &problems));
    return printed_problems(&problems);
}

const Property *setting(const char *name) {
    return property_named(level_settings, name);
}

const Property *property(EntityType type, const char *name) {
    return property_named(entity_kinds[type].properties, name);
}
