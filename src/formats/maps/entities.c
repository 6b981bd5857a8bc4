/* Writes each entity's keys, by the table of its type's properties. */
#include "formats/maps/draft.h"
#include "formats/maps/members.h"
#include <math.h>
#include <string.h>

static bool is_set(const Attribute *attribute) {
    if (!attribute || attribute->kind != ATTRIBUTE_VALUE) {
        return attribute != NULL;
    }
    const char *text = cJSON_GetStringValue(attribute->value);
    return attribute->value && !cJSON_IsNull(attribute->value) && (!text || *text);
}

static cJSON *cell_json(Cell cell) {
    return cJSON_CreateDoubleArray((double[]){(double)cell.x, (double)cell.y}, 2);
}

/* Its `id`, else its name, else one made up. A template often names its objects by their class,
 * and a link means one object even if its copies have the same name. */
static cJSON *id_of(const Piece *piece, bool needs_one) {
    const Object *object = piece->object;
    const Attribute *id = object_attribute(object, "id");
    if (is_set(id) && id->value) {
        return cJSON_Duplicate(id->value, true);
    }
    if (*object->name && (!needs_one || (!piece->shares_name &&
                                         kind_named(object->name).entity != piece->kind.entity))) {
        return cJSON_CreateString(object->name);
    }
    char made_up[48];
    snprintf(made_up, sizeof made_up, "%s-%d", entity_kinds[piece->kind.entity].name,
             object->number);
    return cJSON_CreateString(made_up);
}

static void write_link(Draft *draft, const Piece *piece, const Attribute *link, const char *key,
                       bool wants_cell, cJSON *entity) {
    const Piece *other = linked_piece(draft, link);
    if (other && wants_cell) {
        Piece there = {.object = other->object, .kind = piece->kind};
        put_member(draft, entity, key, cell_json(cell_to_stand_in(draft, &there)));
    } else if (other && other->is_entity) {
        put_member(draft, entity, key, id_of(other, true));
    } else {
        map_warning(draft->map, "%s: its %s is left out, because it links to no %s in this level",
                    piece_label(piece).text, in_quotes(key).text, wants_cell ? "object" : "entity");
    }
}

/* A cell that is typed in counts as the editor's status bar does. */
static void shift_cell(const Draft *draft, cJSON *pair) {
    if (cJSON_IsArray(pair) && cJSON_GetArraySize(pair) == 2 && cJSON_IsNumber(pair->child) &&
        cJSON_IsNumber(pair->child->next)) {
        cJSON *x = pair->child;
        cJSON_SetNumberHelper(x, x->valuedouble - (double)draft->origin.x);
        cJSON_SetNumberHelper(x->next, x->next->valuedouble - (double)draft->origin.y);
    }
}

static bool is_usual(const Property *property, const cJSON *value) {
    return (cJSON_IsNumber(value) && value->valuedouble == property->usual) ||
           (cJSON_IsBool(value) && (double)cJSON_IsTrue(value) == property->usual);
}

static bool is_inherited(const Object *object, const Attribute *attribute) {
    const Attribute *at = object->inherited;
    while (at && at != attribute) {
        at = at->next;
    }
    return at != NULL;
}

/* `property` is NULL for a key that the type does not have. */
static void write_attribute(Draft *draft, const Piece *piece, const Attribute *attribute,
                            const Property *property, cJSON *entity) {
    const char *key = property ? property->name : attribute->name;
    bool wants_cell = property && property->kind == VALUE_CELL;
    if (attribute->kind == ATTRIBUTE_LINK) {
        write_link(draft, piece, attribute, key, wants_cell, entity);
        return;
    }
    if (attribute->kind == ATTRIBUTE_PLACE) {
        put_member(draft, entity, key, cell_json(cell_at(draft, attribute->place)));
        return;
    }
    cJSON *value = value_for(property, attribute->value);
    if (wants_cell) {
        shift_cell(draft, value);
    }
    /* A tileset lists the usual values so that the editor shows the keys. */
    if (property && is_inherited(piece->object, attribute) && is_usual(property, value)) {
        cJSON_Delete(value);
    } else {
        put_member(draft, entity, key, value);
    }
}

/* The cells that its box spans, for a `width` or a `height`. One cell is only an icon's size. */
static double cells_spanned(const Draft *draft, const Object *object, const char *key) {
    if (strcmp(key, "width") == 0) {
        return round(object->size.x / draft->cell_size.x);
    }
    return strcmp(key, "height") == 0 ? round(object->size.y / draft->cell_size.y) : 0;
}

static void write_property(Draft *draft, const Piece *piece, const Property *property,
                           cJSON *entity) {
    const Object *object = piece->object;
    const Attribute *attribute = object_attribute(object, property->name);
    double span = cells_spanned(draft, object, property->name);
    bool name_serves = *object->name && (!piece->shares_name || draft->has_typed_target);
    if (is_set(attribute)) {
        write_attribute(draft, piece, attribute, property, entity);
    } else if (property->kind == VALUE_ID && (piece->is_named || name_serves)) {
        put_member(draft, entity, property->name, id_of(piece, piece->is_named));
    } else if (span > 1) {
        put_member(draft, entity, property->name, cJSON_CreateNumber(span));
    }
}

/* They are kept for the level's reader, which suggests what a slip was meant to be. */
static void write_other_keys(Draft *draft, const Piece *piece, const Attribute *list,
                             cJSON *entity) {
    const Property *known = entity_kinds[piece->kind.entity].properties;
    for (const Attribute *attribute = list; attribute; attribute = attribute->next) {
        if (!is_set(attribute) || attribute->implied || property_named(known, attribute->name) ||
            attribute != object_attribute(piece->object, attribute->name)) {
            continue;
        }
        if (cJSON_HasObjectItem(entity, attribute->name)) {
            map_warning(draft->map, "%s: its property %s is left out; the object itself says that",
                        piece_label(piece).text, in_quotes(attribute->name).text);
        } else {
            write_attribute(draft, piece, attribute, NULL, entity);
        }
    }
}

static cJSON *add_entity(Draft *draft, cJSON *list, int type, Cell cell) {
    cJSON *entity = cJSON_CreateObject();
    cJSON_AddItemToArray(list, entity);
    put_member(draft, entity, "type", cJSON_CreateString(entity_kinds[type].name));
    put_member(draft, entity, "x", cJSON_CreateNumber((double)cell.x));
    put_member(draft, entity, "y", cJSON_CreateNumber((double)cell.y));
    return entity;
}

bool write_entities(Draft *draft, cJSON *level) {
    cJSON *list = cJSON_CreateArray();
    if (!put_member(draft, level, "entities", list)) {
        return false;
    }
    for (int32_t i = 0; i < draft->map->object_count && map_is_sound(draft->map); i++) {
        const Piece *piece = &draft->pieces[i];
        if (!piece->is_entity) {
            continue;
        }
        cJSON *entity = add_entity(draft, list, piece->kind.entity, piece->cell);
        for (const Property *key = entity_kinds[piece->kind.entity].properties; key->name; key++) {
            write_property(draft, piece, key, entity);
        }
        write_other_keys(draft, piece, piece->object->attributes, entity);
        write_other_keys(draft, piece, piece->object->inherited, entity);
    }
    if (draft->adds_leader) {
        add_entity(draft, list, ENTITY_LEADER, draft->leader);
    }
    return map_is_sound(draft->map);
}
