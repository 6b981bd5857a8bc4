/* A map as either editor drew it, before any of it means something to the game.
 *
 * tiled/ and ldtk/ fill one in, and the files beside this one make a level of it. All that it
 * points to lasts until map_release. A function that returns false or NULL has added an error. */
#pragma once
#include "formats/json/field.h"
#include "pecking/formats/maps.h"

enum {
    MAP_MAX_LAYERS = 1024,
    MAP_MAX_CELLS = 8 * LEVEL_MAX_WIDTH * LEVEL_MAX_HEIGHT, /* in all layers together */
    MAP_MAX_MEMORY_MIB = 512,
    /* A template is gone over again for each of its objects, so its file counts once for each. */
    MAP_MAX_TEMPLATE_MIB = 256,
};

typedef struct {
    double x, y;
} Pixels;

/* A Tiled property or an LDtk field. A list may share its tail, and the first of a name counts. */
typedef struct Attribute {
    const char *name;
    enum { ATTRIBUTE_VALUE, ATTRIBUTE_LINK, ATTRIBUTE_PLACE } kind;
    const cJSON *value; /* NULL when it is not set */
    const char *link;   /* another Object's key */
    Pixels place;
    bool implied; /* by the object's shape, and so of use only where the entity has such a key */
    const struct Attribute *next;
} Attribute;

/* A tile of a tileset, or a value of an IntGrid. */
typedef struct {
    uint32_t number;
    const char *class_name; /* "" for none */
    const Attribute *attributes;
} Swatch;

typedef struct {
    const char *name;
    Swatch *swatches; /* only those that say something, by number */
    size_t count;
    Pixels tile_size;
    Pixels anchor; /* of a tile object, as a share of its size */
} Palette;

/* What the numbers in cells mean: each belongs to the last range that starts at or below it. */
typedef struct {
    uint32_t first;
    const Palette *palette;
} Range;

typedef struct {
    Range *ranges; /* by `first` */
    size_t count;
} Legend;

typedef struct {
    const Palette *palette; /* never NULL, though it may be nameless and empty */
    Swatch swatch;
} Meaning;

/* A block of a layer's cells, row by row, in which 0 is empty. */
typedef struct Patch {
    int32_t x, y, width, height;
    uint32_t *cells;
    struct Patch *next;
} Patch;

typedef struct Layer {
    const char *path; /* group/name */
    Pixels cell_size, offset;
    Legend legend;
    Patch *patches;
    bool chosen;
    struct Layer *next; /* the one above */
} Layer;

typedef struct Object {
    const char *class_name, *name; /* "" for none */
    const char *key;               /* what a link calls it */
    char label[32];                /* what a message calls it, such as "object 7" */
    int32_t number;                /* no other object's */
    Pixels corner, size;           /* of the upright box round it */
    const Attribute *attributes;
    const Attribute *inherited; /* from its tile */
    struct Object *next;
} Object;

typedef struct Holding Holding;
typedef struct LinkedFile LinkedFile;

typedef struct {
    const char *path;
    const MapOptions *options;
    Problems *problems;
    int32_t errors_before;

    const char *layer_noun; /* "tile layer" or "IntGrid layer" */
    const char *name;       /* for the level, or NULL */
    bool infinite;
    Pixels size;
    Layer *layers; /* from the bottom */
    int32_t layer_count;
    int64_t cell_count;
    Object *objects, *last_object;
    int32_t object_count;
    const Attribute *attributes;

    LinkedFile *files;
    Holding *holdings;
    size_t bytes_held, template_bytes;
} Map;

void map_release(Map *map);
bool map_is_sound(const Map *map);
#define map_error(map, ...) ((void)problems_add((map)->problems, SEVERITY_ERROR, __VA_ARGS__))
#define map_warning(map, ...) ((void)problems_add((map)->problems, SEVERITY_WARNING, __VA_ARGS__))

/* Zeroed. */
void *map_allocate(Map *map, size_t count, size_t size);
__attribute__((format(printf, 2, 3))) char *map_print(Map *map, const char *format, ...);
/* Takes a tree over, and gives it back. NULL stands for one that memory had no room for. */
cJSON *map_hold(Map *map, cJSON *json);

/* The caller links it into `layers`. */
Layer *map_new_layer(Map *map, const char *path);
/* Empty cells, as many as the two members of `source` say, if they are within every limit. */
Patch *map_add_patch(Map *map, Layer *layer, const Field *source, const char *width_key,
                     const char *height_key);
Object *map_add_object(Map *map);
Attribute *map_push_attribute(Map *map, const Attribute **list, const char *name);
/* Whether a level can be this large. */
bool map_size_fits(const Field *field, int64_t width, int64_t height);

void palette_sort(Palette *palette);
void legend_sort(Legend *legend);
Meaning legend_look_up(const Legend *legend, uint32_t number);
