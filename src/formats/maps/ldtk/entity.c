/* Entities, and the fields that they and levels have. */
#include "formats/maps/ldtk/ldtk.h"
#include "formats/maps/members.h"
#include <string.h>

static Pixels read_pair(const Field *pair) {
    Pixels both = {0, 0};
    if (field_is_tuple(pair, 2, 2, "[x, y]")) {
        Field x = field_first(pair);
        Field y = x;
        field_advance(&y);
        both = (Pixels){number_or(&x, 0), number_or(&y, 0)};
    }
    return both;
}

static void read_value(const Field *field, Frame frame, Attribute *attribute) {
    const char *type = member_text(field, "__type", "");
    Field value = member(field, "__value");
    /* A path or a list of targets that has one item is as good as that item. */
    bool is_link = strcmp(type, "EntityRef") == 0;
    bool is_point = strcmp(type, "Point") == 0;
    if (cJSON_IsArray(value.json) && cJSON_GetArraySize(value.json) == 1) {
        is_link = strcmp(type, "Array<EntityRef>") == 0;
        is_point = strcmp(type, "Array<Point>") == 0;
        value = is_link || is_point ? field_first(&value) : value;
    }
    if (value.json && is_link) {
        attribute->kind = ATTRIBUTE_LINK;
        attribute->link = member_text(&value, "entityIid", "");
    } else if (value.json && is_point) {
        attribute->kind = ATTRIBUTE_PLACE;
        attribute->place =
            (Pixels){frame.offset.x + (member_number(&value, "cx", 0) + 0.5) * frame.cell_size,
                     frame.offset.y + (member_number(&value, "cy", 0) + 0.5) * frame.cell_size};
    } else {
        attribute->value = value.json;
    }
}

bool ldtk_read_fields(Map *map, const Field *owner, Frame frame, const Attribute **list) {
    Field fields = member_list(owner, "fieldInstances");
    for (Field field = field_first(&fields); field.json && map_is_sound(map);
         field_advance(&field)) {
        Attribute *attribute =
            map_push_attribute(map, list, member_text(&field, "__identifier", ""));
        if (attribute && field_is_object(&field)) {
            read_value(&field, frame, attribute);
        }
    }
    return map_is_sound(map);
}

/* In old files an entity's size and pivot are only in its definition. */
static void place(Object *object, const Definitions *definitions, const Field *entity,
                  Frame frame) {
    Field own_pivot = member(entity, "__pivot");
    Definition definition = ldtk_definition(definitions, entity, "defUid");
    Pixels pivot = own_pivot.json ? read_pair(&own_pivot) : definition.pivot;
    object->size = (Pixels){member_number(entity, "width", definition.size.x),
                            member_number(entity, "height", definition.size.y)};
    Field px = member(entity, "px");
    Pixels at = read_pair(&px);
    object->corner = (Pixels){frame.offset.x + at.x - pivot.x * object->size.x,
                              frame.offset.y + at.y - pivot.y * object->size.y};
    snprintf(object->label, sizeof object->label, "at %.0f, %.0f px", at.x, at.y);
}

bool ldtk_read_entity(Map *map, const Definitions *definitions, const Field *entity, Frame frame) {
    Object *object = field_is_object(entity) ? map_add_object(map) : NULL;
    if (!object) {
        return false;
    }
    object->class_name = member_text(entity, "__identifier", "");
    object->name = "";
    object->key = member_text(entity, "iid", "");
    place(object, definitions, entity, frame);
    return ldtk_read_fields(map, entity, frame, &object->attributes);
}
