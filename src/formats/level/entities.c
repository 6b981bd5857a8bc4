#include "formats/level/parts.h"
#include <stdlib.h>

static void read_hens(const Field *field, int32_t least, Entity *entity) {
    if (cJSON_IsNumber(field->json) && field->json->valuedouble > LEVEL_MAX_HENS) {
        field_error(field, "more hens than the limit of %s", grouped(LEVEL_MAX_HENS).text);
    } else {
        field_int32(field, least, LEVEL_MAX_HENS, &entity->count);
    }
}

static void read_followers(const Field *field, void *entity) {
    read_hens(field, 0, entity);
}

static void read_count(const Field *field, void *entity) {
    read_hens(field, 1, entity);
}

static void read_boost(const Field *field, void *entity) {
    field_scaled(field, FACTOR_ONE, LEVEL_MIN_BOOST, LEVEL_MAX_BOOST, &((Entity *)entity)->boost);
}

static void read_sign_text(const Field *field, void *entity) {
    ((Entity *)entity)->text = field_copy_text(field);
}

typedef struct {
    const char *name;
    Entity defaults;
    Key keys[8];
} EntityKind;

/* Every entity has these, and read_entity reads them. */
#define SHARED_KEYS                                                                                \
    {.name = "type"}, {.name = "x"}, {                                                             \
        .name = "y"                                                                                \
    }

static const EntityKind kinds[] = {
    {"leader",
     {.type = ENTITY_LEADER},
     {SHARED_KEYS,
      {"followers", read_followers, OPTIONAL_KEY},
      {"boost", read_boost, OPTIONAL_KEY}}},
    {"hen",
     {.type = ENTITY_HEN, .count = 1},
     {SHARED_KEYS, {"count", read_count, OPTIONAL_KEY}, {.name = "id"}}},
    {"owlet", {.type = ENTITY_OWLET}, {SHARED_KEYS}},
    {"coop", {.type = ENTITY_COOP}, {SHARED_KEYS}},
    {"checkpoint", {.type = ENTITY_CHECKPOINT}, {SHARED_KEYS}},
    {"sign", {.type = ENTITY_SIGN}, {SHARED_KEYS, {"text", read_sign_text, OPTIONAL_KEY}}},
    {"grain", {.type = ENTITY_GRAIN}, {SHARED_KEYS}},
    {0},
};

static const char *const kinds_not_yet[] = {"splitter", "spring", "fox",  "hawk", "plate", "door",
                                            "platform", "perch",  "bell", "fan",  "team",  NULL};

static bool read_coordinate(const Field *item, const char *key, int32_t cells, int32_t *cell) {
    Field field = field_member(item, key);
    double number = cJSON_GetNumberValue(field.json);
    if (cells > 0 && (number < 0 || number >= cells)) {
        field_error(&field, "%.12g is outside the map, where %s runs from 0 to %d", number, key,
                    cells - 1);
        return false;
    }
    return field_int32(&field, 0, INT32_MAX, cell) && cells > 0;
}

static void read_place(const Field *item, const Level *level, Entity *entity) {
    bool has_x = read_coordinate(item, "x", level->width, &entity->x);
    bool has_y = read_coordinate(item, "y", level->height, &entity->y);
    if (!has_x || !has_y || level_tile(level, entity->x, entity->y) != TILE_SOLID) {
        return;
    }
    /* The usual slip is to name the ground, and not the cell above it. */
    if (entity->y > 0 && level_tile(level, entity->x, entity->y - 1) != TILE_SOLID) {
        field_error(item, "inside a wall at x %d, y %d; to stand on that solid tile, use y %d",
                    entity->x, entity->y, entity->y - 1);
    } else {
        field_error(item, "inside a wall at x %d, y %d; move it off the solid tiles", entity->x,
                    entity->y);
    }
}

/* False when it is not even known what the entity is. */
static bool read_entity(const Field *item, const Level *level, Entity *entity) {
    if (!field_is_object(item)) {
        return false;
    }
    Field type = field_member(item, "type");
    int row = field_name(&type, NAMES(kinds), kinds_not_yet);
    if (row != NO_NAME) {
        *entity = kinds[row].defaults;
        entity->boost = FACTOR_ONE;
        field_read_keys(item, kinds[row].keys, entity);
    }
    read_place(item, level, entity);
    if (entity->type == ENTITY_SIGN && !entity->text) {
        entity->text = calloc(1, 1);
        if (!entity->text) {
            field_error(item, "out of memory");
        }
    }
    return row != NO_NAME;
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
    if (hens > LEVEL_MAX_HENS) {
        field_error(list, "%s hens is more than the limit of %s", grouped(hens).text,
                    grouped(LEVEL_MAX_HENS).text);
    }
    /* An entity of unknown type may be the leader, misspelt. */
    if (all_known && level_count_entities(level, ENTITY_LEADER) == 0) {
        field_error(list, "there is no leader; add {\"type\": \"leader\", \"x\": ..., \"y\": ...}");
    }
}
