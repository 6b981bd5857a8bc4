#include "formats/json/field.h"
#include <stdarg.h>
#include <string.h>

enum { MAX_STEPS = 8, PLAIN_KEY_BYTES = 32 };

/* Any other key is quoted, since it could be as long, or as odd, as any text. */
static bool is_plain(const char *key) {
    size_t plain = strspn(key, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-");
    return plain > 0 && plain <= PLAIN_KEY_BYTES && !key[plain];
}

static Phrase path_of(const Field *field) {
    const Field *steps[MAX_STEPS];
    int count = 0;
    for (; field->parent && count < MAX_STEPS; field = field->parent) {
        steps[count++] = field;
    }
    Phrase path = {""};
    while (count > 0) {
        const Field *step = steps[--count];
        size_t used = strlen(path.text);
        if (step->key) {
            Phrase odd = quoted(step->key, strlen(step->key));
            snprintf(path.text + used, sizeof path.text - used, "%s%.64s", used ? "." : "",
                     is_plain(step->key) ? step->key : odd.text);
        } else {
            snprintf(path.text + used, sizeof path.text - used, "[%d]", step->index);
        }
    }
    return path;
}

void field_report(const Field *field, Severity severity, const char *format, ...) {
    if (!problems_have_room(field->problems, severity)) {
        problems_add(field->problems, severity, "only counted");
        return;
    }
    char cause[sizeof field->problems->items[0].text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    problems_add(field->problems, severity, "%s%s%s", path_of(field).text,
                 field->parent ? ": " : "", cause);
}

static const char *kind_of(const cJSON *json) {
    if (cJSON_IsBool(json)) {
        return cJSON_IsTrue(json) ? "true" : "false";
    }
    if (cJSON_IsArray(json)) {
        return "a list";
    }
    return cJSON_IsObject(json) ? "an object" : "null";
}

bool field_mismatch(const Field *field, const char *expectation) {
    const cJSON *json = field->json;
    if (!json) {
        field_error(field, "missing; expected %s", expectation);
    } else if (cJSON_IsString(json)) {
        field_error(field, "expected %s, found the text %s", expectation,
                    quoted(json->valuestring, strlen(json->valuestring)).text);
    } else if (cJSON_IsNumber(json)) {
        field_error(field, "expected %s, found %.12g", expectation, json->valuedouble);
    } else {
        field_error(field, "expected %s, found %s", expectation, kind_of(json));
    }
    return false;
}
