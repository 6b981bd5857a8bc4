#include "app/editor/cells.h"

enum { DEEPEST_CLICK = 2 };

bool entity_has_room(const Document *document, const Entity *entity) {
    SDL_Rect map = cells_of(document);
    return SDL_PointInRect(&(SDL_Point){entity->x, entity->y}, &map) &&
           !tile_is_wall(document_tile(document, entity->x, entity->y));
}

SDL_Rect entity_cells(const Entity *entity) {
    int x = entity->x;
    int y = entity->y;
    switch (entity->type) {
    case ENTITY_DOOR:
        return (SDL_Rect){x, y + 1 - entity->size, 1, entity->size};
    case ENTITY_PLATFORM:
        return (SDL_Rect){x, y, entity->size, 1};
    case ENTITY_COOP:
        return (SDL_Rect){x - 2, y - 4, 5, 5};
    case ENTITY_CHECKPOINT:
        return (SDL_Rect){x, y - 3, 1, 4};
    case ENTITY_FAN:
    case ENTITY_TEAM:
        return (SDL_Rect){x - 1, y - 1, 3, 2};
    case ENTITY_BELL:
    case ENTITY_SPLITTER:
        return (SDL_Rect){x, y - 2, 1, 3};
    case ENTITY_SIGN:
    case ENTITY_PERCH:
        return (SDL_Rect){x, y - 1, 1, 2};
    case ENTITY_AIRSHIP:
        return (SDL_Rect){x - 4, y - 9, 9, 10};
    case ENTITY_GREAT_HAWK:
        return (SDL_Rect){x - 2, y - 3, 5, 4};
    case ENTITY_MACHINE:
        return (SDL_Rect){x - 3, y - 8, 7, 9};
    default:
        return (SDL_Rect){x, y, 1, 1};
    }
}

int32_t entity_in(const Document *document, SDL_Point cell) {
    for (int32_t i = document_entity_count(document) - 1; i >= 0; i--) {
        const Entity *entity = document_entity(document, i);
        if (entity && entity->x == cell.x && entity->y == cell.y) {
            return i;
        }
    }
    return NO_ENTITY;
}

int32_t entity_over(const Document *document, SDL_Point cell) {
    int32_t found = entity_in(document, cell);
    for (int32_t i = document_entity_count(document) - 1; i >= 0 && found == NO_ENTITY; i--) {
        const Entity *entity = document_entity(document, i);
        SDL_Rect cells = entity ? entity_cells(entity) : (SDL_Rect){0};
        found = SDL_PointInRect(&cell, &cells) ? i : NO_ENTITY;
    }
    return found;
}

int32_t entity_like(const Document *document, EntityType type, SDL_Point cell) {
    int32_t found = entity_over(document, standing_cell(document, cell));
    return found != NO_ENTITY && document_entity(document, found)->type == type ? found : NO_ENTITY;
}

SDL_Point cell_on_map(const Document *document, SDL_Point cell) {
    return (SDL_Point){SDL_clamp(cell.x, 0, document_width(document) - 1),
                       SDL_clamp(cell.y, 0, document_height(document) - 1)};
}

SDL_Point standing_cell(const Document *document, SDL_Point cell) {
    for (int y = cell.y; y >= SDL_max(cell.y - DEEPEST_CLICK, 0); y--) {
        if (!tile_is_wall(document_tile(document, cell.x, y))) {
            return (SDL_Point){cell.x, y};
        }
    }
    return cell;
}

SDL_Rect cells_between(SDL_Point a, SDL_Point b) {
    return (SDL_Rect){SDL_min(a.x, b.x), SDL_min(a.y, b.y), SDL_abs(a.x - b.x) + 1,
                      SDL_abs(a.y - b.y) + 1};
}

int line_steps(SDL_Point from, SDL_Point to) {
    return SDL_max(SDL_abs(to.x - from.x), SDL_abs(to.y - from.y));
}

SDL_Point line_cell(SDL_Point from, SDL_Point to, int nth) {
    double share = nth == 0 ? 0 : (double)nth / line_steps(from, to);
    return (SDL_Point){from.x + (int)SDL_lround((to.x - from.x) * share),
                       from.y + (int)SDL_lround((to.y - from.y) * share)};
}

void paint_cells(Document *document, SDL_Rect cells, Tile tile) {
    int right = SDL_min(cells.x + cells.w, document_width(document));
    int bottom = SDL_min(cells.y + cells.h, document_height(document));
    document_begin_stroke(document);
    for (int y = SDL_max(cells.y, 0); y < bottom; y++) {
        for (int x = SDL_max(cells.x, 0); x < right; x++) {
            document_set_tile(document, x, y, tile);
        }
    }
    document_end_stroke(document);
}

/* Each cell is painted as it is queued, so none is queued twice. */
typedef struct {
    Document *document;
    SDL_Rect bounds;
    Tile old, new;
    SDL_Point *queue;
    size_t count;
} Flood;

static bool wet(Flood *flood, SDL_Point cell) {
    if (!SDL_PointInRect(&cell, &flood->bounds) ||
        document_tile(flood->document, cell.x, cell.y) != flood->old) {
        return true;
    }
    flood->queue[flood->count++] = cell;
    return document_set_tile(flood->document, cell.x, cell.y, flood->new);
}

bool flood_cells(Document *document, SDL_Point cell, Tile tile) {
    int width = document_width(document);
    int height = document_height(document);
    int top = tile == TILE_WATER ? SDL_max(cell.y, 0) : 0;
    Flood flood = {.document = document,
                   .bounds = {0, top, width, height - top},
                   .old = document_tile(document, cell.x, cell.y),
                   .new = tile};
    if (flood.old == flood.new) {
        return true;
    }
    flood.queue = SDL_malloc((size_t)width * (size_t)height * sizeof *flood.queue);
    document_begin_stroke(document);
    bool whole = flood.queue && wet(&flood, cell);
    while (whole && flood.count > 0) {
        SDL_Point at = flood.queue[--flood.count];
        whole =
            wet(&flood, (SDL_Point){at.x, at.y - 1}) && wet(&flood, (SDL_Point){at.x, at.y + 1}) &&
            wet(&flood, (SDL_Point){at.x - 1, at.y}) && wet(&flood, (SDL_Point){at.x + 1, at.y});
    }
    document_end_stroke(document);
    SDL_free(flood.queue);
    return whole;
}
