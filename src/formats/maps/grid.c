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
        take_in(&bounds, along_bottom(draft, object, object->size.x - inset(draft, object).x));
        const Attribute *to = object_attribute(object, "to");
        if (to && to->kind == ATTRIBUTE_PLACE) {
            take_in(&bounds, cell_at(draft, to->place));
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
