/* The map's own properties, as the level's settings. */
#include "formats/maps/draft.h"
#include "formats/maps/tally.h"
#include <string.h>

/* "goal.hens" is also "goal", and "Goal_hens" since LDtk allows no dot. */
static bool names_setting(const char *name, const Property *setting) {
    char plain[32];
    snprintf(plain, sizeof plain, "%s", setting->name);
    char *dot = strchr(plain, '.');
    if (dot) {
        *dot = '_';
    }
    return name_is(name, strlen(name), setting->name) || name_is(name, strlen(name), plain) ||
           (dot && name_is(plain, (size_t)(dot - plain), name));
}

static bool is_given(const Attribute *attribute) {
    const char *text = cJSON_GetStringValue(attribute->value);
    return attribute->value && (!text || *text);
}

bool map_is_brawl(const Map *map) {
    const Property *mode = property_named(level_settings, "mode");
    for (const Attribute *attribute = map->attributes; attribute; attribute = attribute->next) {
        if (is_given(attribute) && names_setting(attribute->name, mode)) {
            const char *name = cJSON_GetStringValue(attribute->value);
            return name && word_is(name, strlen(name), mode->choices[MODE_BRAWL]);
        }
    }
    return false;
}

/* `"goal": { "hens": 4 }` is written out here, because cJSON would give it three lines. */
static void put_inner_setting(Draft *draft, cJSON *level, const char *name, cJSON *value) {
    Map *map = draft->map;
    const char *dot = strchr(name, '.');
    char *inner = cJSON_PrintUnformatted(value);
    const char *key = map_print(map, "%.*s", (int)(dot - name), name);
    const char *line = inner ? map_print(map, "{ \"%s\": %s }", dot + 1, inner) : NULL;
    put_member(draft, level, key, cJSON_CreateRaw(line));
    cJSON_free(inner);
    cJSON_Delete(value);
}

static void put_setting(Draft *draft, cJSON *level, const Property *setting, const cJSON *given) {
    cJSON *value = value_for(setting, given);
    if (strchr(setting->name, '.')) {
        put_inner_setting(draft, level, setting->name, value);
    } else {
        put_member(draft, level, setting->name, value);
    }
}

static void write_setting(Draft *draft, cJSON *level, const Property *setting) {
    const Map *map = draft->map;
    for (const Attribute *attribute = map->attributes; attribute; attribute = attribute->next) {
        if (is_given(attribute) && names_setting(attribute->name, setting)) {
            put_setting(draft, level, setting, attribute->value);
            return;
        }
    }
    if (map->name && strcmp(setting->name, "name") == 0) {
        put_member(draft, level, "name", cJSON_CreateString(map->name));
    }
}

static bool is_setting(const char *name) {
    const Property *setting = level_settings;
    while (setting->name && !names_setting(name, setting)) {
        setting++;
    }
    return setting->name != NULL;
}

bool write_settings(Draft *draft, cJSON *level) {
    const Map *map = draft->map;
    Tally others = {0};
    put_member(draft, level, "format", cJSON_CreateNumber(1));
    for (const Property *setting = level_settings; setting->name; setting++) {
        write_setting(draft, level, setting);
    }
    for (const Attribute *attribute = map->attributes; attribute; attribute = attribute->next) {
        bool is_designers_own = attribute->name[0] == '_' || attribute->name[0] == '$';
        if (is_given(attribute) && is_designers_own) {
            put_member(draft, level, attribute->name, value_for(NULL, attribute->value));
        } else if (is_given(attribute) && !is_setting(attribute->name)) {
            tally_add(&others, attribute->name);
        }
    }
    if (others.count > 0) {
        map_warning(map, "map properties that are no setting of a level are left out: %s",
                    tally_names(&others).text);
    }
    return map_is_sound(map);
}
