/* Each type of entity: its name, its defaults and its own keys. */
#include "formats/level/parts.h"
#include <string.h>

enum { DOOR_HEIGHT = 3, PLATFORM_WIDTH = 3, PLATFORM_SPEED = 3 * FACTOR_ONE, FAN_HEIGHT = 8 };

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

static void read_latch(const Field *field, void *entity) {
    field_truth(field, &((Entity *)entity)->latch);
}

static void read_height(const Field *field, void *entity) {
    field_int32(field, 1, LEVEL_MAX_HEIGHT, &((Entity *)entity)->size);
}

static void read_width(const Field *field, void *entity) {
    field_int32(field, 1, LEVEL_MAX_PLATFORM_WIDTH, &((Entity *)entity)->size);
}

static void read_speed(const Field *field, void *entity) {
    field_scaled(field, FACTOR_ONE, LEVEL_MIN_PLATFORM_SPEED, LEVEL_MAX_PLATFORM_SPEED,
                 &((Entity *)entity)->speed);
}

/* These two only check. A name gets its number once every entity has been read. */
static void check_name(const Field *field, void *entity) {
    (void)entity;
    if (!field_is_label(field)) {
        field_mismatch(field, "one name in quotes, such as \"gate\"");
    }
}

/* A heap's id may be any value, as it always could. */
static void check_heap_name(const Field *field, void *entity) {
    (void)entity;
    if (!field_is_label(field)) {
        field_warning(field, "no bell can name this; give one name in quotes, such as \"ada\"");
    }
}

typedef struct {
    const char *name;
    Entity defaults;
    Key keys[8];
} EntityKind;

/* Every entity has these. They are read with its place, as `to` is. */
#define SHARED_KEYS                                                                                \
    {.name = "type"}, {.name = "x"}, {                                                             \
        .name = "y"                                                                                \
    }

static const EntityKind kinds[ENTITY_TYPE_COUNT + 1] = {
    [ENTITY_LEADER] = {"leader", .keys = {SHARED_KEYS,
                                          {"followers", read_followers, OPTIONAL_KEY},
                                          {"boost", read_boost, OPTIONAL_KEY}}},
    [ENTITY_HEN] = {"hen",
                    {.count = 1},
                    {SHARED_KEYS,
                     {"count", read_count, OPTIONAL_KEY},
                     {"id", check_heap_name, OPTIONAL_KEY}}},
    [ENTITY_OWLET] = {"owlet", .keys = {SHARED_KEYS}},
    [ENTITY_COOP] = {"coop", .keys = {SHARED_KEYS}},
    [ENTITY_CHECKPOINT] = {"checkpoint", .keys = {SHARED_KEYS}},
    [ENTITY_SIGN] = {"sign", .keys = {SHARED_KEYS, {"text", read_sign_text, OPTIONAL_KEY}}},
    [ENTITY_GRAIN] = {"grain", .keys = {SHARED_KEYS}},
    [ENTITY_PLATE] = {"plate",
                      {.count = 1},
                      {SHARED_KEYS,
                       {"hens", read_count, OPTIONAL_KEY},
                       {"target", check_name, OPTIONAL_KEY},
                       {"latch", read_latch, OPTIONAL_KEY}}},
    [ENTITY_DOOR] = {"door",
                     {.size = DOOR_HEIGHT},
                     {SHARED_KEYS,
                      {"id", check_name, OPTIONAL_KEY},
                      {"height", read_height, OPTIONAL_KEY}}},
    [ENTITY_PLATFORM] = {"platform",
                         {.size = PLATFORM_WIDTH, .speed = PLATFORM_SPEED},
                         {SHARED_KEYS,
                          {"id", check_name, OPTIONAL_KEY},
                          {"width", read_width, OPTIONAL_KEY},
                          {.name = "to"},
                          {"speed", read_speed, OPTIONAL_KEY}}},
    [ENTITY_PERCH] = {"perch", .keys = {SHARED_KEYS, {"target", check_name, OPTIONAL_KEY}}},
    [ENTITY_BELL] = {"bell", .keys = {SHARED_KEYS, {"target", check_name, OPTIONAL_KEY}}},
    [ENTITY_SPLITTER] = {"splitter", .keys = {SHARED_KEYS, {.name = "to"}}},
    [ENTITY_SPRING] = {"spring", .keys = {SHARED_KEYS}},
    [ENTITY_FAN] = {"fan",
                    {.size = FAN_HEIGHT},
                    {SHARED_KEYS, {"height", read_height, OPTIONAL_KEY}}},
    [ENTITY_FOX] = {"fox", .keys = {SHARED_KEYS}},
    [ENTITY_HAWK] = {"hawk", .keys = {SHARED_KEYS}},
};

const char *entity_type_name(EntityType type) {
    return kinds[type].name;
}

Field entity_member(const Field *item, EntityType type, const char *key) {
    for (const Key *known = kinds[type].keys; known->name; known++) {
        if (strcmp(known->name, key) == 0) {
            return field_member(item, key);
        }
    }
    return (Field){.parent = item, .key = key, .problems = item->problems};
}

bool read_kind(const Field *item, Entity *entity) {
    static const char *const not_yet[] = {"team", NULL};
    Field type = field_member(item, "type");
    int row = field_name(&type, NAMES(kinds), not_yet);
    if (row == NO_NAME) {
        return false;
    }
    *entity = kinds[row].defaults;
    entity->type = (EntityType)row;
    entity->boost = FACTOR_ONE;
    field_read_keys(item, kinds[row].keys, entity);
    return true;
}
