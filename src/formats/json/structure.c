/* Files, objects and lists. */
#include "formats/json/field.h"
#include <stdlib.h>
#include <string.h>

enum { FORMAT_VERSION = 1 };

static bool is_newer(const cJSON *format) {
    return cJSON_GetNumberValue(format) >= FORMAT_VERSION + 1;
}

/* The keys of a newer format may mean anything, so there is no use in listing their faults. */
bool json_has_known_format(const Field *file) {
    Field format = field_member(file, "format");
    int32_t version = FORMAT_VERSION;
    if (format.json && !(cJSON_IsNumber(format.json) && format.json->valuedouble > 0)) {
        field_mismatch(&format, "1");
    } else if (is_newer(format.json)) {
        field_error(&format,
                    "format %.12g needs a newer version of the game; this one reads format %d",
                    cJSON_GetNumberValue(format.json), FORMAT_VERSION);
    } else if (format.json) {
        field_int32(&format, 1, INT32_MAX, &version);
    }
    return !is_newer(format.json);
}

bool json_is_of_newer_format(const char *text, size_t size) {
    cJSON *json = cJSON_ParseWithLengthOpts(text, size + 1, NULL, true);
    bool newer = is_newer(cJSON_GetObjectItem(json, "format"));
    cJSON_Delete(json);
    return newer;
}

void json_print_text(FILE *out, const char *text) {
    fputc('"', out);
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
        if (*byte < ' ') {
            fprintf(out, "\\u%04x", *byte);
        } else {
            fprintf(out, *byte == '"' || *byte == '\\' ? "\\%c" : "%c", *byte);
        }
    }
    fputc('"', out);
}

bool json_read(const char *text, size_t size, const Format *format, void *target,
               Problems *problems) {
    int32_t errors_before = problems->errors;
    if (!json_check_syntax(text, size, format->limits, problems)) {
        return false;
    }
    cJSON *json = cJSON_ParseWithLengthOpts(text, size + 1, NULL, true);
    Field file = {.json = json, .problems = problems};
    if (!json || !target) {
        field_error(&file, "out of memory");
    } else if (field_is_object(&file) && json_has_known_format(&file)) {
        field_read_keys(&file, format->keys, target);
        if (format->review && problems->errors == errors_before) {
            format->review(&file, target);
        }
    }
    cJSON_Delete(json);
    return problems->errors == errors_before;
}

bool field_is_object(const Field *field) {
    return cJSON_IsObject(field->json) || field_mismatch(field, "an object in { }");
}

Field field_member(const Field *object, const char *key) {
    Field member = {.parent = object, .key = key, .problems = object->problems};
    const cJSON *json = NULL;
    cJSON_ArrayForEach(json, object->json) {
        if (word_is(json->string, strlen(json->string), key)) {
            member.json = cJSON_IsNull(json) ? NULL : json;
            break;
        }
    }
    return member;
}

static void warn_of_unknown_key(const Field *member, const Key *keys) {
    if (member->key[0] == '$' || member->key[0] == '_') {
        return; /* the designer's own */
    }
    Phrase hint = {""};
    if (problems_have_room(member->problems, SEVERITY_WARNING)) {
        hint = names_hint(NAMES(keys), member->key, strlen(member->key));
    }
    field_warning(member, "unknown key; %s", hint.text);
}

static void check_key_names(const Field *object, const Key *keys) {
    uint64_t seen = 0;
    const cJSON *json = NULL;
    cJSON_ArrayForEach(json, object->json) {
        Field member = {json, object, json->string, 0, object->problems};
        int row = names_find(NAMES(keys), member.key, strlen(member.key));
        if (row == NO_NAME) {
            warn_of_unknown_key(&member, keys);
            continue;
        }
        if (seen >> row & 1) {
            field_error(&member, "duplicate key; it is given twice, so keep one");
        }
        seen |= UINT64_C(1) << row;
    }
}

bool field_read_keys(const Field *object, const Key *keys, void *target) {
    int32_t errors_before = object->problems->errors;
    if (!field_is_object(object)) {
        return false;
    }
    check_key_names(object, keys);
    for (const Key *key = keys; key->name; key++) {
        Field member = field_member(object, key->name);
        if (!member.json && key->need == REQUIRED_KEY) {
            field_error(&member, "missing; this key is required");
        } else if (member.json && key->read) {
            key->read(&member, target);
        }
    }
    return object->problems->errors == errors_before;
}

bool field_is_list(const Field *field) {
    return cJSON_IsArray(field->json) || field_mismatch(field, "a list in [ ]");
}

bool field_is_tuple(const Field *field, int least, int most, const char *expectation) {
    int count = cJSON_GetArraySize(field->json);
    if (!cJSON_IsArray(field->json)) {
        return field_mismatch(field, expectation);
    }
    if (count < least || count > most) {
        field_error(field, "expected %s, found a list of %d", expectation, count);
        return false;
    }
    return true;
}

Field field_first(const Field *list) {
    return (Field){.json = list->json->child, .parent = list, .problems = list->problems};
}

void field_advance(Field *item) {
    item->json = item->json ? item->json->next : NULL;
    item->index++;
}

void *field_allocate_items(const Field *list, size_t item_size) {
    if (!field_is_list(list)) {
        return NULL;
    }
    /* One spare, because calloc may answer a size of 0 with NULL. */
    void *items = calloc((size_t)cJSON_GetArraySize(list->json) + 1, item_size);
    if (!items) {
        field_error(list, "out of memory");
    }
    return items;
}
