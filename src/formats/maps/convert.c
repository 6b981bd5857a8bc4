/* The steps from an editor's file to a level. The result goes through the level's own reader, so a
 * map is held to every rule and limit that a level is. */
#include "formats/maps/draft.h"
#include "formats/maps/glance.h"
#include "formats/maps/ldtk/ldtk.h"
#include "formats/maps/members.h"
#include "formats/maps/tiled/tiled.h"
#include "pecking/formats/file.h"
#include "pecking/formats/level_file.h"
#include "pecking/formats/system.h"
#include <stdlib.h>
#include <string.h>

bool is_map(const char *text, size_t size) {
    return glance_at(text, size).kind != FILE_OTHER;
}

bool is_map_file(const char *path) {
    if (path_status(path).kind != PATH_FILE) {
        return false;
    }
    Problems ignored = {0};
    size_t size = 0;
    char *text = file_read(path, &size, &ignored);
    bool found = text && is_map(text, size);
    free(text);
    return found;
}

static bool read_map(Map *map, const char *text, size_t size) {
    static const char *const refusals[] = {
        [FILE_OTHER] = "this is neither a Tiled map nor an LDtk project",
        [FILE_TILED_XML] = "a TMX map cannot be converted; in Tiled, save it as a JSON map (.tmj)",
        [FILE_TILED_PART] = "this is a Tiled tileset, template or world; give the map that uses it",
        [FILE_LDTK_LEVEL] = "this is one level of an LDtk project; give the .ldtk file that has it",
    };
    Glance glance = glance_at(text, size);
    Field file = {.problems = map->problems};
    if (glance.kind != FILE_OTHER && refusals[glance.kind]) {
        map_error(map, "%s", refusals[glance.kind]);
        return false;
    }
    if (glance.kind == FILE_TILED_MAP && !map_size_fits(&file, glance.width, glance.height)) {
        return false;
    }
    /* A map that is cut short may not look like one, and the place of the cut is more use. */
    cJSON *json = parse_json(text, size, map->problems);
    file.json = json ? map_hold(map, json) : NULL;
    if (!file.json) {
        return false;
    }
    if (glance.kind == FILE_OTHER) {
        map_error(map, "%s", refusals[FILE_OTHER]);
        return false;
    }
    return (glance.kind == FILE_TILED_MAP ? tiled_read : ldtk_read)(map, &file);
}

static bool write_tiles(Draft *draft, cJSON *level) {
    cJSON *rows = cJSON_CreateArray();
    if (!put_member(draft, level, "tiles", rows)) {
        return false;
    }
    char row[LEVEL_MAX_WIDTH + 1] = "";
    for (int32_t y = 0; y < draft->height; y++) {
        for (int32_t x = 0; x < draft->width; x++) {
            row[x] = tile_kinds[draft->tiles[y * draft->width + x]].letters[0];
        }
        if (!cJSON_AddItemToArray(rows, cJSON_CreateString(row))) {
            map_error(draft->map, "out of memory");
            return false;
        }
    }
    return true;
}

static char *write_level(Draft *draft) {
    cJSON *level = map_hold(draft->map, cJSON_CreateObject());
    if (!level || !write_settings(draft, level) || !write_tiles(draft, level) ||
        !write_entities(draft, level)) {
        return NULL;
    }
    /* Spread over lines, since a Document spaces those anew and keeps any others as they are. */
    char *text = cJSON_Print(level);
    if (!text) {
        map_error(draft->map, "out of memory");
    }
    return text;
}

static Phrase entity_label(const Draft *draft, long index) {
    for (int32_t i = 0; i < draft->map->object_count; i++) {
        if (draft->pieces[i].is_entity && index-- == 0) {
            return piece_label(&draft->pieces[i]);
        }
    }
    return (Phrase){"the added leader"};
}

/* The designer has objects before her, so `entities[3].count` becomes `hen (object 7).count`. */
static void relay_problem(const Draft *draft, const Problem *problem) {
    static const char list[] = "entities[";
    const char *text = problem->text;
    char *rest = NULL;
    long index = strncmp(text, list, strlen(list)) ? 0 : strtol(text + strlen(list), &rest, 10);
    problems_add(draft->map->problems, problem->severity, "%s%s",
                 rest ? entity_label(draft, index).text : "", rest ? rest + 1 : text);
}

static Level *build_level(const Draft *draft, const Conversion *conversion) {
    Problems found = {0};
    Level *level = level_parse(conversion->text, conversion->size, &found);
    Problems *problems = draft->map->problems;
    int32_t errors = problems->errors + found.errors;
    int32_t warnings = problems->warnings + found.warnings;
    for (int32_t i = 0; i < found.count; i++) {
        relay_problem(draft, &found.items[i]);
    }
    problems->errors = errors;
    problems->warnings = warnings;
    return level;
}

static bool draw_up(Draft *draft) {
    if (!choose_layers(draft) || !lift_entities(draft) || !sort_objects(draft) ||
        !measure_ground(draft) || !paint_ground(draft) || !place_entities(draft) ||
        !ensure_leader(draft)) {
        return false;
    }
    aliases_warn_of_unused(&draft->aliases);
    return true;
}

bool map_convert(const char *path, const char *text, size_t size, const MapOptions *options,
                 Conversion *conversion, Problems *problems) {
    Map map = {
        .path = path, .options = options, .problems = problems, .errors_before = problems->errors};
    Draft draft = {.map = &map, .aliases = {.map = &map}};
    *conversion = (Conversion){0};
    problems->note[0] = '\0';
    for (int32_t i = 0; i < options->aliases.count; i++) {
        map_alias_is_valid(options->aliases.items[i], problems);
    }
    if (map_is_sound(&map) && read_map(&map, text, size) && draw_up(&draft)) {
        conversion->text = write_level(&draft);
    }
    if (conversion->text) {
        conversion->size = strlen(conversion->text);
        conversion->level = build_level(&draft, conversion);
    }
    map_release(&map);
    if (!conversion->level) {
        problems->note[0] = '\0';
        conversion_release(conversion);
    }
    return conversion->level != NULL;
}

void conversion_release(Conversion *conversion) {
    level_destroy(conversion->level);
    cJSON_free(conversion->text);
    *conversion = (Conversion){0};
}

Level *level_or_map_parse(const char *path, const char *text, size_t size, Problems *problems) {
    if (!is_map(text, size)) {
        return level_parse(text, size, problems);
    }
    Conversion conversion;
    map_convert(path, text, size, &(MapOptions){0}, &conversion, problems);
    cJSON_free(conversion.text);
    return conversion.level;
}
