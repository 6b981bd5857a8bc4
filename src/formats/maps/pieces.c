/* Which objects are entities, where they stand, and which of them name each other. */
#include "formats/maps/draft.h"
#include "formats/maps/tally.h"
#include <stdlib.h>
#include <string.h>

enum { MAX_ATTRIBUTES = 64 };

static const Attribute *attribute_in(const Attribute *list, const char *name) {
    /* An entity with more is refused, and any other object's are of no account. */
    for (int i = 0; list && i < MAX_ATTRIBUTES; list = list->next, i++) {
        if (word_is(list->name, strlen(list->name), name)) {
            return list;
        }
    }
    return NULL;
}

const Attribute *object_attribute(const Object *object, const char *name) {
    const Attribute *own = attribute_in(object->attributes, name);
    return own ? own : attribute_in(object->inherited, name);
}

static bool has_too_many(const Attribute *list) {
    for (int i = 0; list && i < MAX_ATTRIBUTES; i++) {
        list = list->next;
    }
    return list != NULL;
}

Phrase piece_label(const Piece *piece) {
    Phrase label;
    snprintf(label.text, sizeof label.text, "%s (%s)", entity_kinds[piece->kind.entity].name,
             piece->object->label);
    return label;
}

static int compare_keys(const void *a, const void *b) {
    return strcmp((*(Piece *const *)a)->object->key, (*(Piece *const *)b)->object->key);
}

Piece *linked_piece(const Draft *draft, const Attribute *attribute) {
    if (!attribute || attribute->kind != ATTRIBUTE_LINK) {
        return NULL;
    }
    Piece *wanted = &(Piece){.object = &(Object){.key = attribute->link}};
    Piece **found = bsearch(&wanted, draft->by_key, (size_t)draft->map->object_count,
                            sizeof(Piece *), compare_keys);
    return found ? *found : NULL;
}

/* Entities first. */
static int compare_names(const void *a, const void *b) {
    const Piece *one = *(Piece *const *)a;
    const Piece *other = *(Piece *const *)b;
    return one->is_entity != other->is_entity ? other->is_entity - one->is_entity
                                              : strcmp(one->object->name, other->object->name);
}

static void find_shared_names(Piece **pieces, size_t count) {
    qsort(pieces, count, sizeof(Piece *), compare_names);
    for (size_t i = 1; i < count; i++) {
        if (compare_names(&pieces[i - 1], &pieces[i]) == 0) {
            pieces[i - 1]->shares_name = pieces[i]->shares_name = true;
        }
    }
}

static void follow_links(Draft *draft, const Piece *piece) {
    const Attribute *target = object_attribute(piece->object, "target");
    const char *typed = target ? cJSON_GetStringValue(target->value) : NULL;
    draft->has_typed_target |= typed && *typed;
    for (const Property *key = entity_kinds[piece->kind.entity].properties; key->name; key++) {
        Piece *other = linked_piece(draft, object_attribute(piece->object, key->name));
        if (other) {
            other->is_named |= key->kind == VALUE_TARGET;
            other->is_marker |= key->kind == VALUE_CELL;
        }
    }
}

/* A class of "corn" on an object is as unknown as any other, unless an alias asks for the tile. */
static Kind kind_of_object(Draft *draft, const Object *object) {
    const char *name = *object->class_name ? object->class_name : object->name;
    Kind alias = aliases_look_up(&draft->aliases, name);
    return kind_is_known(alias) ? alias : (Kind){NO_NAME, kind_named(object->class_name).entity};
}

/* Another game's map may well have a class of that name. */
static void leave_out_teams(Draft *draft) {
    int32_t teams = 0;
    for (int32_t i = 0; i < draft->map->object_count; i++) {
        if (draft->pieces[i].kind.entity == ENTITY_TEAM) {
            draft->pieces[i].is_entity = false;
            teams++;
        }
    }
    if (teams > 0) {
        map_warning(draft->map, "teams are left out, because the map's \"mode\" is not \"brawl\"");
    }
}

bool sort_objects(Draft *draft) {
    Map *map = draft->map;
    size_t count = (size_t)map->object_count;
    draft->pieces = map_allocate(map, count, sizeof *draft->pieces);
    draft->by_key = map_allocate(map, count, sizeof(Piece *));
    if (!draft->pieces || !draft->by_key) {
        return false;
    }
    int32_t entity_count = 0;
    Piece *piece = draft->pieces;
    for (const Object *object = map->objects; object; object = object->next, piece++) {
        *piece = (Piece){.object = object, .kind = kind_of_object(draft, object)};
        piece->is_entity = piece->kind.entity != NO_NAME;
        draft->by_key[piece - draft->pieces] = piece;
        entity_count += piece->is_entity;
    }
    if (entity_count > LEVEL_MAX_ENTITIES) {
        map_error(map, "%s entities is more than the limit of %s", grouped(entity_count).text,
                  grouped(LEVEL_MAX_ENTITIES).text);
        return false;
    }
    if (!map_is_brawl(map)) {
        leave_out_teams(draft);
    }
    find_shared_names(draft->by_key, count);
    qsort(draft->by_key, count, sizeof(Piece *), compare_keys);
    for (size_t i = 0; i < count; i++) {
        if (draft->pieces[i].is_entity) {
            follow_links(draft, &draft->pieces[i]);
        }
    }
    return true;
}

Cell cell_to_stand_in(const Draft *draft, const Piece *piece) {
    const Object *object = piece->object;
    Cell cell = cell_of_object(draft, object, piece->kind.entity);
    /* A point that is snapped to the top of the ground stands on it, and is not in it. */
    Pixels above = {object->corner.x, object->corner.y - draft->cell_size.y / 4};
    Tile tile = draft_tile(draft, cell);
    bool is_floor = tile_is_wall(tile) || tile == TILE_ONE_WAY;
    if (object->size.y == 0 && is_floor) {
        cell.y = cell_at(draft, above).y;
    }
    return cell;
}

static void place_entity(Draft *draft, Piece *piece) {
    piece->cell = cell_to_stand_in(draft, piece);
    Cell drawn = piece->cell;
    while (tile_is_wall(draft_tile(draft, piece->cell))) {
        piece->cell.y--;
    }
    piece->is_entity = draft_holds(draft, piece->cell);
    if (!piece->is_entity) {
        map_warning(draft->map, "%s: left out, because it is %s", piece_label(piece).text,
                    draft_holds(draft, drawn) ? "inside a wall that has no open cell above it"
                                              : "outside the map");
    } else if (piece->cell.y != drawn.y) {
        map_warning(draft->map, "%s: inside a wall at x %d, y %d, so it is moved up to y %d",
                    piece_label(piece).text, (int)drawn.x, (int)drawn.y, (int)piece->cell.y);
    }
}

static void paint_object(Draft *draft, const Piece *piece) {
    if (piece->kind.tile > TILE_AIR) {
        paint_box(draft, piece->object, (Tile)piece->kind.tile);
    }
}

bool place_entities(Draft *draft) {
    Map *map = draft->map;
    Tally strangers = {0};
    for (int32_t i = 0; i < map->object_count && map_is_sound(map); i++) {
        paint_object(draft, &draft->pieces[i]);
    }
    for (int32_t i = 0; i < map->object_count; i++) {
        Piece *piece = &draft->pieces[i];
        const Object *object = piece->object;
        if (!piece->is_entity) {
            if (!kind_is_known(piece->kind) && !piece->is_marker) {
                tally_add(&strangers, *object->class_name ? object->class_name : object->name);
            }
        } else if (has_too_many(object->attributes) || has_too_many(object->inherited)) {
            map_error(map, "%s: more properties than the limit of %d", piece_label(piece).text,
                      MAX_ATTRIBUTES);
        } else {
            place_entity(draft, piece);
        }
    }
    tally_warn(&strangers, map, "objects whose class is no entity type are left out",
               "map them with --as NAME=TYPE");
    return map_is_sound(map);
}
