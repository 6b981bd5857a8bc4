#include "formats/maps/members.h"
#include <math.h>
#include <string.h>

Field member(const Field *object, const char *key) {
    const cJSON *json =
        cJSON_IsObject(object->json) ? cJSON_GetObjectItemCaseSensitive(object->json, key) : NULL;
    return (Field){cJSON_IsNull(json) ? NULL : json, object, key, 0, object->problems};
}

Field member_list(const Field *object, const char *key) {
    static const cJSON empty = {.type = cJSON_Array};
    Field list = member(object, key);
    if (!list.json || !field_is_list(&list)) {
        list.json = &empty;
    }
    return list;
}

size_t count_items(const Field *list) {
    return (size_t)cJSON_GetArraySize(list->json);
}

bool name_fits(const Field *field, const char *name) {
    bool fits = strlen(name) <= MAX_NAME_BYTES;
    if (!fits) {
        field_error(field, "the name %s is longer than the limit of %s bytes", in_quotes(name).text,
                    grouped(MAX_NAME_BYTES).text);
    }
    return fits;
}

const char *member_text(const Field *object, const char *key, const char *usual) {
    Field field = member(object, key);
    const char *text = field.json ? field_text(&field) : NULL;
    return text && name_fits(&field, text) ? text : usual;
}

double number_or(const Field *field, double usual) {
    double number = cJSON_GetNumberValue(field->json); /* NaN for anything else */
    if (fabs(number) <= 1e9) {
        return number;
    }
    if (field->json) {
        field_mismatch(field, "a number within the limit of 1,000,000,000 either way");
    }
    return usual;
}

double member_number(const Field *object, const char *key, double usual) {
    Field field = member(object, key);
    return number_or(&field, usual);
}

int64_t member_whole(const Field *object, const char *key, int64_t least, int64_t most,
                     int64_t usual) {
    Field field = member(object, key);
    if (field.json) {
        field_whole(&field, least, most, &usual);
    }
    return usual;
}

int32_t member_size(const Field *object, const char *key) {
    Field field = member(object, key);
    int32_t size = 1;
    field_int32(&field, 1, INT32_MAX, &size);
    return size;
}

bool read_cell_list(const Field *list, uint32_t *cells, size_t count) {
    if (!field_is_list(list)) {
        return false;
    }
    if (count_items(list) != count) {
        field_error(list, "has %s cells, where the layer's size needs %s",
                    grouped((int64_t)count_items(list)).text, grouped((int64_t)count).text);
        return false;
    }
    for (Field item = field_first(list); item.json; field_advance(&item)) {
        int64_t number = 0;
        if (!field_whole(&item, 0, UINT32_MAX, &number)) {
            return false;
        }
        cells[item.index] = (uint32_t)number;
    }
    return true;
}

cJSON *parse_json(const char *text, size_t size, Problems *problems) {
    if (!json_check_syntax(text, size, NULL, problems)) {
        return NULL;
    }
    cJSON *json = cJSON_ParseWithLengthOpts(text, size + 1, NULL, true);
    if (!json) {
        problems_add(problems, SEVERITY_ERROR, "out of memory");
    }
    return json;
}

Phrase in_quotes(const char *text) {
    return quoted(text, strlen(text));
}
