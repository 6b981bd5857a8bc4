/* Where an edited level comes from, and where it is saved. */
#pragma once
#include "pecking/formats/document.h"

typedef struct {
    Document *document; /* NULL, with an error added, when there is none */
    char *path;         /* to save at, for SDL_free */
    bool converted;     /* from a Tiled or LDtk map, so the path is that of a new file beside it */
} Source;

/* A path that names no file gives the starter level. */
Source source_open(const char *path, const char *assets_folder, Problems *problems);

enum { NO_FILE = 0 };
/* Differs when the file's bytes do. NO_FILE when it cannot be read. */
uint32_t source_mark(const char *path);

/* The first of stem.json, stem-2.json and so on that names no file, for SDL_free; or NULL. */
char *unused_level_path(const char *stem);
