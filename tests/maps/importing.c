#include "maps/importing.h"
#include <cjson/cJSON.h>
#include <stdlib.h>
#include <string.h>

#define APPEND(buffer, ...)                                                                        \
    snprintf((buffer) + strlen(buffer), sizeof(buffer) - strlen(buffer), __VA_ARGS__)

static void describe_entity(Imported *imported, cJSON *entity) {
    APPEND(imported->entities, "%s%s %d,%d", imported->entities[0] ? "; " : "",
           cJSON_GetObjectItem(entity, "type")->valuestring,
           cJSON_GetObjectItem(entity, "x")->valueint, cJSON_GetObjectItem(entity, "y")->valueint);
    for (int i = 0; i < 3; i++) {
        cJSON_DeleteItemFromArray(entity, 0);
    }
    if (entity->child) {
        char *keys = cJSON_PrintUnformatted(entity);
        APPEND(imported->entities, " %s", keys);
        cJSON_free(keys);
    }
}

static void describe(Imported *imported, const char *text) {
    cJSON *level = cJSON_Parse(text);
    cJSON *rows = cJSON_DetachItemFromObject(level, "tiles");
    cJSON *entities = cJSON_DetachItemFromObject(level, "entities");
    bool added_leader = strstr(imported->said.text, "there is no leader") != NULL;
    for (const cJSON *row = rows->child; row; row = row->next) {
        APPEND(imported->rows, "%s%s", row->valuestring, row->next ? "|" : "");
    }
    for (cJSON *entity = entities->child; entity; entity = entity->next) {
        if (entity->next || !added_leader) {
            describe_entity(imported, entity);
        }
    }
    cJSON_PrintPreallocated(level, imported->settings, sizeof imported->settings, false);
    cJSON_Delete(rows);
    cJSON_Delete(entities);
    cJSON_Delete(level);
}

Imported import_text(const char *text, MapOptions options) {
    Problems problems = {0};
    Conversion conversion;
    Imported imported = {.converted =
                             map_convert(PECKING_SOURCE_DIR "/tests/maps/samples/map", text,
                                         strlen(text), &options, &conversion, &problems)};
    assert_int_equal(imported.converted, problems.errors == 0);
    APPEND(imported.note, "%s", problems.note);
    for (const Problem *problem = problems.items; problem < problems.items + problems.count;
         problem++) {
        APPEND(imported.said.text, "%s\n", problem->text);
        if (problem->severity == SEVERITY_ERROR && !imported.error.text[0]) {
            APPEND(imported.error.text, "%s", problem->text);
        }
    }
    if (imported.converted) {
        describe(&imported, conversion.text);
        conversion_release(&conversion);
    } else {
        /* So that a test of rows or entities fails with the cause. */
        APPEND(imported.rows, "%.320s", imported.error.text);
        APPEND(imported.entities, "%.320s", imported.error.text);
    }
    return imported;
}

Imported import_with(const char *text, MapOptions options) {
    Printed map = with_quotes(text);
    return import_text(map.text, options);
}

Imported import(const char *text) {
    return import_with(text, (MapOptions){0});
}

void expect_text(const char *found, const char *expected, const char *file, int line) {
    Printed wanted = with_quotes(expected);
    _assert_string_equal(found, wanted.text, file, line);
}

void expect_part(const char *found, const char *part, bool wanted, const char *file, int line) {
    Printed sought = with_quotes(part);
    if ((strstr(found, sought.text) != NULL) != wanted) {
        print_error("%s is%s in:\n%s", sought.text, wanted ? " not" : "", found);
        _fail(file, line);
    }
}
