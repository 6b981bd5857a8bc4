/* Finds a level among a project's worlds and files. */
#include "formats/maps/ldtk/ldtk.h"
#include "formats/maps/linked_file.h"
#include "formats/maps/members.h"
#include "formats/maps/naming.h"
#include "formats/maps/tally.h"
#include <string.h>

typedef struct {
    Map *map;
    const cJSON *found; /* the first that matches */
    const char *found_path;
    int32_t level_count;
    Tally all, matching;
} Search;

static void search_world(Search *search, const Field *world, const char *world_name) {
    Map *map = search->map;
    const char *wanted = map->options->level;
    Field levels = member_list(world, "levels");
    for (Field level = field_first(&levels); level.json; field_advance(&level)) {
        const char *name = member_text(&level, "identifier", "");
        const char *path = world_name ? map_print(map, "%s/%s", world_name, name) : name;
        if (!field_is_object(&level) || !map_is_sound(map)) {
            return;
        }
        search->level_count++;
        tally_add(&search->all, path);
        if (!wanted || path_ends_with(path, wanted)) {
            tally_add(&search->matching, path);
            search->found_path = search->found ? search->found_path : path;
            search->found = search->found ? search->found : level.json;
        }
    }
}

static bool search_project(Search *search, const Field *project) {
    Map *map = search->map;
    const char *wanted = map->options->level;
    Field worlds = member_list(project, "worlds");
    search_world(search, project, NULL);
    for (Field world = field_first(&worlds); world.json; field_advance(&world)) {
        search_world(search, &world, member_text(&world, "identifier", ""));
    }
    if (!map_is_sound(map)) {
        return false;
    }
    if (search->level_count == 0) {
        map_error(map, "the project has no level");
    } else if (!search->found) {
        map_error(map, "no level is named %s; the project has %s", in_quotes(wanted).text,
                  tally_names(&search->all).text);
    } else if (wanted && search->matching.count > 1) {
        map_error(map, "several levels are named %s; choose from %s", in_quotes(wanted).text,
                  tally_names(&search->matching).text);
    }
    return map_is_sound(map);
}

/* An identifier cannot hold a space, so designers write First_light. */
static char *name_for_players(Map *map, const Field *level) {
    char *name = map_print(map, "%s", member_text(level, "identifier", ""));
    for (char *at = name; at && (at = strchr(at, '_'));) {
        *at = ' ';
    }
    return name;
}

static void note_choice(const Search *search) {
    Problems *problems = search->map->problems;
    char among[48] = "";
    if (!search->map->options->level && search->level_count > 1) {
        snprintf(among, sizeof among, " (the first of %d)", search->level_count);
    }
    snprintf(problems->note, sizeof problems->note, "level %s%s, ",
             in_quotes(search->found_path).text, among);
}

bool ldtk_read(Map *map, const Field *project) {
    Search search = {.map = map};
    map->layer_noun = "IntGrid layer";
    if (!search_project(&search, project)) {
        return false;
    }
    note_choice(&search);
    Field levels = member(project, "levels");
    Field level = {search.found, &levels, search.found_path, 0, map->problems};
    map->name = name_for_players(map, &level);
    Field link = member(&level, "externalRelPath");
    if (!link.json || member(&level, "layerInstances").json) {
        return ldtk_read_level(map, project, &level);
    }
    const LinkedFile *file = linked_file_open(map, NULL, &link);
    return file && ldtk_read_level(map, project, &file->root);
}
