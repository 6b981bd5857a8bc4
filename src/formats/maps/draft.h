/* A level on its way out of a Map. convert.c calls the steps in the order they are given here, and
 * each returns false after an error. */
#pragma once
#include "formats/maps/naming.h"
#include "pecking/formats/vocabulary.h"

typedef struct {
    int64_t x, y;
} Cell;

/* What became of an object. */
typedef struct {
    const Object *object;
    Kind kind;
    Cell cell;
    bool is_entity;
    bool is_named;    /* by another's target, so it needs an id */
    bool is_marker;   /* of another's `to`, so it is of use without being an entity */
    bool shares_name; /* with another entity, as a copy does */
} Piece;

typedef struct {
    Map *map;
    Aliases aliases;
    Pixels cell_size;
    Cell origin; /* the map's cell at the level's top left */
    int32_t width, height;
    uint8_t *tiles; /* a Tile for each cell; there is a spare row before them */
    Piece *pieces;  /* one for each object, in order */
    Piece **by_key;
    bool has_typed_target; /* which may mean every entity of a name */
    bool adds_leader;
    Cell leader;
    size_t text_size; /* of the properties written so far */
} Draft;

bool choose_layers(Draft *draft);
/* Turns the cells that an alias calls an entity into objects. */
bool lift_entities(Draft *draft);
bool sort_objects(Draft *draft);
bool measure_ground(Draft *draft);
bool paint_ground(Draft *draft);
bool place_entities(Draft *draft);
bool ensure_leader(Draft *draft);
/* These two add to the level's JSON. */
bool write_settings(Draft *draft, cJSON *level);
bool write_entities(Draft *draft, cJSON *level);

/* Whether its `mode` says so. */
bool map_is_brawl(const Map *map);
/* What a number in the layer's cells stands for, if it has a known name. */
Kind kind_of_cell(Draft *draft, const Layer *layer, uint32_t number);

/* The level's cell for an entity of this type that fills the object's box. */
Cell cell_of_object(const Draft *draft, const Object *object, int entity_type);
/* The same, once the ground is painted. */
Cell cell_to_stand_in(const Draft *draft, const Piece *piece);
/* Fills the cells that an object's box covers. */
void paint_box(Draft *draft, const Object *object, Tile tile);
Cell cell_at(const Draft *draft, Pixels point);
bool draft_holds(const Draft *draft, Cell cell);
/* Air outside the level. */
Tile draft_tile(const Draft *draft, Cell cell);
/* How far a layer's offset moves it, in whole cells. */
Cell layer_shift(const Layer *layer);

/* The object's own property of that name or else its tile's, in any letter case, or NULL. */
const Attribute *object_attribute(const Object *object, const char *name);
/* The piece that a link names, or NULL. */
Piece *linked_piece(const Draft *draft, const Attribute *attribute);
/* As in `hen (object 7)`. */
Phrase piece_label(const Piece *piece);

/* A value in the form that the property takes, where that is plain: "3" for a number is 3. Any
 * other is copied, for the level's reader to judge. `property` may be NULL. For the caller to
 * delete; NULL when out of memory. */
cJSON *value_for(const Property *property, const cJSON *value);
/* Gives the object that member and takes the value over. NULL stands for want of memory. */
bool put_member(Draft *draft, cJSON *object, const char *key, cJSON *value);
