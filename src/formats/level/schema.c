/* Draft 7, which every editor reads. It asks for the usual spelling of each key and name, though
 * the loader takes any letter case. What needs the whole level to judge is left to `check`. */
#include "pecking/formats/schema.h"
#include "formats/level/parts.h"

static void add_text(cJSON *list, const char *text) {
    cJSON_AddItemToArray(list, cJSON_CreateString(text));
}

static cJSON *add_object(cJSON *list) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(list, object);
    return object;
}

static cJSON *add_key(cJSON *keys, const char *name, const char *description) {
    cJSON *schema = cJSON_AddObjectToObject(keys, name);
    cJSON_AddStringToObject(schema, "description", description);
    return schema;
}

static void set_type(cJSON *schema, const char *type) {
    cJSON_AddStringToObject(schema, "type", type);
}

static void set_range(cJSON *schema, const char *type, double least, double most) {
    set_type(schema, type);
    cJSON_AddNumberToObject(schema, "minimum", least);
    cJSON_AddNumberToObject(schema, "maximum", most);
}

static void set_texts(cJSON *schema, const char *keyword, const char *const *texts) {
    cJSON *list = cJSON_AddArrayToObject(schema, keyword);
    for (; *texts; texts++) {
        add_text(list, *texts);
    }
}
#define TEXTS(...) ((const char *const[]){__VA_ARGS__, NULL})

static void set_list(cJSON *schema, int least, int most) {
    set_type(schema, "array");
    cJSON_AddNumberToObject(schema, "minItems", least);
    cJSON_AddNumberToObject(schema, "maxItems", most);
}

/* Allows only the keys that are then added to the result, and the designer's own. */
static cJSON *set_closed_object(cJSON *schema) {
    set_type(schema, "object");
    cJSON_AddFalseToObject(schema, "additionalProperties");
    cJSON_AddTrueToObject(cJSON_AddObjectToObject(schema, "patternProperties"), "^[$_]");
    return cJSON_AddObjectToObject(schema, "properties");
}

static void set_cell(cJSON *schema) {
    set_list(schema, 2, 2);
    cJSON *axes = cJSON_AddArrayToObject(schema, "items");
    set_range(add_object(axes), "integer", 0, LEVEL_MAX_WIDTH - 1);
    set_range(add_object(axes), "integer", 0, LEVEL_MAX_HEIGHT - 1);
}

static void add_property(cJSON *keys, const char *name, const Property *property) {
    cJSON *schema = add_key(keys, name, property->description);
    switch (property->kind) {
    case VALUE_WHOLE:
    case VALUE_NUMBER:
        set_range(schema, property->kind == VALUE_WHOLE ? "integer" : "number", property->least,
                  property->most);
        cJSON_AddNumberToObject(schema, "default", property->usual);
        break;
    case VALUE_TRUTH:
        set_type(schema, "boolean");
        cJSON_AddBoolToObject(schema, "default", property->usual != 0);
        break;
    case VALUE_TEXT:
        set_type(schema, "string");
        break;
    case VALUE_ID:
    case VALUE_TARGET:
        set_texts(schema, "type", TEXTS("string", "number"));
        break;
    case VALUE_CELL:
        set_cell(schema);
        break;
    case VALUE_CHOICE:
        set_texts(schema, "enum", property->choices);
        cJSON_AddStringToObject(schema, "default", property->choices[(int)property->usual]);
        break;
    case VALUE_SET:
        set_type(schema, "array");
        set_texts(cJSON_AddObjectToObject(schema, "items"), "enum", property->choices);
        break;
    }
}

static cJSON *add_type_is(cJSON *schema, const EntityKind *kind) {
    cJSON *keys = cJSON_AddObjectToObject(schema, "properties");
    cJSON_AddStringToObject(cJSON_AddObjectToObject(keys, "type"), "const", kind->name);
    return keys;
}

/* An `if` for each type, unlike a `oneOf`, makes a validator name the one key that is wrong. */
static void add_kind(cJSON *rules, const EntityKind *kind) {
    cJSON *rule = add_object(rules);
    cJSON *condition = cJSON_AddObjectToObject(rule, "if");
    add_type_is(condition, kind);
    set_texts(condition, "required", TEXTS("type"));
    cJSON *keys = set_closed_object(add_key(rule, "then", kind->description));
    add_key(keys, "type", kind->description);
    cJSON_AddTrueToObject(keys, "x");
    cJSON_AddTrueToObject(keys, "y");
    for (const Property *property = kind->properties; property->name; property++) {
        add_property(keys, property->name, property);
    }
}

static void add_entities(cJSON *keys) {
    cJSON *list = add_key(keys, "entities",
                          "What stands on the map: at least a leader, or in a brawl both teams.");
    set_list(list, 1, LEVEL_MAX_ENTITIES);

    cJSON *entity = cJSON_AddObjectToObject(list, "items");
    set_type(entity, "object");
    set_texts(entity, "required", TEXTS("type", "x", "y"));
    cJSON *shared = cJSON_AddObjectToObject(entity, "properties");
    cJSON *type = add_key(shared, "type", "What it is.");
    set_range(add_key(shared, "x", "Its column, from 0 at the left."), "integer", 0,
              LEVEL_MAX_WIDTH - 1);
    set_range(add_key(shared, "y", "Its row, from 0 at the top: the cell above the ground."),
              "integer", 0, LEVEL_MAX_HEIGHT - 1);
    cJSON *names = cJSON_AddArrayToObject(type, "enum");
    cJSON *descriptions = cJSON_AddArrayToObject(type, "enumDescriptions");
    cJSON *rules = cJSON_AddArrayToObject(entity, "allOf");
    for (const EntityKind *kind = entity_kinds; kind->name; kind++) {
        add_text(names, kind->name);
        add_text(descriptions, kind->description);
        add_kind(rules, kind);
    }
}

static cJSON *add_member(cJSON *schema, const char *name) {
    return cJSON_AddObjectToObject(cJSON_AddObjectToObject(schema, "properties"), name);
}

static void forbid_types(cJSON *list, const char *const *types) {
    cJSON *type = add_member(cJSON_AddObjectToObject(list, "items"), "type");
    set_texts(cJSON_AddObjectToObject(type, "not"), "enum", types);
}

static void require_team(cJSON *rules, int team) {
    cJSON *start = cJSON_AddObjectToObject(add_object(rules), "contains");
    cJSON *keys = add_type_is(start, &entity_kinds[ENTITY_TEAM]);
    cJSON_AddNumberToObject(cJSON_AddObjectToObject(keys, "team"), "const", team);
    if (team > 0) {
        set_texts(start, "required", TEXTS("team"));
    }
}

static void add_cast_of_each_mode(cJSON *schema) {
    cJSON *condition = cJSON_AddObjectToObject(schema, "if");
    cJSON_AddStringToObject(add_member(condition, "mode"), "const", "brawl");
    set_texts(condition, "required", TEXTS("mode"));

    cJSON *brawl = add_member(cJSON_AddObjectToObject(schema, "then"), "entities");
    forbid_types(brawl, TEXTS("leader", "hen"));
    cJSON *rules = cJSON_AddArrayToObject(brawl, "allOf");
    for (int team = 0; team < TEAM_COUNT; team++) {
        require_team(rules, team);
    }

    cJSON *rescue = add_member(cJSON_AddObjectToObject(schema, "else"), "entities");
    forbid_types(rescue, TEXTS("team"));
    add_type_is(cJSON_AddObjectToObject(rescue, "contains"), &entity_kinds[ENTITY_LEADER]);
}

static void add_tiles(cJSON *keys) {
    char letters[4 * TILE_KIND_COUNT] = "";
    char legend[128 * TILE_KIND_COUNT] = "One row of the map. A short one ends in air.";
    for (const TileKind *kind = tile_kinds; kind->name; kind++) {
        size_t used = strlen(letters);
        snprintf(letters + used, sizeof letters - used, "%s", kind->letters);
        used = strlen(legend);
        snprintf(legend + used, sizeof legend - used, "\n%c %s: %s", kind->letters[0], kind->name,
                 kind->description);
    }
    char pattern[sizeof letters + sizeof "^[]*$"];
    snprintf(pattern, sizeof pattern, "^[%s]*$", letters);

    cJSON *list = add_key(keys, "tiles", "The map, as one string for each row from the top.");
    set_list(list, 1, LEVEL_MAX_HEIGHT);
    cJSON *row = add_key(list, "items", legend);
    set_type(row, "string");
    cJSON_AddNumberToObject(row, "maxLength", LEVEL_MAX_WIDTH);
    cJSON_AddStringToObject(row, "pattern", pattern);
}

bool schema_print(FILE *out) {
    cJSON *schema = cJSON_CreateObject();
    cJSON_AddStringToObject(schema, "$schema", "http://json-schema.org/draft-07/schema#");
    cJSON_AddStringToObject(schema, "$comment", "Printed by `pecking-order schema`.");
    cJSON_AddStringToObject(schema, "title", "Pecking Order level");
    cJSON_AddStringToObject(schema, "description", "A key that starts with _ or $ is your own.");
    set_texts(schema, "required", TEXTS("tiles", "entities"));
    cJSON *keys = set_closed_object(schema);
    cJSON_AddNumberToObject(add_key(keys, "format", "The version of this format."), "const", 1);
    for (const Property *setting = level_settings; setting->name; setting++) {
        if (setting_is_in_goal(setting->name)) {
            add_property(set_closed_object(add_key(keys, "goal", "What it takes to win.")), "hens",
                         setting);
        } else {
            add_property(keys, setting->name, setting);
        }
    }
    add_tiles(keys);
    add_entities(keys);
    add_cast_of_each_mode(schema);

    char *text = cJSON_Print(schema);
    bool made = text != NULL;
    if (made) {
        fprintf(out, "%s\n", text);
    }
    cJSON_free(text);
    cJSON_Delete(schema);
    return made;
}
