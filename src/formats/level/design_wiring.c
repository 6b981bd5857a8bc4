/* Targets that act on nothing, doors that nothing acts on, and ids that are used twice. */
#include "formats/level/review.h"
#include "pecking/sim/tuning.h"
#include <stdlib.h>
#include <string.h>

/* All that uses one name. The sets have bit 1 << EntityType for each type in them. */
typedef struct {
    uint32_t named, acted_on;
    const Entity *bearer; /* the first that has it as its id */
    const Entity *heap;   /* the first such heap */
    const char *text;     /* as the bearer spells it; NULL when that is a number */
} Wire;

typedef struct {
    const Review *review;
    Wire *wires; /* by number */
    int32_t leader_sources;
} Wiring;

static uint32_t types_acted_on(EntityType type) {
    const Property *target = property_of_kind(entity_kinds[type].properties, VALUE_TARGET);
    return target ? target->acts_on : 0;
}

static void trace(Wiring *wiring, const Field *item, const Entity *entity) {
    Wire *wire = &wiring->wires[entity->id];
    if (!wire->bearer) {
        wire->bearer = entity;
        wire->text = cJSON_GetStringValue(field_member(item, "id").json);
    }
    wire->heap = !wire->heap && entity->type == ENTITY_HEN ? entity : wire->heap;
    wire->named |= 1U << entity->type;
    wiring->wires[entity->target].acted_on |= types_acted_on(entity->type);
    wiring->leader_sources += entity->type == ENTITY_LEADER || entity->type == ENTITY_BELL ||
                              entity->type == ENTITY_SPLITTER;
}

static const char *nearest_id(const Wiring *wiring, const char *text, uint32_t types) {
    Guess guess = guess_start(text, strlen(text));
    for (int32_t number = 1; number <= wiring->review->level->entity_count; number++) {
        const Wire *wire = &wiring->wires[number];
        if (wire->named & types && wire->text) {
            guess_offer(&guess, wire->text);
        }
    }
    return guess.nearest;
}

static void warn_of_loose_end(const Field *target, const Entity *entity, const Wiring *wiring,
                              const char *wanted) {
    char *text = field_copy_label(target);
    if (!text) {
        return;
    }
    Phrase name = quoted(text, strlen(text));
    const Entity *bearer = wiring->wires[entity->target].bearer;
    const char *nearest = problems_have_room(target->problems, SEVERITY_WARNING)
                              ? nearest_id(wiring, text, types_acted_on(entity->type))
                              : NULL;
    if (bearer) {
        field_warning(target, "%s is a %s, and %s %s acts on a %s", name.text,
                      entity_type_name(bearer->type), entity->type == ENTITY_AIRSHIP ? "an" : "a",
                      entity_type_name(entity->type), wanted);
    } else if (nearest) {
        field_warning(target, "no %s has the id %s; did you mean %s?", wanted, name.text,
                      quoted(nearest, strlen(nearest)).text);
    } else {
        field_warning(target, "no %s has the id %s", wanted, name.text);
    }
    free(text);
}

static void review_earshot(const Field *item, const Entity *bell, const Wiring *wiring) {
    const Level *level = wiring->review->level;
    const Entity *heap = wiring->wires[bell->target].heap;
    Point feet = feet_in_cell(heap->x, review_landing_row(wiring->review, heap->x, heap->y));
    Point firefly = feet_in_cell(bell->x, bell->y);
    firefly.y -= FIREFLY_HEIGHT;
    /* Another leader may keep the firefly between the two. */
    if (wiring->leader_sources > 2) {
        firefly = (Point){(firefly.x + feet.x) / 2, (firefly.y + feet.y) / 2};
    }
    if (!level_leash_reaches(level, firefly, feet)) {
        field_warning(item,
                      "the hen that this bell wakes, entities[%d], is too far from it, and will "
                      "fall asleep at once; move her nearer, or raise the level's leash",
                      (int)(heap - level->entities));
    }
}

static void review_target(const Field *item, const Entity *entity, const Wiring *wiring) {
    const char *wanted = entity->type == ENTITY_BELL ? "hen" : "door or platform";
    Field target = field_member(item, "target");
    if (entity->target == NO_ID) {
        field_warning(item, "this %s does nothing; give it the id of a %s as \"target\"",
                      entity_type_name(entity->type), wanted);
    } else if (!(wiring->wires[entity->target].named & types_acted_on(entity->type))) {
        warn_of_loose_end(&target, entity, wiring, wanted);
    } else if (entity->type == ENTITY_BELL) {
        review_earshot(item, entity, wiring);
    }
}

static void review_door(const Field *item, const Entity *door, const Wiring *wiring) {
    if (door->id == NO_ID) {
        field_warning(
            item, "nothing opens this door; give it an \"id\" for a plate or a perch to target");
    } else if (!(wiring->wires[door->id].acted_on & 1U << ENTITY_DOOR)) {
        field_warning(item, "nothing opens this door; no plate or perch has its id as \"target\"");
    }
}

/* Sharing works, but more often it is a line that was copied and not renamed. */
static void review_id(const Field *item, const Entity *entity, const Wiring *wiring) {
    const Entity *first = wiring->wires[entity->id].bearer;
    Field id = field_member(item, "id");
    char *text = first == entity ? NULL : field_copy_label(&id);
    if (text) {
        field_warning(&id, "duplicate id %s; entities[%d] has it too, so a target names both",
                      quoted(text, strlen(text)).text,
                      (int)(first - wiring->review->level->entities));
    }
    free(text);
}

void review_wiring(const Field *entities, const Review *review) {
    /* An entity gives one name at most, so their numbers fit. */
    Wiring wiring = {review, field_allocate_items(entities, sizeof(Wire)), 0};
    if (!wiring.wires) {
        return;
    }
    for (Field item = field_first(entities); item.json; field_advance(&item)) {
        trace(&wiring, &item, &review->level->entities[item.index]);
    }
    for (Field item = field_first(entities); item.json; field_advance(&item)) {
        const Entity *entity = &review->level->entities[item.index];
        if (entity->id != NO_ID) {
            review_id(&item, entity, &wiring);
        }
        bool needs_no_target = type_is_boss(entity->type) && entity->target == NO_ID;
        if (types_acted_on(entity->type) && !needs_no_target) {
            review_target(&item, entity, &wiring);
        } else if (entity->type == ENTITY_DOOR) {
            review_door(&item, entity, &wiring);
        }
    }
    free(wiring.wires);
}
