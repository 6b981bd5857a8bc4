#include "formats/maps/map.h"
#include "formats/maps/members.h"
#include <stdarg.h>
#include <stdlib.h>

struct Holding {
    Holding *next;
    cJSON *json;
    max_align_t bytes[];
};

void map_release(Map *map) {
    while (map->holdings) {
        Holding *holding = map->holdings;
        map->holdings = holding->next;
        cJSON_Delete(holding->json);
        free(holding);
    }
}

bool map_is_sound(const Map *map) {
    return map->problems->errors == map->errors_before;
}

void *map_allocate(Map *map, size_t count, size_t size) {
    size_t room = (size_t)MAP_MAX_MEMORY_MIB * 1024 * 1024 - map->bytes_held;
    if (count > room / size) {
        map_error(map, "the map unpacks to more than the limit of %d MiB", MAP_MAX_MEMORY_MIB);
        return NULL;
    }
    Holding *holding = calloc(1, sizeof *holding + count * size);
    if (!holding) {
        map_error(map, "out of memory");
        return NULL;
    }
    holding->next = map->holdings;
    map->holdings = holding;
    map->bytes_held += count * size;
    return holding->bytes;
}

char *map_print(Map *map, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = map_allocate(map, size, 1);
    if (text) {
        va_start(arguments, format);
        vsnprintf(text, size, format, arguments);
        va_end(arguments);
    }
    return text;
}

cJSON *map_hold(Map *map, cJSON *json) {
    if (!json) {
        map_error(map, "out of memory");
        return NULL;
    }
    if (!map_allocate(map, 0, 1)) {
        cJSON_Delete(json);
        return NULL;
    }
    map->holdings->json = json;
    return json;
}

Layer *map_new_layer(Map *map, const char *path) {
    if (++map->layer_count > MAP_MAX_LAYERS) {
        map_error(map, "more %ss than the limit of %s", map->layer_noun,
                  grouped(MAP_MAX_LAYERS).text);
        return NULL;
    }
    Layer *layer = map_allocate(map, 1, sizeof *layer);
    if (layer) {
        layer->path = path;
    }
    return layer;
}

bool map_size_fits(const Field *field, int64_t width, int64_t height) {
    if (width > LEVEL_MAX_WIDTH) {
        field_error(field, "%s cells is wider than the limit of %s", grouped(width).text,
                    grouped(LEVEL_MAX_WIDTH).text);
    } else if (height > LEVEL_MAX_HEIGHT) {
        field_error(field, "%s cells is higher than the limit of %s", grouped(height).text,
                    grouped(LEVEL_MAX_HEIGHT).text);
    }
    return width <= LEVEL_MAX_WIDTH && height <= LEVEL_MAX_HEIGHT;
}

Patch *map_add_patch(Map *map, Layer *layer, const Field *source, const char *width_key,
                     const char *height_key) {
    int32_t width = member_size(source, width_key);
    int32_t height = member_size(source, height_key);
    if (!map_is_sound(map) || !map_size_fits(source, width, height)) {
        return NULL;
    }
    map->cell_count += width * height;
    if (map->cell_count > MAP_MAX_CELLS) {
        field_error(source, "the layers have more cells together than the limit of %s",
                    grouped(MAP_MAX_CELLS).text);
        return NULL;
    }
    Patch *patch = map_allocate(map, 1, sizeof *patch);
    uint32_t *cells = patch ? map_allocate(map, (size_t)width * (size_t)height, 4) : NULL;
    if (!cells) {
        return NULL;
    }
    *patch = (Patch){.width = width, .height = height, .cells = cells, .next = layer->patches};
    layer->patches = patch;
    return patch;
}

Object *map_add_object(Map *map) {
    Object *object = map_allocate(map, 1, sizeof *object);
    if (object) {
        object->number = ++map->object_count;
        *(map->objects ? &map->last_object->next : &map->objects) = object;
        map->last_object = object;
    }
    return object;
}

Attribute *map_push_attribute(Map *map, const Attribute **list, const char *name) {
    Attribute *attribute = map_allocate(map, 1, sizeof *attribute);
    if (attribute) {
        *attribute = (Attribute){.name = name, .next = *list};
        *list = attribute;
    }
    return attribute;
}
