/* LDtk projects, from version 0.5 on. */
#pragma once
#include "formats/maps/map.h"

/* Reads the level that the map's options name, or the first. */
bool ldtk_read(Map *map, const Field *project);

/* Between this folder's files. */

/* Where a layer's own pixels and cells lie in the level. */
typedef struct {
    Pixels offset;
    double cell_size;
} Frame;

/* The one in `defs.LIST` that the instance's member `key` names, or an absent field. */
Field ldtk_definition(const Field *definitions, const Field *instance, const char *key);
bool ldtk_read_level(Map *map, const Field *project, const Field *level);
bool ldtk_read_entity(Map *map, const Field *definitions, const Field *entity, Frame frame);
bool ldtk_read_fields(Map *map, const Field *owner, Frame frame, const Attribute **list);
