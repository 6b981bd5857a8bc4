#include "formats/maps/linked_file.h"
#include "formats/maps/glance.h"
#include "formats/maps/members.h"
#include "formats/maps/tiled/xml.h"
#include "pecking/formats/file.h"
#include "pecking/formats/system.h"
#include <stdlib.h>
#include <string.h>

static const char *path_beside(Map *map, const char *neighbour, const char *name) {
    int folder = path_is_rooted(name) ? 0 : (int)(path_name(neighbour) - neighbour);
    return map_print(map, "%.*s%s", folder, neighbour, name);
}

/* A loop through "../a/b.tsx" spells a longer path each time round, so depth is a loop too. */
static bool closes_a_loop(const Map *map, const LinkedFile *from, const char *path) {
    for (int depth = 1; from; from = from->opened_by, depth++) {
        if (depth == MAX_LINK_DEPTH || strcmp(from->path, path) == 0) {
            return true;
        }
    }
    return strcmp(map->path, path) == 0;
}

static cJSON *read_tree(LinkedFile *file, Problems *problems) {
    /* Nobody will write to a pipe that a map names, so reading it would wait for ever. */
    PathKind kind = path_status(file->path).kind;
    if (kind == PATH_DEVICE || kind == PATH_FOLDER) {
        problems_add(problems, SEVERITY_ERROR, "cannot read: it is not a plain file");
        return NULL;
    }
    char *text = file_read(file->path, &file->size, problems);
    if (!text) {
        return NULL;
    }
    cJSON *json =
        (looks_like_xml(text, file->size) ? parse_xml : parse_json)(text, file->size, problems);
    free(text);
    return json;
}

static bool load(Map *map, LinkedFile *file, const Field *link) {
    const char *name = link->json->valuestring;
    FileListener listener = map->options->listener;
    if (listener.hear) {
        listener.hear(listener.context, file->path);
    }
    Problems problems = {0};
    cJSON *json = read_tree(file, &problems);
    const Problem *cause = &problems.items[0];
    if (!json && cause->line > 0) {
        field_error(link, "%s:%d:%d: %s", in_quotes(name).text, cause->line, cause->column,
                    cause->text);
    } else if (!json) {
        field_error(link, "%s: %s", in_quotes(name).text, cause->text);
    }
    file->top = (Field){.problems = map->problems};
    file->root = (Field){json ? map_hold(map, json) : NULL, &file->top, name, 0, map->problems};
    return file->root.json && field_is_object(&file->root);
}

static bool files_fit(const Map *map, const Field *link) {
    size_t count = 0;
    size_t bytes = 0;
    for (const LinkedFile *file = map->files; file; file = file->next) {
        count++;
        bytes += file->size;
    }
    if (count > MAX_LINKED_FILES || bytes > FILE_MAX_BYTES) {
        field_error(link, "the map's other files pass the limit of %s files or %d MiB together",
                    grouped(MAX_LINKED_FILES).text, FILE_MAX_MIB);
        return false;
    }
    return true;
}

LinkedFile *linked_file_open(Map *map, const LinkedFile *from, const Field *link) {
    const char *name = field_text(link);
    const char *path = name ? path_beside(map, from ? from->path : map->path, name) : NULL;
    if (!path) {
        return NULL;
    }
    if (closes_a_loop(map, from, path)) {
        field_error(link, "%s makes files refer to each other in a loop, or more than %d deep",
                    in_quotes(name).text, MAX_LINK_DEPTH);
        return NULL;
    }
    for (LinkedFile *file = map->files; file; file = file->next) {
        if (strcmp(file->path, path) == 0) {
            file->opened_by = from;
            return file;
        }
    }
    LinkedFile *file = map_allocate(map, 1, sizeof *file);
    if (!file) {
        return NULL;
    }
    *file = (LinkedFile){.path = path, .opened_by = from, .next = map->files};
    map->files = file;
    return load(map, file, link) && files_fit(map, link) ? file : NULL;
}
