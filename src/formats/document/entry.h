/* One entity, or the level's settings: its text, and what that means. An entry never changes. An
 * edit makes another, and the history keeps the old one. */
#pragma once
#include "formats/document/source.h"
#include "formats/level/parts.h"
#include "pecking/formats/document.h"

typedef struct {
    char *text;
    cJSON *json;
    bool has_type, has_cell;
    Entity entity;
    char *label; /* its id or target as text, or NULL */
} Entry;

/* Takes over the text, which is one JSON value. NULL when the text is, or memory runs out. */
Entry *entry_create(char *text);
void entry_destroy(Entry *entry);

/* Each of these gives a new entry, and takes and gives NULL for a failure. */

/* Without the key when the value is absent. */
Entry *entry_with(const Entry *entry, const char *key, Span value);
/* In another cell, and with any `to` at the place in `where`. */
Entry *entry_placed(const Entry *entry, const Entity *where);

Value entry_value(const Entry *entry, const Property *property);

void text_add_cell(Text *text, int32_t x, int32_t y);
