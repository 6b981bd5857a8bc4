/* Entities that are painted as cells. With `--as coin=hen`, each such cell becomes an object. */
#include "formats/maps/draft.h"
#include <string.h>

static bool any_alias_is_an_entity(const MapWords *aliases) {
    for (int32_t i = 0; i < aliases->count; i++) {
        if (kind_named(strrchr(aliases->items[i], '=') + 1).entity != NO_NAME) {
            return true;
        }
    }
    return false;
}

static bool add_object(Map *map, const Layer *layer, Cell cell, uint32_t number, int type) {
    if (map->object_count >= LEVEL_MAX_ENTITIES) {
        map_error(map, "--as makes more entities than the limit of %s",
                  grouped(LEVEL_MAX_ENTITIES).text);
        return false;
    }
    Object *object = map_add_object(map);
    if (!object) {
        return false;
    }
    Cell shift = layer_shift(layer);
    object->class_name = entity_kinds[type].name;
    object->name = object->key = "";
    object->size = layer->cell_size;
    object->corner = (Pixels){(double)(cell.x + shift.x) * layer->cell_size.x,
                              (double)(cell.y + shift.y) * layer->cell_size.y};
    object->inherited = legend_look_up(&layer->legend, number).swatch.attributes;
    snprintf(object->label, sizeof object->label, "cell %d, %d", (int)cell.x, (int)cell.y);
    return true;
}

static bool lift_from_patch(Draft *draft, const Layer *layer, Patch *patch) {
    uint32_t latest = 0;
    int type = NO_NAME;
    for (int32_t i = 0; i < patch->width * patch->height; i++) {
        uint32_t number = patch->cells[i];
        if (number != 0 && number != latest) {
            latest = number;
            type = kind_of_cell(draft, layer, number).entity;
        }
        if (number == 0 || type == NO_NAME) {
            continue;
        }
        patch->cells[i] = 0;
        Cell cell = {(int64_t)patch->x + i % patch->width, (int64_t)patch->y + i / patch->width};
        if (!add_object(draft->map, layer, cell, number, type)) {
            return false;
        }
    }
    return true;
}

bool lift_entities(Draft *draft) {
    if (!any_alias_is_an_entity(&draft->map->options->aliases)) {
        return true;
    }
    for (const Layer *layer = draft->map->layers; layer; layer = layer->next) {
        for (Patch *patch = layer->chosen ? layer->patches : NULL; patch; patch = patch->next) {
            if (!lift_from_patch(draft, layer, patch)) {
                return false;
            }
        }
    }
    return true;
}
