/* What any part of a Tiled map may have: a class, and custom properties. */
#include "formats/maps/members.h"
#include "formats/maps/tiled/tiled.h"
#include <string.h>

const char *tiled_class(const Field *owner, const char *usual) {
    const char *name = member_text(owner, "type", "");
    name = *name ? name : member_text(owner, "class", "");
    return *name ? name : usual;
}

/* The link is the other object's id, which XML gives as text. 0 is none. */
static void make_link(Map *map, const Field *property, Attribute *attribute) {
    const char *id = cJSON_GetStringValue(attribute->value);
    id = id ? id : map_print(map, "%.0f", member_number(property, "value", 0));
    attribute->value = NULL;
    if (id && strcmp(id, "0") != 0) {
        attribute->kind = ATTRIBUTE_LINK;
        attribute->link = id;
    }
}

static void read_property(Map *map, const Field *item, const Attribute **list) {
    /* Before Tiled 1.2 properties were the members of an object. */
    const char *old_name = item->json->string;
    if (old_name ? !name_fits(item, old_name) : !field_is_object(item)) {
        return;
    }
    Attribute *attribute =
        map_push_attribute(map, list, old_name ? old_name : member_text(item, "name", ""));
    if (!attribute) {
        return;
    }
    attribute->value = old_name ? item->json : member(item, "value").json;
    if (!old_name && strcmp(member_text(item, "type", ""), "object") == 0) {
        make_link(map, item, attribute);
    }
}

bool tiled_read_properties(Map *map, const Field *owner, const Attribute **list) {
    Field properties = member(owner, "properties");
    if (!cJSON_IsObject(properties.json)) {
        properties = member_list(owner, "properties");
    }
    for (Field item = field_first(&properties); item.json && map_is_sound(map);
         field_advance(&item)) {
        read_property(map, &item, list);
    }
    return map_is_sound(map);
}
