/* Objects, which take from their template and their tile whatever they leave out. */
#include "formats/maps/members.h"
#include "formats/maps/tiled/tiled.h"
#include <math.h>

/* An object as one file states it, on top of its template. */
typedef struct {
    const char *class_name, *name;
    Pixels size;
    double rotation;
    Meaning tile;         /* with no palette unless it is a tile object */
    const cJSON *polygon; /* or NULL, as is the next */
    const cJSON *polyline;
    const Attribute *attributes;
} Outline;

static const Outline blank = {.class_name = "", .name = ""};

static const cJSON *read_points(const Field *source, const char *key, const cJSON *usual) {
    Field points = member_list(source, key);
    for (Field point = field_first(&points); point.json; field_advance(&point)) {
        member_number(&point, "x", 0);
        member_number(&point, "y", 0);
    }
    return points.json->child ? points.json : usual;
}

static void imply_text(Map *map, const Field *source, Outline *outline) {
    Field box = member(source, "text");
    const cJSON *words = member(&box, "text").json;
    Attribute *text = words ? map_push_attribute(map, &outline->attributes, "text") : NULL;
    if (text) {
        text->value = words;
        text->implied = true;
    }
}

/* A tile's number counts from the tilesets of the file that gives it, so it is looked up here. */
static bool override(Map *map, const Field *source, const Legend *legend, Outline *outline) {
    outline->class_name = tiled_class(source, outline->class_name);
    outline->name = member_text(source, "name", outline->name);
    outline->size = (Pixels){member_number(source, "width", outline->size.x),
                             member_number(source, "height", outline->size.y)};
    outline->rotation = member_number(source, "rotation", outline->rotation);
    outline->polygon = read_points(source, "polygon", outline->polygon);
    outline->polyline = read_points(source, "polyline", outline->polyline);
    uint32_t tile = (uint32_t)member_whole(source, "gid", 0, UINT32_MAX, 0) & TILE_NUMBER_MASK;
    if (tile != 0) {
        outline->tile = legend_look_up(legend, tile);
    }
    imply_text(map, source, outline);
    return tiled_read_properties(map, source, &outline->attributes);
}

static const Outline *read_template(Map *map, const LinkedFile *file, const Outline *base) {
    Field source = member(&file->root, "object");
    Field tileset = member(&file->root, "tileset");
    Range range = {0};
    Legend legend = {&range, tileset.json ? 1 : 0};
    Outline *outline = map_allocate(map, 1, sizeof *outline);
    if (!outline || (tileset.json && !tiled_read_range(map, file, &tileset, &range))) {
        return NULL;
    }
    *outline = *base;
    return override(map, &source, &legend, outline) ? outline : NULL;
}

static bool count_use(Map *map, const LinkedFile *template, const Field *link) {
    map->template_bytes += template->size;
    bool fits = map->template_bytes <= (size_t)MAP_MAX_TEMPLATE_MIB * 1024 * 1024;
    if (!fits) {
        field_error(link,
                    "with each object's template written out, the map passes the limit of %d MiB",
                    MAP_MAX_TEMPLATE_MIB);
    }
    return fits;
}

/* Goes out along templates that name templates, then builds each on the next on the way back. */
static const Outline *template_of(Map *map, const Field *instance) {
    LinkedFile *file = NULL;
    LinkedFile *way[MAX_LINK_DEPTH];
    int depth = 0;
    Field source = *instance;
    for (Field link = member(&source, "template"); link.json; link = member(&source, "template")) {
        file = linked_file_open(map, file, &link);
        if (!file || !count_use(map, file, &link)) {
            return NULL;
        }
        if (!cJSON_IsObject(member(&file->root, "object").json)) {
            field_error(&link, "%s is not a template", in_quotes(file->root.key).text);
            return NULL;
        }
        way[depth++] = file;
        source = member(&file->root, "object");
    }
    const Outline *outline = &blank;
    while (outline && depth > 0) {
        file = way[--depth];
        if (!file->template_object) {
            file->template_object = read_template(map, file, outline);
        }
        outline = file->template_object;
    }
    return outline;
}

/* Clockwise about the object's own x and y. */
static Pixels turned(Pixels origin, double degrees, Pixels point) {
    double radians = degrees * acos(-1) / 180;
    /* Rounding keeps a quarter turn exact, so that an edge stays on its grid line. */
    double cosine = round(cos(radians) * 1e12) / 1e12;
    double sine = round(sin(radians) * 1e12) / 1e12;
    return (Pixels){origin.x + point.x * cosine - point.y * sine,
                    origin.y + point.x * sine + point.y * cosine};
}

static Pixels point_of(const Map *map, const cJSON *json) {
    Field point = {.json = json, .problems = map->problems};
    return (Pixels){member_number(&point, "x", 0), member_number(&point, "y", 0)};
}

static void stretch(Object *object, Pixels point) {
    Pixels far = {fmax(object->corner.x + object->size.x, point.x),
                  fmax(object->corner.y + object->size.y, point.y)};
    object->corner = (Pixels){fmin(object->corner.x, point.x), fmin(object->corner.y, point.y)};
    object->size = (Pixels){far.x - object->corner.x, far.y - object->corner.y};
}

static void place_box(Object *object, const Outline *outline, Pixels origin) {
    const Palette *palette = outline->tile.palette;
    Pixels anchor = palette ? palette->anchor : (Pixels){0, 0};
    Pixels size = palette && outline->size.x == 0 ? palette->tile_size : outline->size;
    object->corner = origin;
    for (int right = 0; right <= 1; right++) {
        for (int low = 0; low <= 1; low++) {
            Pixels corner = {(right - anchor.x) * size.x, (low - anchor.y) * size.y};
            stretch(object, turned(origin, outline->rotation, corner));
        }
    }
}

static void place_polygon(const Map *map, Object *object, const Outline *outline, Pixels origin) {
    const cJSON *first = outline->polygon->child;
    object->corner = turned(origin, outline->rotation, point_of(map, first));
    for (const cJSON *point = first->next; point; point = point->next) {
        stretch(object, turned(origin, outline->rotation, point_of(map, point)));
    }
}

/* A line is a way: the object is at its start, and goes `to` its end. */
static void place_polyline(Map *map, Object *object, const Outline *outline, Pixels origin) {
    const cJSON *first = outline->polyline->child;
    object->corner = turned(origin, outline->rotation, point_of(map, first));
    Attribute *to = map_push_attribute(map, &object->inherited, "to");
    if (to) {
        to->kind = ATTRIBUTE_PLACE;
        to->place = turned(origin, outline->rotation, point_of(map, first->prev));
        to->implied = true;
    }
}

bool tiled_read_object(Map *map, const Field *source, const Legend *legend, Pixels offset) {
    const Outline *base = field_is_object(source) ? template_of(map, source) : NULL;
    Outline outline = base ? *base : blank;
    Object *object = base && override(map, source, legend, &outline) ? map_add_object(map) : NULL;
    if (!object) {
        return false;
    }
    bool inherits_class = !*outline.class_name && outline.tile.palette;
    object->class_name = inherits_class ? outline.tile.swatch.class_name : outline.class_name;
    object->name = outline.name;
    object->attributes = outline.attributes;
    object->inherited = outline.tile.swatch.attributes;
    object->number = (int32_t)member_whole(source, "id", 0, INT32_MAX, object->number);
    object->key = map_print(map, "%d", object->number);
    snprintf(object->label, sizeof object->label, "object %d", object->number);

    Pixels origin = {offset.x + member_number(source, "x", 0),
                     offset.y + member_number(source, "y", 0)};
    if (outline.polyline) {
        place_polyline(map, object, &outline, origin);
    } else if (outline.polygon) {
        place_polygon(map, object, &outline, origin);
    } else {
        place_box(object, &outline, origin);
    }
    return map_is_sound(map);
}
