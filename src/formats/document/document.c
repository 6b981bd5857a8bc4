/* A document's life, and its list of entities. */
#include "formats/document/contents.h"
#include <stdlib.h>

Document *document_allocate(void) {
    Document *document = malloc(sizeof *document);
    if (document) {
        *document = (Document){.line_end = "\n", .alphabet = tile_alphabet()};
    }
    return document;
}

Document *document_create(int32_t width, int32_t height, const uint8_t *tiles) {
    Document *document = document_allocate();
    if (!document) {
        return NULL;
    }
    Text text = {0};
    text_add(&text, "{ \"format\": 1, \"tiles\": [], \"entities\": [] }");
    document->settings = entry_create(text_finish(&text));
    document->map = grid_create(width, height);
    if (!document->settings || !document->map) {
        document_destroy(document);
        return NULL;
    }
    for (int32_t cell = 0; cell < width * height; cell++) {
        document->map->letters[cell] = letter_of(tiles ? (Tile)tiles[cell] : TILE_AIR);
    }
    return document;
}

void document_destroy(Document *document) {
    if (!document) {
        return;
    }
    for (int32_t i = 0; i < document->entity_count; i++) {
        entry_destroy(document->entities[i]);
    }
    history_release(&document->history);
    entry_destroy(document->settings);
    free(document->entities);
    free(document->map);
    free(document);
}

int32_t document_entity_count(const Document *document) {
    return document->entity_count;
}

static const Entry *entity_entry(const Document *document, int32_t index) {
    return index >= 0 && index < document->entity_count ? document->entities[index] : NULL;
}

const Entry *document_entry(const Document *document, int32_t owner) {
    return owner == THE_LEVEL ? document->settings : entity_entry(document, owner);
}

const Entity *document_entity(const Document *document, int32_t index) {
    const Entry *entry = entity_entry(document, index);
    return entry && entry->has_type && entry->has_cell ? &entry->entity : NULL;
}

bool document_replace_entry(Document *document, int32_t owner, Entry *entry) {
    if (!entry) {
        return false;
    }
    if (source_says_the_same(span_of(entry->text),
                             span_of(document_entry(document, owner)->text))) {
        entry_destroy(entry);
        return true;
    }
    return history_make(document, (Change){CHANGE_ENTRY, .at = owner, .entry = entry});
}

bool document_make_room_for_entity(Document *document) {
    if (document->entity_count < document->entity_room) {
        return true;
    }
    int32_t room = document->entity_room ? 2 * document->entity_room : 64;
    Entry **grown = realloc(document->entities, (size_t)room * sizeof(Entry *));
    if (grown) {
        document->entities = grown;
        document->entity_room = room;
    }
    return grown != NULL;
}

/* Takes over the entry, which may be NULL for a failure. */
static int32_t append(Document *document, Entry *entry) {
    int32_t index = document->entity_count;
    if (!entry || index == LEVEL_MAX_ENTITIES || !document_make_room_for_entity(document)) {
        entry_destroy(entry);
        return NO_ENTITY;
    }
    Change change = {CHANGE_PRESENCE, .at = index, .entry = entry};
    return history_make(document, change) ? index : NO_ENTITY;
}

int32_t document_add_entity(Document *document, EntityType type, int32_t x, int32_t y) {
    if (!grid_has(document->map, x, y)) {
        return NO_ENTITY;
    }
    char line[96];
    snprintf(line, sizeof line, "{ \"type\": \"%s\", \"x\": %d, \"y\": %d }",
             entity_type_name(type), x, y);
    Text text = {0};
    text_add(&text, line);
    return append(document, entry_create(text_finish(&text)));
}

int32_t document_copy_entity(Document *document, int32_t index, int32_t x, int32_t y) {
    const Entry *entry = entity_entry(document, index);
    if (!entry || !grid_has(document->map, x, y)) {
        return NO_ENTITY;
    }
    const Entity *old = &entry->entity;
    Entity where = {.x = x,
                    .y = y,
                    .to_x = nearest_cell((int64_t)old->to_x - old->x + x, document->map->width),
                    .to_y = nearest_cell((int64_t)old->to_y - old->y + y, document->map->height)};
    return append(document, entry_placed(entry, &where));
}

bool document_move_entity(Document *document, int32_t index, int32_t x, int32_t y) {
    const Entry *entry = entity_entry(document, index);
    if (!entry || !grid_has(document->map, x, y)) {
        return false;
    }
    Entity where = {.x = x, .y = y, .to_x = entry->entity.to_x, .to_y = entry->entity.to_y};
    return document_replace_entry(document, index, entry_placed(entry, &where));
}

bool document_remove_entity(Document *document, int32_t index) {
    return entity_entry(document, index) &&
           history_make(document, (Change){CHANGE_PRESENCE, .at = index, .entry = NULL});
}
