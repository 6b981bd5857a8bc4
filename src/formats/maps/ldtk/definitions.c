/* What a project says once of each kind of layer and entity. */
#include "formats/maps/ldtk/ldtk.h"
#include "formats/maps/members.h"
#include <stdlib.h>

static int compare_uids(const void *a, const void *b) {
    double one = ((const Definition *)a)->uid;
    double other = ((const Definition *)b)->uid;
    return (one > other) - (one < other);
}

bool ldtk_read_definitions(Map *map, const Field *defs, const char *key, Definitions *definitions) {
    Field *list = &definitions->list;
    *definitions = (Definitions){.list = member_list(defs, key)};
    definitions->items = map_allocate(map, count_items(list), sizeof(Definition));
    if (!definitions->items) {
        return false;
    }
    for (Field item = field_first(list); item.json; field_advance(&item)) {
        if (member(&item, "uid").json) {
            definitions->items[definitions->count++] = (Definition){
                member_number(&item, "uid", 0),
                item,
                {member_number(&item, "width", 0), member_number(&item, "height", 0)},
                {member_number(&item, "pivotX", 0), member_number(&item, "pivotY", 0)}};
        }
    }
    qsort(definitions->items, definitions->count, sizeof(Definition), compare_uids);
    return map_is_sound(map);
}

Definition ldtk_definition(const Definitions *definitions, const Field *instance, const char *key) {
    Definition wanted = {.uid = member_number(instance, key, 0)};
    const Definition *found =
        member(instance, key).json
            ? bsearch(&wanted, definitions->items, definitions->count, sizeof wanted, compare_uids)
            : NULL;
    return found ? *found : (Definition){0};
}
