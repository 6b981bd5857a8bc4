#include "app/editor/source.h"
#include "pecking/formats/file.h"
#include "pecking/formats/maps.h"
#include "pecking/formats/system.h"
#include <SDL.h>
#include <stdlib.h>

static bool is_missing(const char *path) {
    return path_status(path).kind == PATH_ABSENT;
}

char *unused_level_path(const char *stem) {
    enum { MOST_TRIES = 10000 };
    char *path = NULL;
    SDL_asprintf(&path, "%s.json", stem);
    for (int nth = 2; path && !is_missing(path); nth++) {
        SDL_free(path);
        path = NULL;
        if (nth <= MOST_TRIES) {
            SDL_asprintf(&path, "%s-%d.json", stem, nth);
        }
    }
    return path;
}

uint32_t source_mark(const char *path) {
    Problems unheard = {0};
    size_t size = 0;
    char *bytes = file_read(path, &size, &unheard);
    uint32_t mark = bytes ? 1 : NO_FILE;
    for (size_t i = 0; bytes && i < size; i++) {
        mark = (mark ^ (unsigned char)bytes[i]) * 16777619U; /* FNV-1a */
    }
    free(bytes);
    return mark;
}

static Document *read_starter(const char *assets_folder, Problems *problems) {
    char *path = NULL;
    SDL_asprintf(&path, "%s/editor/starter.json", assets_folder);
    Problems own = {0};
    Document *document = path ? document_read(path, &own) : NULL;
    if (!document) {
        problems_add(problems, SEVERITY_ERROR, "cannot be started from %s/editor/starter.json: %s",
                     assets_folder, own.items[0].text);
    }
    SDL_free(path);
    return document;
}

/* The level of maps/farm.tmj is saved as maps/farm.level.json, or the next such name that is free.
 */
static char *path_beside_map(const char *path) {
    const char *dot = SDL_strrchr(path_name(path), '.');
    size_t length = dot ? (size_t)(dot - path) : SDL_strlen(path);
    char *stem = NULL;
    char *beside =
        SDL_asprintf(&stem, "%.*s.level", (int)length, path) >= 0 ? unused_level_path(stem) : NULL;
    SDL_free(stem);
    return beside;
}

static Document *convert_map(const char *path, Problems *problems) {
    size_t size = 0;
    char *text = file_read(path, &size, problems);
    Conversion conversion = {0};
    Document *document = NULL;
    if (text && map_convert(path, text, size, &(MapOptions){0}, &conversion, problems)) {
        document = document_parse(conversion.text, conversion.size, problems);
        conversion_release(&conversion);
    }
    free(text);
    return document;
}

Source source_open(const char *path, const char *assets_folder, Problems *problems) {
    Source source = {.converted = is_map_file(path)};
    source.path = source.converted ? path_beside_map(path) : SDL_strdup(path);
    if (!source.path) {
        problems_add(problems, SEVERITY_ERROR, "out of memory");
    } else if (source.converted) {
        source.document = convert_map(path, problems);
    } else if (is_missing(path)) {
        source.document = read_starter(assets_folder, problems);
    } else {
        source.document = document_read(path, problems);
    }
    return source;
}
