#include "pecking/formats/level_file.h"
#include "formats/level/parts.h"
#include "pecking/formats/file.h"
#include "pecking/formats/maps.h"
#include <stdlib.h>

/* A rescue level may hold anything under a brawl's keys. `mode` is read before them. */
static void read_setting(const Field *field, void *target) {
    Level *level = target;
    const Property *setting = property_named(level_settings, field->key);
    if (level->mode == MODE_BRAWL || property_suits(setting, MODE_RESCUE)) {
        property_read(field, setting, level);
    }
}

static void read_goal_hens(const Field *field, void *level) {
    property_read(field, property_named(level_settings, GOAL_SETTING), level);
}

static void read_goal(const Field *field, void *level) {
    static const Key keys[] = {{"hens", read_goal_hens, OPTIONAL_KEY}, {0}};
    if (cJSON_IsObject(field->json)) {
        field_read_keys(field, keys, level);
    } else {
        field_mismatch(field, "an object such as {\"hens\": 4}");
    }
}

/* The settings, and with them `format`, `tiles`, `entities` and the end of the table. */
enum { MAX_LEVEL_KEYS = MAX_SETTINGS + 4 };

static void list_keys(Key *key) {
    *key++ = (Key){"format", NULL, OPTIONAL_KEY};
    for (const Property *setting = level_settings; setting->name; setting++) {
        *key++ = setting_is_in_goal(setting->name)
                     ? (Key){"goal", read_goal, OPTIONAL_KEY}
                     : (Key){setting->name, read_setting, OPTIONAL_KEY};
    }
    *key++ = (Key){"tiles", read_tiles, REQUIRED_KEY};
    *key++ = (Key){"entities", read_entities, REQUIRED_KEY};
    *key = (Key){0};
}

const ListLimit level_limits[] = {
    {.name = "tiles", .most = LEVEL_MAX_HEIGHT, .refusal = TOO_MANY_ROWS},
    {.name = "entities", .most = LEVEL_MAX_ENTITIES, .refusal = TOO_MANY_ENTITIES},
    {0},
};

Level *level_parse(const char *text, size_t size, Problems *problems) {
    Key keys[MAX_LEVEL_KEYS];
    list_keys(keys);
    Format format = {keys, level_limits, review_design};
    Level *level = level_create(0, 0, 0);
    if (!json_read(text, size, &format, level, problems)) {
        level_destroy(level);
        return NULL;
    }
    return level;
}

Level *level_read(const char *path, Problems *problems) {
    size_t size = 0;
    char *text = file_read(path, &size, problems);
    Level *level = text ? level_or_map_parse(path, text, size, problems) : NULL;
    free(text);
    return level;
}
