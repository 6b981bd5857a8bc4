/* Edits of an entity's properties and of the level's settings. */
#include "formats/document/contents.h"
#include <float.h>
#include <math.h>
#include <stdlib.h>

Value document_value(const Document *document, int32_t owner, const Property *property) {
    const Entry *entry = document_entry(document, owner);
    return entry ? entry_value(entry, property) : (Value){.number = property->usual, .text = ""};
}

/* The goal goes with its last key. */
static Entry *with_goal_hens(const Entry *settings, Span value) {
    Span old = source_member(span_of(settings->text), "goal");
    char *goal =
        source_with(old.start && *old.start == '{' ? old : span_of("{}"), "hens", value, NULL);
    if (!goal) {
        return NULL;
    }
    Entry *changed = entry_with(settings, "goal", span_of(strcmp(goal, "{}") == 0 ? NULL : goal));
    free(goal);
    return changed;
}

static bool is_json(const char *json) {
    Problems problems = {0};
    return json_check_syntax(json, strlen(json), NULL, &problems);
}

static bool is_utf8(const char *text) {
    size_t length = 1;
    for (; *text && length; text += length) {
        length = utf8_length(text);
    }
    return length > 0;
}

static bool set_value(Document *document, int32_t owner, const char *key, Span value) {
    const Entry *entry = document_entry(document, owner);
    size_t length = strlen(key);
    bool is_structure = word_is(key, length, "tiles") || word_is(key, length, "entities");
    if (!entry || !is_utf8(key) || (owner == THE_LEVEL && is_structure)) {
        return false;
    }
    bool in_goal = owner == THE_LEVEL && setting_is_in_goal(key);
    return document_replace_entry(
        document, owner, in_goal ? with_goal_hens(entry, value) : entry_with(entry, key, value));
}

/* Uses up the text. */
static bool set_written(Document *document, int32_t owner, const char *key, Text *text) {
    char *json = text_finish(text);
    bool set = json && set_value(document, owner, key, span_of(json));
    free(json);
    return set;
}

static void add_set(Text *text, const Property *property, uint32_t bits) {
    bits &= ~(uint32_t)property->least;
    text_add(text, "[");
    for (int row = 0; property->choices[row]; row++) {
        if (bits >> row & 1) {
            text_add(text, text->size > 1 ? ", " : "");
            text_add_quoted(text, property->choices[row]);
        }
    }
    text_add(text, "]");
}

static bool set_choice(Document *document, int32_t owner, const Property *property, double wanted) {
    for (int row = 0; property->choices[row]; row++) {
        if (row == wanted) {
            return document_set_text(document, owner, property->name, property->choices[row]);
        }
    }
    return false;
}

bool document_set_number(Document *document, int32_t owner, const Property *property,
                         double number) {
    if (property->kind == VALUE_CHOICE) {
        return set_choice(document, owner, property, number);
    }
    /* Not isfinite, whose macro in mingw-w64 draws a warning. */
    if (!(fabs(number) <= DBL_MAX) ||
        (property->kind == VALUE_SET && (number < 0 || number > UINT32_MAX))) {
        return false;
    }
    Text text = {0};
    if (property->kind == VALUE_TRUTH) {
        text_add(&text, number != 0 ? "true" : "false");
    } else if (property->kind == VALUE_SET) {
        add_set(&text, property, (uint32_t)number);
    } else {
        text_add_number(&text, number);
    }
    return set_written(document, owner, property->name, &text);
}

bool document_set_text(Document *document, int32_t owner, const char *key, const char *text) {
    if (!is_utf8(text)) {
        return false;
    }
    Text json = {0};
    text_add_quoted(&json, text);
    return set_written(document, owner, key, &json);
}

bool document_set_cell(Document *document, int32_t owner, const char *key, int32_t x, int32_t y) {
    Text text = {0};
    text_add_cell(&text, x, y);
    return set_written(document, owner, key, &text);
}

bool document_set_json(Document *document, int32_t owner, const char *key, const char *json) {
    if (!is_json(json)) {
        return false;
    }
    Text text = {0};
    source_add_line(&text, source_value(json + byte_order_mark_size(json)));
    return set_written(document, owner, key, &text);
}

bool document_clear(Document *document, int32_t owner, const char *key) {
    return set_value(document, owner, key, (Span){0});
}
