/* Property values. Tiled makes a new property text, so "3" and "true" are common for 3 and true. */
#include "formats/maps/draft.h"
#include "pecking/formats/file.h"
#include <stdlib.h>
#include <string.h>

static cJSON *parsed_if(const char *text, cJSON_bool (*is_right)(const cJSON *json)) {
    cJSON *json = cJSON_ParseWithOpts(text, NULL, true);
    if (is_right(json)) {
        return json;
    }
    cJSON_Delete(json);
    return cJSON_CreateString(text);
}

static cJSON *truth_from(const char *text) {
    bool is_true = word_is(text, strlen(text), "true");
    return is_true || word_is(text, strlen(text), "false") ? cJSON_CreateBool(is_true)
                                                           : cJSON_CreateString(text);
}

/* "tower, bridge" or "[12, 3]". */
static cJSON *list_from(const char *text) {
    static const char gaps[] = " ,;[]\"\t\r\n";
    cJSON *list = cJSON_CreateArray();
    for (text += strspn(text, gaps); *text; text += strspn(text, gaps)) {
        size_t length = strcspn(text, gaps);
        char *word = calloc(length + 1, 1);
        cJSON *item = word ? parsed_if(memcpy(word, text, length), cJSON_IsNumber) : NULL;
        free(word);
        if (!cJSON_AddItemToArray(list, item)) {
            cJSON_Delete(item);
            cJSON_Delete(list);
            return NULL;
        }
        text += length;
    }
    return list;
}

/* Tiled 1.12 wraps each item of a list with its type. */
static cJSON *unwrapped(const cJSON *wrapped) {
    cJSON *list = cJSON_Duplicate(wrapped, true);
    for (cJSON *item = list ? list->child : NULL; item; item = item->next) {
        cJSON *value =
            cJSON_IsObject(item) ? cJSON_DetachItemFromObjectCaseSensitive(item, "value") : NULL;
        if (value) {
            cJSON_ReplaceItemViaPointer(list, item, value);
            item = value;
        }
    }
    return list;
}

static cJSON *text_from(const cJSON *number) {
    char *digits = cJSON_PrintUnformatted(number);
    cJSON *text = digits ? cJSON_CreateString(digits) : NULL;
    cJSON_free(digits);
    return text;
}

cJSON *value_for(const Property *property, const cJSON *value) {
    const char *text = cJSON_GetStringValue(value);
    if (cJSON_IsArray(value)) {
        return unwrapped(value);
    }
    if (property && property->kind == VALUE_TEXT && cJSON_IsNumber(value)) {
        return text_from(value);
    }
    if (!text || !property) {
        return cJSON_Duplicate(value, true);
    }
    switch (property->kind) {
    case VALUE_WHOLE:
    case VALUE_NUMBER:
        return parsed_if(text, cJSON_IsNumber);
    case VALUE_TRUTH:
        return truth_from(text);
    case VALUE_CELL:
    case VALUE_SET:
        return list_from(text);
    default:
        return cJSON_CreateString(text);
    }
}

/* Many objects can share one long value through a template, so the size is counted as it grows. */
static bool count_text(Draft *draft, const char *key, const cJSON *value) {
    char *text = cJSON_IsNumber(value) ? NULL : cJSON_PrintUnformatted(value);
    draft->text_size += strlen(key) + (text ? strlen(text) : 1);
    cJSON_free(text);
    if (draft->text_size > FILE_MAX_BYTES) {
        map_error(draft->map, "the level would be larger than the limit of %d MiB", FILE_MAX_MIB);
    }
    return draft->text_size <= FILE_MAX_BYTES;
}

bool put_member(Draft *draft, cJSON *object, const char *key, cJSON *value) {
    if (!map_is_sound(draft->map) || (value && !count_text(draft, key, value))) {
        cJSON_Delete(value);
        return false;
    }
    if (!cJSON_AddItemToObject(object, key, value)) {
        map_error(draft->map, "out of memory");
        cJSON_Delete(value);
        return false;
    }
    return true;
}
