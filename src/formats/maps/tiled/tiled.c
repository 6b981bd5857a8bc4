/* The map itself, and its tree of layers. */
#include "formats/maps/tiled/tiled.h"
#include "formats/maps/members.h"
#include <string.h>

enum { FARTHEST_CHUNK = 1000000000 };

typedef struct {
    Map *map;
    Legend legend;
    Pixels cell_size;
    int32_t width, height; /* unless it is infinite */
    Layer **top;           /* where the next layer is linked */
} Reader;

/* What a group hands down. */
typedef struct {
    const char *path; /* NULL outside any group */
    Pixels offset;
} Nest;

static bool read_cells(Reader *reader, const Field *layer, const Field *source, Patch *patch) {
    Field data = member(source, "data");
    size_t count = (size_t)patch->width * (size_t)patch->height;
    if (!map_is_sound(reader->map) || !tiled_unpack(layer, &data, patch->cells, count)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        patch->cells[i] &= TILE_NUMBER_MASK;
    }
    return true;
}

static bool read_patch(Reader *reader, const Field *layer_source, const Field *source,
                       Layer *layer) {
    Patch *patch = map_add_patch(reader->map, layer, source, "width", "height");
    if (!patch) {
        return false;
    }
    if (!reader->map->infinite &&
        (patch->width > reader->width || patch->height > reader->height)) {
        field_error(source, "%d by %d cells is past the map's size of %d by %d", patch->width,
                    patch->height, reader->width, reader->height);
        return false;
    }
    patch->x = (int32_t)member_whole(source, "x", -FARTHEST_CHUNK, FARTHEST_CHUNK, 0);
    patch->y = (int32_t)member_whole(source, "y", -FARTHEST_CHUNK, FARTHEST_CHUNK, 0);
    return read_cells(reader, layer_source, source, patch);
}

static void read_tile_layer(Reader *reader, const Field *source, Nest nest) {
    Layer *layer = map_new_layer(reader->map, nest.path);
    if (!layer) {
        return;
    }
    layer->cell_size = reader->cell_size;
    layer->offset = nest.offset;
    layer->legend = reader->legend;
    *reader->top = layer;
    reader->top = &layer->next;
    if (!member(source, "chunks").json && (member(source, "data").json || !reader->map->infinite)) {
        read_patch(reader, source, source, layer);
        return;
    }
    Field chunks = member_list(source, "chunks");
    Field chunk = field_first(&chunks);
    while (chunk.json && read_patch(reader, source, &chunk, layer)) {
        field_advance(&chunk);
    }
}

static void read_object_layer(Reader *reader, const Field *source, Nest nest) {
    Field objects = member_list(source, "objects");
    Field object = field_first(&objects);
    while (object.json && tiled_read_object(reader->map, &object, &reader->legend, nest.offset)) {
        field_advance(&object);
    }
}

static void read_group(Reader *reader, const Field *source, Nest nest);

static void read_layer(Reader *reader, const Field *item, Nest outer) {
    static const struct {
        const char *name;
        void (*read)(Reader *reader, const Field *source, Nest nest);
    } types[] = {{"tilelayer", read_tile_layer},
                 {"objectgroup", read_object_layer},
                 {"group", read_group},
                 {"imagelayer", NULL},
                 {0}};
    const char *name = member_text(item, "name", "");
    Nest nest = {outer.path ? map_print(reader->map, "%s/%s", outer.path, name) : name,
                 {outer.offset.x + member_number(item, "offsetx", 0),
                  outer.offset.y + member_number(item, "offsety", 0)}};
    if (!nest.path || !field_is_object(item)) {
        return;
    }
    /* A designer knows a layer by its name, so complaints say layers.Ground and not layers[2]. */
    Field file = {.problems = item->problems};
    Field layers = {.parent = &file, .key = "layers", .problems = item->problems};
    Field source = {item->json, &layers, nest.path, 0, item->problems};
    Field type = member(&source, "type");
    int row = field_name(&type, NAMES(types));
    if (row != NO_NAME && types[row].read) {
        types[row].read(reader, &source, nest);
    }
}

/* The check of syntax has bounded how deep groups nest. */
static void read_group(Reader *reader, const Field *source, Nest nest) {
    Field layers = member_list(source, "layers");
    for (Field item = field_first(&layers); item.json && map_is_sound(reader->map);
         field_advance(&item)) {
        read_layer(reader, &item, nest);
    }
}

static bool read_legend(Map *map, const Field *file, Legend *legend) {
    Field tilesets = member_list(file, "tilesets");
    legend->count = count_items(&tilesets);
    legend->ranges = map_allocate(map, legend->count, sizeof *legend->ranges);
    if (!legend->ranges) {
        return false;
    }
    for (Field entry = field_first(&tilesets); entry.json; field_advance(&entry)) {
        if (!tiled_read_range(map, NULL, &entry, &legend->ranges[entry.index])) {
            return false;
        }
    }
    legend_sort(legend);
    return true;
}

static bool read_grid(Reader *reader, const Field *file) {
    Map *map = reader->map;
    const char *orientation = member_text(file, "orientation", "orthogonal");
    if (strcmp(orientation, "orthogonal") != 0) {
        Phrase shown = in_quotes(orientation);
        map_error(map, "orientation is %.*s, not orthogonal; only a square grid can be converted",
                  (int)strlen(shown.text) - 2, shown.text + 1);
        return false;
    }
    Field infinite = member(file, "infinite");
    if (infinite.json) {
        field_truth(&infinite, &map->infinite);
    }
    reader->cell_size = (Pixels){member_size(file, "tilewidth"), member_size(file, "tileheight")};
    if (!map->infinite) {
        reader->width = member_size(file, "width");
        reader->height = member_size(file, "height");
    }
    map->size = (Pixels){reader->width * reader->cell_size.x, reader->height * reader->cell_size.y};
    return map_is_sound(map);
}

bool tiled_read(Map *map, const Field *file) {
    Reader reader = {.map = map, .top = &map->layers};
    map->layer_noun = "tile layer";
    if (map->options->level) {
        map_warning(map, "--level has no effect: a Tiled map is one level");
    }
    if (read_grid(&reader, file) && read_legend(map, file, &reader.legend) &&
        tiled_read_properties(map, file, &map->attributes)) {
        read_group(&reader, file, (Nest){0});
    }
    return map_is_sound(map);
}
