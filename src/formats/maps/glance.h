/* What a file is, judged by its outermost keys without building its JSON. That keeps a level as
 * quick to open as it would be without maps, and refuses a huge map at once. */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    FILE_OTHER, /* a level, or anything that the level's reader should explain */
    FILE_TILED_MAP,
    FILE_TILED_XML,
    FILE_TILED_PART, /* a tileset, a template or a world */
    FILE_LDTK_PROJECT,
    FILE_LDTK_LEVEL,
} FileKind;

typedef struct {
    FileKind kind;
    int64_t width, height; /* that a Tiled map claims; 0 if it is infinite */
} Glance;

/* text[size] is NUL. */
Glance glance_at(const char *text, size_t size);
bool looks_like_xml(const char *text, size_t size);
