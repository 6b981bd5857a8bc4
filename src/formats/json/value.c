/* Numbers, text and names. */
#include "formats/json/field.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool refuse_as_number(const Field *field, const char *expectation) {
    const char *text = cJSON_GetStringValue(field->json);
    if (text && *text && !text[strspn(text, "-0123456789.")]) {
        field_error(field, "expected %s, found the text %s; remove the quotes", expectation,
                    quoted(text, strlen(text)).text);
        return false;
    }
    return field_mismatch(field, expectation);
}

bool field_whole(const Field *field, int64_t least, int64_t most, int64_t *whole) {
    if (!cJSON_IsNumber(field->json) ||
        floor(field->json->valuedouble) != field->json->valuedouble) {
        return refuse_as_number(field, "a whole number");
    }
    double number = field->json->valuedouble;
    if (number < (double)least || number > (double)most) {
        field_error(field, "%.12g is outside the limits of %s to %s", number, grouped(least).text,
                    grouped(most).text);
        return false;
    }
    *whole = (int64_t)number;
    return true;
}

bool field_int32(const Field *field, int32_t least, int32_t most, int32_t *whole) {
    int64_t wide = 0;
    if (!field_whole(field, least, most, &wide)) {
        return false;
    }
    *whole = (int32_t)wide;
    return true;
}

bool field_scaled(const Field *field, int32_t scale, int32_t least, int32_t most, int32_t *scaled) {
    if (!cJSON_IsNumber(field->json)) {
        return refuse_as_number(field, "a number");
    }
    double number = field->json->valuedouble * scale;
    if (number < least || number > most) {
        field_error(field, "%.12g is outside the limits of %g to %s", field->json->valuedouble,
                    (double)least / scale, grouped(most / scale).text);
        return false;
    }
    *scaled = number > 0 && number < 1 ? 1 : (int32_t)lround(number);
    return true;
}

bool field_truth(const Field *field, bool *truth) {
    if (!cJSON_IsBool(field->json)) {
        return field_mismatch(field, "true or false, with no quotes");
    }
    *truth = cJSON_IsTrue(field->json);
    return true;
}

const char *field_text(const Field *field) {
    const char *text = cJSON_GetStringValue(field->json);
    if (!text) {
        field_mismatch(field, "text in quotes");
    }
    return text;
}

static char *copy_of(const Field *field, const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    if (!copy) {
        field_error(field, "out of memory");
        return NULL;
    }
    return memcpy(copy, text, size);
}

char *field_copy_text(const Field *field) {
    const char *text = field_text(field);
    return text ? copy_of(field, text) : NULL;
}

bool field_is_label(const Field *field) {
    return cJSON_IsString(field->json) || cJSON_IsNumber(field->json);
}

char *field_copy_label(const Field *field) {
    if (!cJSON_IsNumber(field->json)) {
        return field_copy_text(field);
    }
    cJSON number = *field->json;
    char digits[64] = "";
    cJSON_PrintPreallocated(&number, digits, sizeof digits, false);
    return copy_of(field, digits);
}

int field_word(const Field *field, const char *word, size_t length, Names names) {
    int row = names_find(names, word, length);
    if (row != NO_NAME) {
        return row;
    }
    if (!problems_have_room(field->problems, SEVERITY_ERROR)) {
        field_error(field, "only counted");
    } else {
        field_error(field, "unknown %s; %s", quoted(word, length).text,
                    names_hint(names, word, length).text);
    }
    return NO_NAME;
}

int field_name(const Field *field, Names names) {
    const char *text = field_text(field);
    return text ? field_word(field, text, strlen(text), names) : NO_NAME;
}
