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

/* Of a layer or an entity. */
typedef struct {
    double uid;
    Field field;
    Pixels size, pivot; /* an entity's */
} Definition;

/* Read once and sorted by uid, since every instance may look one up. */
typedef struct {
    Field list;
    Definition *items;
    size_t count;
} Definitions;

/* From `defs.KEY`. The result must not be moved. */
bool ldtk_read_definitions(Map *map, const Field *defs, const char *key, Definitions *definitions);
/* The one that the instance's member `key` names, or one that is all zero with an absent field. */
Definition ldtk_definition(const Definitions *definitions, const Field *instance, const char *key);
bool ldtk_read_level(Map *map, const Field *project, const Field *level);
bool ldtk_read_entity(Map *map, const Definitions *definitions, const Field *entity, Frame frame);
bool ldtk_read_fields(Map *map, const Field *owner, Frame frame, const Attribute **list);
