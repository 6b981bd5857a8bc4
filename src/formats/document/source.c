#include "formats/document/source.h"
#include "formats/json/token.h"
#include "pecking/formats/words.h"
#include <cjson/cJSON.h>
#include <string.h>

#define SPACES " \t\r\n"

size_t byte_order_mark_size(const char *text) {
    size_t size = strlen(BYTE_ORDER_MARK);
    return strncmp(text, BYTE_ORDER_MARK, size) == 0 ? size : 0;
}

static const char *past_spaces(const char *at) {
    return at + strspn(at, SPACES);
}

static const char *past_token(const char *at) {
    if (*at == '"') {
        token_skip_text(&at);
        return at;
    }
    size_t word = strcspn(at, SPACES "{}[],:");
    return at + (word ? word : 1);
}

static bool is_closer(char token) {
    return token == ']' || token == '}';
}

Span source_value(const char *at) {
    const char *start = past_spaces(at);
    int depth = 0;
    do {
        at = past_spaces(at);
        depth += (*at == '[' || *at == '{') - is_closer(*at);
        at = past_token(at);
    } while (depth > 0);
    return (Span){start, (size_t)(at - start)};
}

static Part part_at(const char *at) {
    if (is_closer(*past_spaces(at))) {
        return (Part){0};
    }
    Span first = source_value(at);
    const char *next = past_spaces(first.start + first.size);
    return *next == ':' ? (Part){first, source_value(next + 1)} : (Part){.value = first};
}

Part part_first(Span container) {
    return part_at(container.start + 1);
}

Part part_after(Part part) {
    const char *next = past_spaces(part.value.start + part.value.size);
    return part_at(next + (*next == ','));
}

/* As the loader compares keys. */
static bool part_is(Part part, const char *key) {
    cJSON *name = cJSON_ParseWithLength(part.key.start, part.key.size);
    bool same = name && word_is(name->valuestring, strlen(name->valuestring), key);
    cJSON_Delete(name);
    return same;
}

Span source_member(Span object, const char *key) {
    Part part = part_first(object);
    while (part.value.start && !part_is(part, key)) {
        part = part_after(part);
    }
    return part.value;
}

bool source_says_the_same(Span first, Span second) {
    const char *other = second.start;
    for (const char *at = first.start; at < first.start + first.size;) {
        const char *token = past_spaces(at);
        const char *other_token = past_spaces(other);
        at = past_token(token);
        other = past_token(other_token);
        if (at - token != other - other_token ||
            memcmp(token, other_token, (size_t)(at - token)) != 0) {
            return false;
        }
    }
    return true;
}

void source_add_line(Text *text, Span value) {
    if (!memchr(value.start, '\n', value.size) && !memchr(value.start, '\r', value.size)) {
        text_add_span(text, value);
        return;
    }
    char last = '[';
    for (const char *at = value.start; at < value.start + value.size;) {
        const char *token = past_spaces(at);
        at = past_token(token);
        bool just_inside_braces = (last == '{') != (*token == '}');
        text_add(text, just_inside_braces || last == ',' || last == ':' ? " " : "");
        text_add_span(text, (Span){token, (size_t)(at - token)});
        last = *token;
    }
}

/* `key` is used for a part that has none yet. */
static void add_member(Text *text, Part part, const char *key) {
    text_add(text, text->size > 1 ? ", " : " ");
    if (part.key.start) {
        text_add_span(text, part.key);
    } else {
        text_add_quoted(text, key);
    }
    text_add(text, ": ");
    text_add_span(text, part.value);
}

char *source_with(Span object, const char *key, Span value, const char *before) {
    bool is_new = !source_member(object, key).start;
    bool pending = value.start != NULL;
    Text text = {0};
    text_add(&text, "{");
    for (Part part = part_first(object); part.value.start; part = part_after(part)) {
        bool replaced = part_is(part, key);
        if (pending && (replaced || (is_new && before && part_is(part, before)))) {
            add_member(&text, (Part){replaced ? part.key : (Span){0}, value}, key);
            pending = false;
        }
        if (!replaced) {
            add_member(&text, part, key);
        }
    }
    if (pending) {
        add_member(&text, (Part){.value = value}, key);
    }
    text_add(&text, text.size > 1 ? " }" : "}");
    return text_finish(&text);
}
