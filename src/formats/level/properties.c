/* Reads any property of the vocabulary, by its kind of value. */
#include "formats/level/parts.h"
#include <string.h>

const Property *property_named(const Property *table, const char *name) {
    int row = names_find(NAMES(table), name, strlen(name));
    return row == NO_NAME ? NULL : &table[row];
}

const Property *property_of_kind(const Property *table, ValueKind kind) {
    for (; table->name; table++) {
        if (table->kind == kind) {
            return table;
        }
    }
    return NULL;
}

static int32_t as_kept(const Property *property, double number) {
    return (int32_t)(property->kind == VALUE_NUMBER ? number * property->scale : number);
}

static bool read_whole(const Field *field, const Property *property, int32_t *whole) {
    bool counts_hens = property->most == LEVEL_MAX_HENS || property->most == BRAWL_MAX_HENS;
    if (counts_hens && cJSON_GetNumberValue(field->json) > property->most) {
        field_error(field, "more hens than the limit of %s", grouped((int64_t)property->most).text);
        return false;
    }
    return field_int32(field, (int32_t)property->least, (int32_t)property->most, whole);
}

static bool read_choice(const Field *field, const Property *property, int32_t *row) {
    *row = field_name(field, property_choices(property));
    return *row != NO_NAME;
}

static bool read_set(const Field *list, const Property *property, int32_t *bits) {
    if (!field_is_list(list)) {
        return false;
    }
    bool sound = true;
    *bits = (int32_t)property->least;
    for (Field item = field_first(list); item.json; field_advance(&item)) {
        int32_t row = 0;
        if (read_choice(&item, property, &row)) {
            *bits |= 1 << row;
        } else {
            sound = false;
        }
    }
    return sound;
}

bool property_read_number(const Field *field, const Property *property, int32_t *number) {
    bool truth = false;
    switch (property->kind) {
    case VALUE_WHOLE:
        return read_whole(field, property, number);
    case VALUE_NUMBER:
        return field_scaled(field, property->scale, as_kept(property, property->least),
                            as_kept(property, property->most), number);
    case VALUE_TRUTH:
        *number = cJSON_IsTrue(field->json);
        return field_truth(field, &truth);
    case VALUE_CHOICE:
        return read_choice(field, property, number);
    case VALUE_SET:
        return read_set(field, property, number);
    default:
        return false;
    }
}

static void keep_number(const Property *property, int32_t number, char *owner) {
    bool truth = number != 0;
    if (property->kind == VALUE_TRUTH) {
        memcpy(owner + property->offset, &truth, sizeof truth);
    } else {
        memcpy(owner + property->offset, &number, sizeof number);
    }
}

void property_read(const Field *field, const Property *property, void *owner) {
    int32_t number = 0;
    if (property->kind == VALUE_TEXT) {
        char *text = field_copy_text(field);
        memcpy((char *)owner + property->offset, &text, sizeof text);
    } else if (property_read_number(field, property, &number)) {
        keep_number(property, number, owner);
    }
}

void property_keep_usual(const Property *property, void *owner) {
    if (property->usual != 0) {
        keep_number(property, as_kept(property, property->usual), owner);
    }
}
