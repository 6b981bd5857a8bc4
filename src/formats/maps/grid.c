/* From the map's pixels to the level's cells, and how many of those there are. */
#include "formats/maps/draft.h"
#include <math.h>

/* Far past any level, and far from overflow. */
static int64_t whole(double cells) {
    return (int64_t)fmax(-1e15, fmin(floor(cells), 1e15));
}

Cell cell_at(const Draft *draft, Pixels point) {
    return (Cell){whole(point.x / draft->cell_size.x) - draft->origin.x,
                  whole(point.y / draft->cell_size.y) - draft->origin.y};
}

/* Half a cell in from an edge, so that a box a few pixels out of line finds the cell it means. */
static Pixels inset(const Draft *draft, const Object *object) {
    return (Pixels){fmin(object->size.x, draft->cell_size.x) / 2,
                    fmin(object->size.y, draft->cell_size.y) / 2};
}

static Cell top_left(const Draft *draft, const Object *object) {
    Pixels in = inset(draft, object);
    return cell_at(draft, (Pixels){object->corner.x + in.x, object->corner.y + in.y});
}

static Cell along_bottom(const Draft *draft, const Object *object, double x) {
    double y = object->corner.y + object->size.y - inset(draft, object).y;
    return cell_at(draft, (Pixels){object->corner.x + x, y});
}

static Cell bottom_right(const Draft *draft, const Object *object) {
    return along_bottom(draft, object, object->size.x - inset(draft, object).x);
}

void paint_box(Draft *draft, const Object *object, Tile tile) {
    Cell first = top_left(draft, object);
    Cell last = bottom_right(draft, object);
    for (int64_t y = first.y > 0 ? first.y : 0; y <= last.y && y < draft->height; y++) {
        for (int64_t x = first.x > 0 ? first.x : 0; x <= last.x && x < draft->width; x++) {
            draft->tiles[y * draft->width + x] = (uint8_t)tile;
            draft->map->cell_count++;
        }
    }
    if (draft->map->cell_count > MAP_MAX_CELLS) {
        map_error(draft->map,
                  "the layers and the objects that are tiles have more cells together than the "
                  "limit of %s",
                  grouped(MAP_MAX_CELLS).text);
    }
}

Cell cell_of_object(const Draft *draft, const Object *object, int entity_type) {
    return entity_type == ENTITY_PLATFORM ? top_left(draft, object)
                                          : along_bottom(draft, object, object->size.x / 2);
}

bool draft_holds(const Draft *draft, Cell cell) {
    return cell.x >= 0 && cell.x < draft->width && cell.y >= 0 && cell.y < draft->height;
}

Tile draft_tile(const Draft *draft, Cell cell) {
    return draft_holds(draft, cell) ? (Tile)draft->tiles[cell.y * draft->width + cell.x] : TILE_AIR;
}

Cell layer_shift(const Layer *layer) {
    return (Cell){whole(layer->offset.x / layer->cell_size.x + 0.5),
                  whole(layer->offset.y / layer->cell_size.y + 0.5)};
}

typedef struct {
    Cell least, most;
} Bounds;

static void take_in(Bounds *bounds, Cell cell) {
    bounds->least.x = cell.x < bounds->least.x ? cell.x : bounds->least.x;
    bounds->least.y = cell.y < bounds->least.y ? cell.y : bounds->least.y;
    bounds->most.x = cell.x > bounds->most.x ? cell.x : bounds->most.x;
    bounds->most.y = cell.y > bounds->most.y ? cell.y : bounds->most.y;
}

static void take_in_patch(Bounds *bounds, const Patch *patch, Cell shift) {
    for (int32_t y = 0; y < patch->height; y++) {
        for (int32_t x = 0; x < patch->width; x++) {
            if (patch->cells[y * patch->width + x]) {
                take_in(bounds, (Cell){shift.x + patch->x + x, shift.y + patch->y + y});
            }
        }
    }
}

/* An entity's `width` or `height` as a property, or the usual one. 1 if it has none. */
static int64_t extent_of(const Piece *piece, const char *key) {
    const Property *property = property_named(entity_kinds[piece->kind.entity].properties, key);
    const Attribute *attribute = property ? object_attribute(piece->object, key) : NULL;
    cJSON *value = attribute && attribute->value ? value_for(property, attribute->value) : NULL;
    double cells = property ? property->usual : 1;
    cells = cJSON_IsNumber(value) ? cJSON_GetNumberValue(value) : cells;
    cJSON_Delete(value);
    return cells >= 1 && cells <= LEVEL_MAX_HEIGHT ? (int64_t)cells : 1;
}

/* Its own cell if it has no `to`. */
static Cell far_end_of(const Draft *draft, const Piece *piece, Cell own) {
    const Property *property = property_named(entity_kinds[piece->kind.entity].properties, "to");
    const Attribute *to = property ? object_attribute(piece->object, "to") : NULL;
    const Piece *marker = linked_piece(draft, to);
    if (marker) {
        return cell_of_object(draft, marker->object, piece->kind.entity);
    }
    if (to && to->kind == ATTRIBUTE_PLACE) {
        return cell_at(draft, to->place);
    }
    cJSON *pair = to && to->value ? value_for(property, to->value) : NULL;
    double x = cJSON_GetNumberValue(cJSON_GetArrayItem(pair, 0));
    double y = cJSON_GetNumberValue(cJSON_GetArrayItem(pair, 1));
    cJSON_Delete(pair);
    return isunordered(x, y) ? own : (Cell){whole(x), whole(y)};
}

/* All that an entity takes up, so that the cut shortens no door and strands no platform. */
static void take_in_entity(Bounds *bounds, const Draft *draft, const Piece *piece) {
    const Object *object = piece->object;
    Cell cell = cell_of_object(draft, object, piece->kind.entity);
    Cell far = far_end_of(draft, piece, cell);
    int64_t spanned = whole(object->size.x / draft->cell_size.x + 0.5);
    bool is_drawn_wide = spanned > 1 && piece->kind.entity == ENTITY_PLATFORM;
    int64_t width = is_drawn_wide ? spanned : extent_of(piece, "width");
    take_in(bounds, far);
    take_in(bounds, (Cell){(far.x > cell.x ? far.x : cell.x) + width - 1, cell.y});
    if (object->size.y == 0) {
        /* A point on the top edge of the ground stands in the cell above. */
        cell.y = cell_at(draft, (Pixels){0, object->corner.y - draft->cell_size.y / 4}).y;
    }
    if (object->size.y < 1.5 * draft->cell_size.y || object_attribute(object, "height")) {
        take_in(bounds, (Cell){cell.x, cell.y - extent_of(piece, "height") + 1});
    }
}

/* Every layer counts, so that the choice of layers moves no cell. */
static Bounds bounds_of_contents(const Draft *draft) {
    Bounds bounds = {{INT64_MAX, INT64_MAX}, {INT64_MIN, INT64_MIN}};
    for (const Layer *layer = draft->map->layers; layer; layer = layer->next) {
        for (const Patch *patch = layer->patches; patch; patch = patch->next) {
            take_in_patch(&bounds, patch, layer_shift(layer));
        }
    }
    for (const Object *object = draft->map->objects; object; object = object->next) {
        take_in(&bounds, top_left(draft, object));
        take_in(&bounds, bottom_right(draft, object));
    }
    for (int32_t i = 0; i < draft->map->object_count; i++) {
        if (draft->pieces[i].is_entity) {
            take_in_entity(&bounds, draft, &draft->pieces[i]);
        }
    }
    return bounds;
}

bool measure_ground(Draft *draft) {
    Map *map = draft->map;
    Cell size = {whole(ceil(map->size.x / draft->cell_size.x)),
                 whole(ceil(map->size.y / draft->cell_size.y))};
    if (map->infinite) {
        Bounds bounds = bounds_of_contents(draft);
        if (bounds.least.x > bounds.most.x) {
            map_error(map, "the map is infinite and empty, so it has no size; draw some ground");
            return false;
        }
        draft->origin = bounds.least;
        size = (Cell){bounds.most.x - bounds.least.x + 1, bounds.most.y - bounds.least.y + 1};
    }
    if (!map_size_fits(&(Field){.problems = map->problems}, size.x, size.y)) {
        return false;
    }
    draft->width = (int32_t)size.x;
    draft->height = (int32_t)size.y;
    uint8_t *rows = map_allocate(map, (size_t)size.y + 1, (size_t)size.x);
    draft->tiles = rows ? rows + size.x : NULL;
    return rows != NULL;
}
