#include "formats/level/labels.h"
#include "formats/level/parts.h"
#include <stdlib.h>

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
    int64_t hens = 0;
    bool all_known = true;
    for (Field item = field_first(list); item.json; field_advance(&item)) {
        Entity *entity = &entities[level->entity_count++];
        if (read_entity(&item, level, entity)) {
            hens += entity_hen_count(entity);
        } else {
            all_known = false;
        }
    }
    number_names(list, level);
    keep_doors_apart(list, level);
    if (hens > LEVEL_MAX_HENS) {
        field_error(list, "%s hens is more than the limit of %s", grouped(hens).text,
                    grouped(LEVEL_MAX_HENS).text);
    }
    /* An entity of unknown type may be the leader, misspelt. */
    if (all_known && level_count_entities(level, ENTITY_LEADER) == 0) {
        field_error(list, "there is no leader; add {\"type\": \"leader\", \"x\": ..., \"y\": ...}");
    }
}
