/* Questions about a document's cells, and edits of many at once. Each edit ignores cells that are
 * off the map. */
#pragma once
#include "pecking/formats/document.h"
#include <SDL.h>

static inline SDL_Rect cells_of(const Document *document) {
    return (SDL_Rect){0, 0, document_width(document), document_height(document)};
}

/* Whether it is on the map and not in a wall. The preview leaves out any other. */
bool entity_has_room(const Document *document, const Entity *entity);
/* The cells that an entity's picture takes up, roughly. */
SDL_Rect entity_cells(const Entity *entity);
/* The last entity that stands in the cell, or NO_ENTITY. */
int32_t entity_in(const Document *document, SDL_Point cell);
/* The same, or else the last whose picture covers the cell. */
int32_t entity_over(const Document *document, SDL_Point cell);
/* The one of this type that a click here means, or NO_ENTITY. */
int32_t entity_like(const Document *document, EntityType type, SDL_Point cell);

/* The nearest cell of the map. */
SDL_Point cell_on_map(const Document *document, SDL_Point cell);
/* The cell itself, or the one on top of the wall if that is near: a click on turf means "here". */
SDL_Point standing_cell(const Document *document, SDL_Point cell);
/* The box that has these two for opposite corners. */
SDL_Rect cells_between(SDL_Point a, SDL_Point b);

/* The nth cell of an unbroken line, from 0 to line_steps. */
int line_steps(SDL_Point from, SDL_Point to);
SDL_Point line_cell(SDL_Point from, SDL_Point to, int nth);

void paint_cells(Document *document, SDL_Rect cells, Tile tile);
/* Paints the cell and all of its kind that are joined to it by their sides. Water does not rise
 * above the cell. False when memory ran out part of the way. */
bool flood_cells(Document *document, SDL_Point cell, Tile tile);
