/* Edits of the tiles, and of the map's size. */
#include "formats/document/contents.h"
#include <stdlib.h>

Grid *grid_create(int64_t width, int64_t height) {
    if (width < 1 || width > LEVEL_MAX_WIDTH || height < 1 || height > LEVEL_MAX_HEIGHT) {
        return NULL;
    }
    Grid *map = calloc(1, sizeof *map + (size_t)(width * height) * sizeof(Letter));
    if (map) {
        map->width = (int32_t)width;
        map->height = (int32_t)height;
    }
    return map;
}

int32_t document_width(const Document *document) {
    return document->map->width;
}

int32_t document_height(const Document *document) {
    return document->map->height;
}

static Letter letter_at(const Grid *map, int32_t x, int32_t y) {
    Letter letter = grid_has(map, x, y) ? map->letters[y * map->width + x] : 0;
    return letter ? letter : letter_of(TILE_AIR);
}

static uint8_t tile_at(const Document *document, int32_t x, int32_t y) {
    return document->alphabet.tiles[(uint8_t)letter_at(document->map, x, y)];
}

Tile document_tile(const Document *document, int32_t x, int32_t y) {
    uint8_t tile = tile_at(document, x, y);
    return tile == NOT_A_TILE ? TILE_AIR : (Tile)tile;
}

bool document_tile_is_unknown(const Document *document, int32_t x, int32_t y) {
    return tile_at(document, x, y) == NOT_A_TILE;
}

bool document_set_tile(Document *document, int32_t x, int32_t y, Tile tile) {
    if (!grid_has(document->map, x, y) || tile == TILE_DOOR) {
        return false;
    }
    Change change = {CHANGE_LETTER, .at = y * document->map->width + x, .letter = letter_of(tile)};
    return tile_at(document, x, y) == tile || history_make(document, change);
}

static Grid *grid_with_margins(const Grid *old, Margins margins) {
    if (llabs(margins.left) > LEVEL_MAX_WIDTH || llabs(margins.top) > LEVEL_MAX_HEIGHT) {
        return NULL;
    }
    Grid *map = grid_create((int64_t)old->width + margins.left + margins.right,
                            (int64_t)old->height + margins.top + margins.bottom);
    for (int32_t y = 0; map && y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            map->letters[y * map->width + x] = letter_at(old, x - margins.left, y - margins.top);
        }
    }
    return map;
}

/* One that was off the map already is a mistake to mend, and is not cut off. */
static bool shift_entity(Document *document, int32_t index, const Grid *old, Margins margins) {
    const Entry *entry = document->entities[index];
    const Grid *map = document->map;
    if (!entry->has_cell) {
        return true;
    }
    const Entity *entity = &entry->entity;
    Entity where = {.x = entity->x + margins.left,
                    .y = entity->y + margins.top,
                    .to_x = entity->to_x + margins.left,
                    .to_y = entity->to_y + margins.top};
    if (grid_has(old, entity->x, entity->y) && !grid_has(map, where.x, where.y)) {
        return document_remove_entity(document, index);
    }
    if (grid_has(old, entity->to_x, entity->to_y)) {
        where.to_x = nearest_cell(where.to_x, map->width);
        where.to_y = nearest_cell(where.to_y, map->height);
    }
    return document_replace_entry(document, index, entry_placed(entry, &where));
}

bool document_resize(Document *document, Margins margins) {
    if (!margins.left && !margins.top && !margins.right && !margins.bottom) {
        return true;
    }
    const Grid *old = document->map;
    Grid *map = grid_with_margins(old, margins);
    if (!map) {
        return false;
    }
    document_begin_stroke(document);
    History before = document->history;
    Change change = {.kind = CHANGE_MAP};
    change.map = map;
    bool made = history_make(document, change);
    for (int32_t i = document->entity_count - 1; made && i >= 0; i--) {
        made = shift_entity(document, i, old, margins);
    }
    if (!made) {
        history_abandon(document, &before);
    }
    document_end_stroke(document);
    return made;
}
