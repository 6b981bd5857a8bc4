/* The files that a map names: tilesets, templates and separate levels. Each is read once. */
#pragma once
#include "formats/maps/map.h"

enum { MAX_LINKED_FILES = 1024, MAX_LINK_DEPTH = 8 };

struct LinkedFile {
    const char *path;
    Field top, root; /* complaints about `root` begin with the file's name */
    size_t size;
    /* What the reader made of it, if anything yet. */
    const void *tileset, *template_object;
    const LinkedFile *opened_by; /* last time; NULL for the map */
    LinkedFile *next;
};

/* The JSON or XML file whose path is the text of `link`, counted from the file `from`, or from the
 * map for NULL. A link back to `from`, or to any file on the way to it, is refused. */
LinkedFile *linked_file_open(Map *map, const LinkedFile *from, const Field *link);
