/* Tiled maps and LDtk projects, turned into levels as docs/importing.md describes. */
#pragma once
#include "pecking/formats/problems.h"
#include "pecking/sim/level.h"

/* What an option that may be repeated was given, in order. */
enum { MAX_MAP_WORDS = 64 };
typedef struct {
    const char *items[MAX_MAP_WORDS];
    int32_t count;
} MapWords;

/* Is told the path of each file just before it is read. */
typedef struct {
    void (*hear)(void *context, const char *path);
    void *context;
} FileListener;

/* {0} takes the first level, the usual layers and no aliases. */
typedef struct {
    const char *level;     /* of an LDtk project: NAME or WORLD/NAME */
    MapWords layers;       /* each NAME or GROUP/NAME */
    MapWords aliases;      /* each NAME=KIND */
    FileListener listener; /* for the files that the map names */
} MapOptions;

typedef struct {
    Level *level;
    char *text; /* the level as JSON, for level_parse or document_parse */
    size_t size;
} Conversion;

/* Whether Tiled or LDtk saved this, convertible or not. text[size] is NUL. */
bool is_map(const char *text, size_t size);
/* The same of a file. False for one that is missing, unreadable or a pipe. */
bool is_map_file(const char *path);

/* Whether this is NAME=KIND with a kind of tile or entity. If not, an error says why. */
bool map_alias_is_valid(const char *alias, Problems *problems);

/* `text` is what the file at `path` holds; the files that it names are read from beside it.
 * False exactly when an error was added, and then there is nothing to release. The problems take
 * in those of the level, and their note says which level and layers were chosen. */
bool map_convert(const char *path, const char *text, size_t size, const MapOptions *options,
                 Conversion *conversion, Problems *problems);
void conversion_release(Conversion *conversion);

/* level_parse for the text of a level, and the usual conversion for that of a map. */
Level *level_or_map_parse(const char *path, const char *text, size_t size, Problems *problems);
