/* Documents written inside tests. As in reading.h, ` stands for ". */
#pragma once
#include "formats/reading.h"
#include "pecking/formats/document.h"
#include <string.h>

/* A level as a document lays it out, with more settings and more entities. */
#define LAID_OUT(settings, entities)                                                               \
    "{\n" settings "  `tiles`: [\n    `.....`,\n    `.....`,\n    `#####`\n  ],\n"                 \
    "  `entities`: [\n    { `type`: `leader`, `x`: 0, `y`: 1 },\n"                                 \
    "    { `type`: `coop`, `x`: 4, `y`: 1 }" entities "\n  ]\n}\n"
#define AND(entity) ",\n    " entity

/* Fails the test when it does not open. */
Document *opened(const char *text);
Printed text_of(const Document *document);
/* What building it prints. */
Printed document_says(const Document *document);

#define assert_reads(document, expected)                                                           \
    assert_string_equal(text_of(document).text, with_quotes(expected).text)
#define assert_has(document, expected)                                                             \
    assert_non_null(strstr(text_of(document).text, with_quotes(expected).text))

const Property *setting(const char *name);
const Property *property(EntityType type, const char *name);
