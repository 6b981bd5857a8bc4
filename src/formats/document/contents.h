/* What a document holds, and the one way to change it. */
#pragma once
#include "formats/document/entry.h"

/* The bytes of one UTF-8 character, the first in the lowest place. 0 is past a short row's end. */
typedef uint32_t Letter;

/* The level's map, as the letters of its rows. */
typedef struct {
    int32_t width, height;
    Letter letters[];
} Grid;

/* A change holds what the document does not have now. Applying it swaps the two, so the same call
 * makes it, undoes it and redoes it, and none of them needs memory. */
typedef struct {
    enum {
        CHANGE_LETTER,
        CHANGE_MAP,
        CHANGE_ENTRY,
        CHANGE_PRESENCE, /* puts its entry into the list or, having none, takes one out */
    } kind;
    bool starts_step;
    int32_t at; /* a cell, an entity or THE_LEVEL */
    union {
        Letter letter;
        Grid *map;
        Entry *entry;
    };
} Change;

typedef struct {
    Change *changes;
    size_t count, room;
    size_t done;  /* those after it can be redone */
    size_t saved; /* what `done` was at the last save, or SIZE_MAX when that state has gone */
    int32_t open_strokes;
    bool stroke_has_step;
    uint64_t revision;
} History;

struct Document {
    Entry *settings; /* the outermost object, with [] for the tiles and the entities */
    Grid *map;
    Entry **entities;
    int32_t entity_count, entity_room; /* the room never shrinks */
    bool has_byte_order_mark;
    const char *line_end;
    Alphabet alphabet;
    History history;
};

/* With every row empty. NULL when the size is past a limit, or memory runs out. */
Grid *grid_create(int64_t width, int64_t height);

static inline bool grid_has(const Grid *map, int32_t x, int32_t y) {
    return x >= 0 && x < map->width && y >= 0 && y < map->height;
}

/* Of so many in a row or a column. */
static inline int32_t nearest_cell(int64_t wanted, int32_t cells) {
    return (int32_t)(wanted < 0 ? 0 : wanted < cells ? wanted : cells - 1);
}

static inline Letter letter_of(Tile tile) {
    return (Letter)tile_kinds[tile].letters[0];
}

/* With no settings, map or entities yet. */
Document *document_allocate(void);
bool document_make_room_for_entity(Document *document);
/* An entity's or THE_LEVEL's, or NULL. */
const Entry *document_entry(const Document *document, int32_t owner);
/* Takes over the entry, which may be NULL for a failure. */
bool document_replace_entry(Document *document, int32_t owner, Entry *entry);

/* Applies and records it, and takes over what it holds. False when memory runs out. */
bool history_make(Document *document, Change change);
/* Takes back for good all that was made since `before` was copied from the history. */
void history_abandon(Document *document, const History *before);
void history_mark_saved(History *history);
void history_release(History *history);
