#include "fuzz/tree_edits.h"
#include "pecking/formats/vocabulary.h"
#include <stdio.h>
#include <string.h>

#define ANY_OF(table, dice) ((table)[roll(dice, 0, (int32_t)(sizeof(table) / sizeof *(table)) - 1)])

enum { TEXT_ROOM = 2048 };

typedef struct {
    cJSON *parent, *value;
} Spot;

static cJSON *any_child(const cJSON *parent, Dice *dice) {
    int count = cJSON_GetArraySize(parent);
    return count > 0 ? cJSON_GetArrayItem(parent, roll(dice, 0, count - 1)) : NULL;
}

/* Most of a file's meaning is in its lists, so they get more than a key's share. */
static cJSON *any_child_favouring_lists(const cJSON *parent, Dice *dice) {
    cJSON *child = any_child(parent, dice);
    for (int tries = 0; child && !child->child && tries < 2; tries++) {
        child = any_child(parent, dice);
    }
    return child;
}

/* By descent, so that a layer's thousand cells count for no more than its name. */
static Spot any_spot(cJSON *tree, Dice *dice) {
    Spot spot = {tree, any_child_favouring_lists(tree, dice)};
    while (spot.value && spot.value->child && !one_in(dice, 6)) {
        spot = (Spot){spot.value, any_child_favouring_lists(spot.value, dice)};
    }
    return spot;
}

/* Takes over the value. An object's member of that key gives way to it. */
static void put(cJSON *parent, const char *key, cJSON *value) {
    if (key && cJSON_IsObject(parent)) {
        cJSON *old = cJSON_DetachItemFromObjectCaseSensitive(parent, key);
        cJSON_AddItemToObject(parent, key, value);
        cJSON_Delete(old);
    } else if (cJSON_IsArray(parent)) {
        cJSON_AddItemToArray(parent, value);
    } else {
        cJSON_Delete(value);
    }
}

static double number_near(double number, Dice *dice) {
    static const double edges[] = {0,     1,     -1,     0.5,        1e-9,       1e-300,
                                   64,    255,   1024,   8192,       8193,       20000,
                                   65536, 1e6,   -1e9,   2147483647, 2147483648, 4294967295,
                                   1e18,  1e300, -1e300, 86400,      5184000,    -2147483648.0};
    static const double factors[] = {0.5, 2, -1, 10};
    switch (roll(dice, 0, 5)) {
    case 0:
        return ANY_OF(edges, dice);
    case 1:
        return number * ANY_OF(factors, dice);
    case 2:
        return roll(dice, 0, 40);
    default:
        return number + roll(dice, -3, 3);
    }
}

static void paint_row(char *row, Dice *dice) {
    char letter = tile_kinds[roll(dice, 0, TILE_KIND_COUNT - 1)].letters[0];
    char *at = row + roll(dice, 0, (int32_t)strlen(row));
    for (int32_t left = roll(dice, 1, 6); left > 0 && *at; left--) {
        *at++ = letter;
    }
}

static void edit_text(Spot spot, Dice *dice) {
    const char *key = spot.value->string ? spot.value->string : spot.parent->string;
    char text[TEXT_ROOM];
    snprintf(text, sizeof text, "%s", spot.value->valuestring);
    if (key && strcmp(key, "tiles") == 0 && !one_in(dice, 16)) {
        paint_row(spot.value->valuestring, dice);
        return;
    }
    if (one_in(dice, 3)) {
        snprintf(text, sizeof text, "%s", entity_kinds[roll(dice, 0, ENTITY_TYPE_COUNT - 1)].name);
    } else if (one_in(dice, 16)) {
        /* Messages are cut to a length, and must not be cut inside a character. */
        for (int32_t left = roll(dice, 1, 200); left > 0; left--) {
            strncat(text, "\u20ac", sizeof text - 1 - strlen(text));
        }
    } else {
        size_t kept = one_in(dice, 3) ? 0 : strlen(text);
        text[LLVMFuzzerMutate((uint8_t *)text, kept, sizeof text - 1)] = '\0';
    }
    cJSON_SetValuestring(spot.value, text);
}

static cJSON *value_for(const Property *property, Dice *dice) {
    int32_t choice_count = 0;
    while (property->choices && property->choices[choice_count]) {
        choice_count++;
    }
    double numbers[] = {property->least, property->most, number_near(property->usual, dice)};
    switch (property->kind) {
    case VALUE_WHOLE:
    case VALUE_NUMBER:
        return cJSON_CreateNumber(ANY_OF(numbers, dice));
    case VALUE_TRUTH:
        return cJSON_CreateBool(one_in(dice, 2));
    case VALUE_CELL:
        return cJSON_CreateIntArray((int[]){roll(dice, 0, 20), roll(dice, 0, 8)}, 2);
    case VALUE_CHOICE:
        return choice_count > 0
                   ? cJSON_CreateString(property->choices[roll(dice, 0, choice_count - 1)])
                   : NULL;
    case VALUE_SET:
        return cJSON_CreateStringArray(property->choices, roll(dice, 0, choice_count));
    default:
        return cJSON_CreateString(one_in(dice, 2) ? "gate" : "lift");
    }
}

/* Gives an entity or a level one of the keys that its table allows. False for anything else. */
static bool add_property(cJSON *object, Dice *dice) {
    const char *type = cJSON_GetStringValue(cJSON_GetObjectItem(object, "type"));
    int row = type ? names_find(NAMES(entity_kinds), type, strlen(type)) : NO_NAME;
    if (row == NO_NAME && !cJSON_HasObjectItem(object, "entities")) {
        return false;
    }
    const Property *table = row == NO_NAME ? level_settings : entity_kinds[row].properties;
    int32_t count = 0;
    while (table[count].name) {
        count++;
    }
    if (count > 0) {
        const Property *property = &table[roll(dice, 0, count - 1)];
        put(object, property->name, value_for(property, dice));
    }
    return count > 0;
}

static void edit_value(Spot spot, Dice *dice) {
    if (cJSON_IsNumber(spot.value)) {
        cJSON_SetNumberValue(spot.value, number_near(spot.value->valuedouble, dice));
    } else if (cJSON_IsString(spot.value)) {
        edit_text(spot, dice);
    } else if (cJSON_IsBool(spot.value)) {
        put(spot.parent, spot.value->string, cJSON_CreateBool(cJSON_IsFalse(spot.value)));
    } else if (cJSON_IsArray(spot.parent)) {
        for (int32_t copies = one_in(dice, 8) ? roll(dice, 2, 70) : 1; copies > 0; copies--) {
            put(spot.parent, NULL, cJSON_Duplicate(spot.value, true));
        }
    }
}

void tree_edit(cJSON *tree, Dice *dice) {
    static const char *const strangers[] = {"null",  "true", "0",  "\"\"",
                                            "\"3\"", "[]",   "{}", "[{}]"};
    Spot spot = any_spot(tree, dice);
    if (!spot.value || (one_in(dice, 4) && add_property(spot.parent, dice))) {
        return;
    }
    if (one_in(dice, 10)) {
        cJSON_Delete(cJSON_DetachItemViaPointer(spot.parent, spot.value));
    } else if (one_in(dice, 20)) {
        put(spot.parent, spot.value->string, cJSON_Parse(ANY_OF(strangers, dice)));
    } else {
        edit_value(spot, dice);
    }
}

void tree_graft(cJSON *tree, const cJSON *donor, Dice *dice) {
    for (const cJSON *gift = any_child_favouring_lists(donor, dice); gift;
         gift = any_child_favouring_lists(gift, dice)) {
        cJSON *match = gift->string ? cJSON_GetObjectItemCaseSensitive(tree, gift->string)
                                    : any_child(tree, dice);
        bool goes_deeper = gift->child && match && match->child && match->type == gift->type;
        if (!goes_deeper || one_in(dice, cJSON_IsArray(tree) ? 2 : 8)) {
            put(tree, gift->string, cJSON_Duplicate(gift, true));
            return;
        }
        tree = match;
    }
}
