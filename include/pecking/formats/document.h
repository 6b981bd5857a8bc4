/* A level's file, open for editing.
 *
 * It holds what the file says, right or wrong: mistakes, unknown keys, the designer's own keys,
 * their order and the spelling of each value all stay until an edit replaces them. So edits do
 * not judge what they are given; document_build does, in the words of `check`.
 *
 * An edit that returns false has changed nothing: its cell or entity does not exist, it would pass
 * a limit of level.h, or memory ran out. An edit that changes nothing is true and leaves no step.
 */
#pragma once
#include "pecking/formats/level_file.h"
#include "pecking/formats/vocabulary.h"

typedef struct Document Document;

/* A map with no entities, not dirty. `tiles` has a Tile for each cell, row by row, or is NULL for
 * all air. NULL when the size is past a limit or memory runs out. */
Document *document_create(int32_t width, int32_t height, const uint8_t *tiles);
/* NULL, with an error, only for a file that cannot be read, is no JSON object, is past a limit or
 * has a newer format. Other problems are left to document_build. */
Document *document_read(const char *path, Problems *problems);
/* The same from memory, where text[size] is NUL. */
Document *document_parse(const char *text, size_t size, Problems *problems);
void document_destroy(Document *document);

/* What level_read would give for the saved file. Entities keep their numbers in it. It takes time
 * in proportion to the level, so call it after an edit and not for each frame. */
Level *document_build(const Document *document, Problems *problems);
/* The file's text, one row or entity a line, for the caller to free. NULL when out of memory. */
char *document_text(const Document *document, size_t *size);
/* Whatever errors the level has. On failure there is an error, and any old file is whole. */
bool document_save(Document *document, const char *path, Problems *problems);
/* Whether it differs from what was last read or saved. Undoing back to that makes it clean. */
bool document_is_dirty(const Document *document);
/* Grows with every edit, undo and redo, so that what was built from it can be kept until then. */
uint64_t document_revision(const Document *document);

/* Tiles. The map is at least 1 by 1. */

int32_t document_width(const Document *document);
int32_t document_height(const Document *document);
/* Air outside the map, and for a letter that is no tile. */
Tile document_tile(const Document *document, int32_t x, int32_t y);
bool document_tile_is_unknown(const Document *document, int32_t x, int32_t y);
bool document_set_tile(Document *document, int32_t x, int32_t y, Tile tile);

/* Cells to add at each side, or to cut when negative. */
typedef struct {
    int32_t left, top, right, bottom;
} Margins;

/* New cells are air. Entities and their `to` stay with their tiles; an entity that is cut off is
 * removed, and a `to` that is cut off comes to the edge. */
bool document_resize(Document *document, Margins margins);

/* Entities, numbered from 0 in the file's order. */

enum { NO_ENTITY = -1 };

int32_t document_entity_count(const Document *document);
/* For drawing: its type, cell, count, size, `to` and so on, with the usual value for any that is
 * wrong. Its cell may be in a wall or off the map, and its id and target are NO_ID. NULL when it
 * has no known type or no cell. Good until the next edit. */
const Entity *document_entity(const Document *document, int32_t index);
/* The new entity's number, which is the last, or NO_ENTITY. */
int32_t document_add_entity(Document *document, EntityType type, int32_t x, int32_t y);
/* The same with every key of another entity. Its `to` keeps its distance, within the map. */
int32_t document_copy_entity(Document *document, int32_t index, int32_t x, int32_t y);
/* Its `to` stays where it is. */
bool document_move_entity(Document *document, int32_t index, int32_t x, int32_t y);
/* Later entities move up by one. */
bool document_remove_entity(Document *document, int32_t index);

/* Properties and settings. `owner` is an entity's number, or THE_LEVEL for a row of level_settings.
 * A key is a Property's name or any other, such as "_note". */

enum { THE_LEVEL = -2 };

typedef struct {
    bool given;       /* the file has it; if not, the rest is the usual value */
    bool wrong;       /* what the file has is an error, and the rest is the usual value */
    double number;    /* as Property.usual counts: also a truth, a choice's row or a set's bits */
    int32_t x, y;     /* a cell; its entity's own when not given */
    const char *text; /* text, an id, a target or a choice, else "". Good until the next edit */
} Value;

Value document_value(const Document *document, int32_t owner, const Property *property);

/* Writes `number` as that kind of property spells it: a whole or any number, a truth, a choice by
 * its row or a set by its bits. */
bool document_set_number(Document *document, int32_t owner, const Property *property,
                         double number);
/* False also for text that is not UTF-8. */
bool document_set_text(Document *document, int32_t owner, const char *key, const char *text);
bool document_set_cell(Document *document, int32_t owner, const char *key, int32_t x, int32_t y);
/* Any value. False also when it is not JSON, and for the level's `tiles` and `entities`. */
bool document_set_json(Document *document, int32_t owner, const char *key, const char *json);
bool document_clear(Document *document, int32_t owner, const char *key);

/* History. Each edit is one step, but all edits from the start of a stroke to its end are one.
 * Strokes may nest, and undo, redo and save end any that are open. */

void document_begin_stroke(Document *document);
void document_end_stroke(Document *document);
bool document_can_undo(const Document *document);
bool document_can_redo(const Document *document);
/* False when there is no such step. They cannot fail otherwise. */
bool document_undo(Document *document);
bool document_redo(Document *document);
