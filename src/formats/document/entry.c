#include "formats/document/entry.h"
#include <stdlib.h>

/* Makes the loader's readers count their complaints and word none. */
static Field quiet_field(const cJSON *json, Problems *counted) {
    counted->count = 0;
    counted->errors = counted->warnings = PROBLEMS_KEPT;
    return (Field){.json = json, .problems = counted};
}

/* Far enough off the map for any slip, and near enough for sums not to overflow. */
static bool read_coordinate(const Field *field, int32_t *cell) {
    return field_int32(field, -INT32_MAX / 2, INT32_MAX / 2, cell);
}

static bool read_cell(const Field *field, int32_t *x, int32_t *y) {
    if (!field_is_tuple(field, 2, 2, "a cell")) {
        return false;
    }
    Field across = field_first(field);
    Field down = across;
    field_advance(&down);
    int32_t column = 0;
    if (!read_coordinate(&across, &column) || !read_coordinate(&down, y)) {
        return false;
    }
    *x = column;
    return true;
}

static void understand(Entry *entry) {
    Problems counted;
    Field item = quiet_field(entry->json, &counted);
    Entity *entity = &entry->entity;
    Field x = field_member(&item, "x");
    Field y = field_member(&item, "y");
    entry->has_type = read_kind(&item, entity);
    entry->has_cell = read_coordinate(&x, &entity->x) && read_coordinate(&y, &entity->y);
    entity->to_x = entity->x;
    entity->to_y = entity->y;
    Field to = entity_member(&item, entity->type, "to");
    read_cell(&to, &entity->to_x, &entity->to_y);
    Field id = entity_member(&item, entity->type, "id");
    Field label = id.json ? id : entity_member(&item, entity->type, "target");
    entry->label = field_is_label(&label) ? field_copy_label(&label) : NULL;
}

Entry *entry_create(char *text) {
    Entry *entry = malloc(sizeof *entry);
    cJSON *json = cJSON_Parse(text);
    if (!entry || !json) {
        cJSON_Delete(json);
        free(entry);
        free(text);
        return NULL;
    }
    *entry = (Entry){.text = text, .json = json};
    if (cJSON_IsObject(json)) {
        understand(entry);
    }
    return entry;
}

void entry_destroy(Entry *entry) {
    if (entry) {
        cJSON_Delete(entry->json);
        free(entry->entity.text);
        free(entry->label);
        free(entry->text);
        free(entry);
    }
}

Entry *entry_with(const Entry *entry, const char *key, Span value) {
    if (!entry || !cJSON_IsObject(entry->json)) {
        return NULL;
    }
    /* A new setting goes above the map, where it is seen. */
    return entry_create(source_with(span_of(entry->text), key, value, "tiles"));
}

void text_add_cell(Text *text, int32_t x, int32_t y) {
    char cell[32];
    snprintf(cell, sizeof cell, "[%d, %d]", x, y);
    text_add(text, cell);
}

/* Uses up the object and the value. */
static char *replace_value(char *object, const char *key, Text *value) {
    char *json = text_finish(value);
    char *changed = object && json ? source_with(span_of(object), key, span_of(json), NULL) : NULL;
    free(json);
    free(object);
    *value = (Text){0};
    return changed;
}

Entry *entry_placed(const Entry *entry, const Entity *where) {
    if (!entry || !cJSON_IsObject(entry->json)) {
        return NULL;
    }
    const Entity *old = &entry->entity;
    Text value = {0};
    text_add(&value, entry->text);
    char *text = text_finish(&value);
    value = (Text){0};
    if (!entry->has_cell || where->x != old->x) {
        text_add_number(&value, where->x);
        text = replace_value(text, "x", &value);
    }
    if (!entry->has_cell || where->y != old->y) {
        text_add_number(&value, where->y);
        text = replace_value(text, "y", &value);
    }
    const Property *to = property_of_kind(entity_kinds[old->type].properties, VALUE_CELL);
    Value now = to ? entry_value(entry, to) : (Value){0};
    if (now.given && !now.wrong && (where->to_x != now.x || where->to_y != now.y)) {
        text_add_cell(&value, where->to_x, where->to_y);
        text = replace_value(text, to->name, &value);
    }
    return entry_create(text);
}

static bool read_value(const Field *field, const Entry *entry, const Property *property,
                       Value *value) {
    int32_t number = 0;
    switch (property->kind) {
    case VALUE_TEXT:
        value->text = cJSON_IsString(field->json) ? field->json->valuestring : "";
        return cJSON_IsString(field->json);
    case VALUE_ID:
    case VALUE_TARGET:
        value->text = entry->label ? entry->label : "";
        return entry->label != NULL;
    case VALUE_CELL:
        return read_cell(field, &value->x, &value->y);
    default:
        if (!property_read_number(field, property, &number)) {
            return false;
        }
        value->number = property->kind == VALUE_NUMBER ? field->json->valuedouble : number;
        return true;
    }
}

static Field member_of(const Field *object, const char *key) {
    return cJSON_IsObject(object->json) ? field_member(object, key)
                                        : (Field){.problems = object->problems};
}

Value entry_value(const Entry *entry, const Property *property) {
    Problems counted;
    Field object = quiet_field(entry->json, &counted);
    bool in_goal = setting_is_in_goal(property->name);
    Field outer = member_of(&object, in_goal ? "goal" : property->name);
    Field field = in_goal ? member_of(&outer, "hens") : outer;
    Value value = {
        .number = property->usual, .x = entry->entity.x, .y = entry->entity.y, .text = ""};
    value.wrong = field.json ? !read_value(&field, entry, property, &value)
                             : outer.json && !cJSON_IsObject(outer.json);
    value.given = field.json || value.wrong;
    if (property->kind == VALUE_CHOICE) {
        value.text = property->choices[(int)value.number];
    }
    return value;
}
