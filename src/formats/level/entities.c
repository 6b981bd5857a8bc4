#include "formats/level/labels.h"
#include "formats/level/parts.h"
#include <stdlib.h>

/* Only a check: a name gets its number once every entity has been read. */
static void check_name(const Field *field, EntityType type) {
    if (field_is_label(field)) {
        return;
    }
    /* A heap's id may be any value, as it always could. */
    if (type == ENTITY_HEN) {
        field_warning(field, "no bell can name this; give one name in quotes, such as \"ada\"");
    } else {
        field_mismatch(field, "one name in quotes, such as \"gate\"");
    }
}

static void read_own_key(const Field *field, void *target) {
    Entity *entity = target;
    const Property *property = property_named(entity_kinds[entity->type].properties, field->key);
    if (property->kind == VALUE_ID || property->kind == VALUE_TARGET) {
        check_name(field, entity->type);
    } else if (property->kind != VALUE_CELL) {
        property_read(field, property, entity);
    }
}

bool read_kind(const Field *item, Entity *entity) {
    Field type = field_member(item, "type");
    int row = field_name(&type, NAMES(entity_kinds));
    if (row == NO_NAME) {
        return false;
    }
    *entity = (Entity){.type = (EntityType)row, .boost = FACTOR_ONE};
    enum { SHARED_KEYS = 3 };
    Key keys[SHARED_KEYS + MAX_PROPERTIES + 1] = {{.name = "type"}, {.name = "x"}, {.name = "y"}};
    Key *key = &keys[SHARED_KEYS];
    for (const Property *property = entity_kinds[row].properties; property->name; property++) {
        property_keep_usual(property, entity);
        *key++ = (Key){property->name, read_own_key, OPTIONAL_KEY};
    }
    field_read_keys(item, keys, entity);
    return true;
}

Field entity_member(const Field *item, EntityType type, const char *key) {
    if (property_named(entity_kinds[type].properties, key)) {
        return field_member(item, key);
    }
    return (Field){.parent = item, .key = key, .problems = item->problems};
}

/* False when it is not even known what the entity is. */
static bool read_entity(const Field *item, const Level *level, Entity *entity) {
    if (!field_is_object(item)) {
        return false;
    }
    bool known = read_kind(item, entity);
    read_place(item, level, entity);
    if (entity->type == ENTITY_SIGN && !entity->text) {
        entity->text = calloc(1, 1);
        if (!entity->text) {
            field_error(item, "out of memory");
        }
    }
    return known;
}

/* Targets come first, so an id that nothing targets moves no number that matters. */
static void number_names(const Field *list, Level *level) {
    Labels labels;
    if (labels_start(&labels, list)) {
        for (Field item = field_first(list); item.json; field_advance(&item)) {
            Entity *entity = &level->entities[item.index];
            Field target = entity_member(&item, entity->type, "target");
            entity->target = labels_number(&labels, &target);
        }
        for (Field item = field_first(list); item.json; field_advance(&item)) {
            Entity *entity = &level->entities[item.index];
            Field id = entity_member(&item, entity->type, "id");
            entity->id = labels_number(&labels, &id);
        }
    }
    labels_release(&labels);
}

void read_entities(const Field *list, void *target) {
    Level *level = target;
    if (cJSON_GetArraySize(list->json) > LEVEL_MAX_ENTITIES) {
        field_error(list, TOO_MANY_ENTITIES);
        return;
    }
    Entity *entities = field_allocate_items(list, sizeof *entities);
    if (!entities) {
        return;
    }
    free(level->entities);
    level->entities = entities;
    bool all_known = true;
    for (Field item = field_first(list); item.json; field_advance(&item)) {
        Entity *entity = &entities[level->entity_count++];
        if (!read_entity(&item, level, entity)) {
            entity->type = ENTITY_OWLET;
            all_known = false;
        }
    }
    number_names(list, level);
    keep_doors_apart(list, level);
    check_cast(list, level, all_known);
}
