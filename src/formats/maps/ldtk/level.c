/* One level's layers. Tile and auto layers are only pictures, and are passed over. */
#include "formats/maps/ldtk/ldtk.h"
#include "formats/maps/members.h"
#include <string.h>

typedef struct {
    Definitions layers, entities;
} Defs;

static bool read_legend(Map *map, const Field *definition, bool sparse, Layer *layer) {
    Field values = member_list(definition, "intGridValues");
    Range *range = map_allocate(map, 1, sizeof *range);
    Palette *palette = map_allocate(map, 1, sizeof *palette);
    Swatch *swatches = map_allocate(map, count_items(&values), sizeof *swatches);
    if (!range || !palette || !swatches) {
        return false;
    }
    for (Field value = field_first(&values); value.json; field_advance(&value)) {
        /* A sparse grid counts values by their place in this list. */
        int64_t place = value.index + 1;
        int64_t number = sparse ? place : member_whole(&value, "value", 0, UINT32_MAX, place);
        swatches[value.index] = (Swatch){.number = (uint32_t)number,
                                         .class_name = member_text(&value, "identifier", "")};
    }
    *palette = (Palette){.name = layer->path, .swatches = swatches, .count = count_items(&values)};
    palette_sort(palette);
    *range = (Range){0, palette};
    layer->legend = (Legend){range, 1};
    return map_is_sound(map);
}

/* Before LDtk 0.8 only the cells in use were listed, and their values began at 0. */
static void read_sparse_cells(Map *map, const Field *source, Patch *patch) {
    Field cells = member_list(source, "intGrid");
    for (Field cell = field_first(&cells); cell.json && map_is_sound(map); field_advance(&cell)) {
        Field place = member(&cell, "coordId");
        int32_t index = 0;
        if (field_int32(&place, 0, patch->width * patch->height - 1, &index)) {
            patch->cells[index] = (uint32_t)(member_whole(&cell, "v", -1, INT32_MAX, 0) + 1);
        }
    }
}

static void read_int_grid(Map *map, const Defs *defs, const Field *source, Frame frame) {
    Layer *layer = map_new_layer(map, source->key);
    Patch *patch = layer ? map_add_patch(map, layer, source, "__cWid", "__cHei") : NULL;
    if (!patch) {
        return;
    }
    layer->cell_size = (Pixels){frame.cell_size, frame.cell_size};
    layer->offset = frame.offset;
    /* LDtk lists the top layer first. */
    layer->next = map->layers;
    map->layers = layer;

    Field definition = ldtk_definition(&defs->layers, source, "layerDefUid").field;
    Field cells = member(source, "intGridCsv");
    bool sparse = !cells.json && member(source, "intGrid").json;
    if (!read_legend(map, &definition, sparse, layer)) {
        return;
    }
    if (sparse) {
        read_sparse_cells(map, source, patch);
    } else {
        read_cell_list(&cells, patch->cells, (size_t)patch->width * (size_t)patch->height);
    }
}

static void read_entities(Map *map, const Defs *defs, const Field *source, Frame frame) {
    Field entities = member_list(source, "entityInstances");
    Field entity = field_first(&entities);
    while (entity.json && ldtk_read_entity(map, &defs->entities, &entity, frame)) {
        field_advance(&entity);
    }
}

static void read_layer(Map *map, const Defs *defs, const Field *item) {
    Field source = *item;
    source.key = member_text(item, "__identifier", "");
    const char *type = member_text(&source, "__type", "");
    bool is_int_grid = strcmp(type, "IntGrid") == 0;
    if (!field_is_object(item) || (!is_int_grid && strcmp(type, "Entities") != 0)) {
        return;
    }
    Frame frame = {{member_number(&source, "__pxTotalOffsetX", 0),
                    member_number(&source, "__pxTotalOffsetY", 0)},
                   member_size(&source, "__gridSize")};
    (is_int_grid ? read_int_grid : read_entities)(map, defs, &source, frame);
}

bool ldtk_read_level(Map *map, const Field *project, const Field *level) {
    Field source = member(project, "defs");
    Defs defs;
    Field layers = member(level, "layerInstances");
    map->size = (Pixels){member_size(level, "pxWid"), member_size(level, "pxHei")};
    if (!field_is_list(&layers) || !ldtk_read_fields(map, level, (Frame){0}, &map->attributes) ||
        !ldtk_read_definitions(map, &source, "layers", &defs.layers) ||
        !ldtk_read_definitions(map, &source, "entities", &defs.entities)) {
        return false;
    }
    for (Field item = field_first(&layers); item.json && map_is_sound(map); field_advance(&item)) {
        read_layer(map, &defs, &item);
    }
    return map_is_sound(map);
}
