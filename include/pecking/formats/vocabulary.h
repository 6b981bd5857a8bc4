/* All that a level can say: its tiles, its settings, and each type of entity with its properties.
 *
 * The loader reads by these tables and the schema is printed from them. The editor and the
 * importers list them. Every table ends with a row whose name is NULL, so NAMES() can search it. */
#pragma once
#include "pecking/formats/words.h"
#include "pecking/sim/level.h"

typedef struct {
    const char *name;    /* as a map's tile class spells it, such as "one-way" */
    const char *letters; /* in a level's rows; the first is the one that is written */
    const char *description;
} TileKind;

enum { TILE_KIND_COUNT = TILE_DOOR };
/* By Tile. */
extern const TileKind tile_kinds[TILE_KIND_COUNT + 1];

typedef enum {
    VALUE_WHOLE,
    VALUE_NUMBER,
    VALUE_TRUTH,
    VALUE_TEXT,
    VALUE_ID,     /* a name that a target can give */
    VALUE_TARGET, /* the id of another entity */
    VALUE_CELL,   /* [x, y] */
    VALUE_CHOICE, /* one of `choices` */
    VALUE_SET,    /* a list of any of `choices` */
} ValueKind;

enum { IN_RESCUE = 1 << MODE_RESCUE, IN_BRAWL = 1 << MODE_BRAWL };

/* One optional key of an entity or of the level. */
typedef struct {
    const char *name;
    ValueKind kind;
    const char *description;
    /* When it is left out: a number, 0 or 1 for a truth, a choice's row, or a set's bits. */
    double usual;
    double least, most;         /* of a number; `least` of a set is the bits that it always has */
    const char *const *choices; /* up to a NULL */
    uint32_t acts_on;           /* of a target: bit 1 << EntityType for each type it can name */
    uint32_t idle_in;           /* of a setting: bit 1 << Mode where it does nothing */
    /* For the loader: what it keeps for a number of 1, and where in the Entity or the Level. */
    int32_t scale;
    uint32_t offset;
} Property;

enum { MAX_PROPERTIES = 4 };

/* Besides its properties, every entity has `type`, `x` and `y`. */
typedef struct {
    const char *name;
    const char *description;
    Property properties[MAX_PROPERTIES + 1];
    uint32_t idle_in; /* bit 1 << Mode where it does nothing or, if it has hens, is refused */
} EntityKind;

/* By EntityType. */
extern const EntityKind entity_kinds[ENTITY_TYPE_COUNT + 1];

/* Every key of a level but `format`, `tiles` and `entities`. "goal.hens" is `hens` in `goal`. */
extern const Property level_settings[];

/* The row of that name, in any letter case, or NULL. */
const Property *property_named(const Property *table, const char *name);
/* The first row of that kind, or NULL: no entity has two ids, targets or cells. */
const Property *property_of_kind(const Property *table, ValueKind kind);

static inline bool property_suits(const Property *property, Mode mode) {
    return !(property->idle_in >> mode & 1);
}

static inline bool entity_type_suits(EntityType type, Mode mode) {
    return !(entity_kinds[type].idle_in >> mode & 1);
}

static inline Names property_choices(const Property *property) {
    return (Names){property->choices, sizeof *property->choices};
}
