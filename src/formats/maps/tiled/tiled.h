/* Tiled's JSON maps, from version 1.0 on. */
#pragma once
#include "formats/maps/linked_file.h"

/* The top four bits of a tile's number flip and turn its picture. */
enum { TILE_NUMBER_MASK = 0x0fffffff };

bool tiled_read(Map *map, const Field *file);

/* Between this folder's files. `from` is the file that holds the field, or NULL for the map. */

bool tiled_read_range(Map *map, const LinkedFile *from, const Field *entry, Range *range);
/* Puts the owner's properties before those in the list. */
bool tiled_read_properties(Map *map, const Field *owner, const Attribute **list);
/* `type`, or `class` as Tiled 1.9 spells it. */
const char *tiled_class(const Field *owner, const char *usual);
bool tiled_read_object(Map *map, const Field *source, const Legend *legend, Pixels offset);
/* Fills the cells from `data`, packed as the layer's `compression` says. */
bool tiled_unpack(const Field *layer, const Field *data, uint32_t *cells, size_t count);
