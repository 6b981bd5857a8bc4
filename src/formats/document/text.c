#include "formats/document/text.h"
#include <cjson/cJSON.h>
#include <stdlib.h>
#include <string.h>

Span span_of(const char *string) {
    return (Span){string, string ? strlen(string) : 0};
}

void text_add_span(Text *text, Span span) {
    size_t needed = text->size + span.size + 1;
    if (!text->failed && needed > text->room) {
        char *grown = realloc(text->bytes, 2 * needed);
        text->failed = !grown;
        text->bytes = grown ? grown : text->bytes;
        text->room = 2 * needed;
    }
    if (!text->failed) {
        memcpy(text->bytes + text->size, span.start, span.size);
        text->size += span.size;
        text->bytes[text->size] = '\0';
    }
}

void text_add(Text *text, const char *string) {
    text_add_span(text, (Span){string, strlen(string)});
}

static void add_value(Text *text, cJSON *value) {
    char *printed = cJSON_PrintUnformatted(value);
    text->failed = text->failed || !printed;
    text_add(text, printed ? printed : "");
    cJSON_free(printed);
    cJSON_Delete(value);
}

void text_add_quoted(Text *text, const char *string) {
    add_value(text, cJSON_CreateStringReference(string));
}

void text_add_number(Text *text, double number) {
    add_value(text, cJSON_CreateNumber(number));
}

char *text_finish(Text *text) {
    text_add(text, "");
    if (text->failed) {
        free(text->bytes);
        return NULL;
    }
    return text->bytes;
}
