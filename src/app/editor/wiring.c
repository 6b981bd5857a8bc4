#include "app/editor/wiring.h"
#include <SDL.h>

/* A slot of a hash table. It is free while its number is NO_ID. */
typedef struct {
    const char *text;
    int32_t number;
    int32_t bearer; /* the entity last seen with it as its id */
} Name;

typedef struct {
    Name *slots;
    size_t size;
    int32_t count;
} NameTable;

static const Property *property_for(const Document *document, int32_t index, ValueKind kind) {
    bool exists = index >= 0 && index < document_entity_count(document);
    const Entity *entity = exists ? document_entity(document, index) : NULL;
    return entity ? property_of_kind(entity_kinds[entity->type].properties, kind) : NULL;
}

/* Its id or its target, or "". */
static const char *name_in(const Document *document, int32_t index, ValueKind kind) {
    const Property *property = property_for(document, index, kind);
    return property ? document_value(document, index, property).text : "";
}

static bool same_name(const char *a, const char *b) {
    return word_is(a, SDL_strlen(a), b);
}

static Name *name_for(NameTable *table, const char *text) {
    size_t at = word_hash(text) % table->size;
    while (table->slots[at].number != NO_ID && !same_name(table->slots[at].text, text)) {
        at = (at + 1) % table->size;
    }
    if (table->slots[at].number == NO_ID) {
        table->slots[at] = (Name){text, ++table->count, NO_ENTITY};
    }
    return &table->slots[at];
}

static void number_names(Wiring *wiring, NameTable *table, const Document *document) {
    for (int32_t i = 0; i < wiring->count; i++) {
        Wire *wire = &wiring->wires[i];
        const char *id = name_in(document, i, VALUE_ID);
        *wire = (Wire){.first_aim = NO_ENTITY, .namesake = NO_ENTITY};
        if (*id) {
            Name *name = name_for(table, id);
            wire->id = name->number;
            wire->namesake = name->bearer;
            name->bearer = i;
        }
    }
    for (int32_t i = 0; i < wiring->count; i++) {
        const char *target = name_in(document, i, VALUE_TARGET);
        if (*target) {
            const Name *name = name_for(table, target);
            wiring->wires[i].target = name->number;
            wiring->wires[i].first_aim = name->bearer;
        }
    }
}

bool wiring_trace(Wiring *wiring, const Document *document) {
    wiring_free(wiring);
    size_t count = (size_t)document_entity_count(document);
    NameTable table = {.size = 2 * count + 1};
    table.slots = SDL_calloc(table.size, sizeof *table.slots);
    wiring->wires = SDL_calloc(count + 1, sizeof *wiring->wires);
    bool traced = table.slots && wiring->wires;
    if (traced) {
        wiring->count = (int32_t)count;
        number_names(wiring, &table, document);
    }
    SDL_free(table.slots);
    return traced;
}

void wiring_free(Wiring *wiring) {
    SDL_free(wiring->wires);
    *wiring = (Wiring){0};
}

bool can_target(const Document *document, int32_t source, int32_t aim) {
    const Property *target = property_for(document, source, VALUE_TARGET);
    return target && property_for(document, aim, VALUE_ID) &&
           target->acts_on >> document_entity(document, aim)->type & 1;
}

bool is_targeting(const Document *document, int32_t source, int32_t aim) {
    const char *target = name_in(document, source, VALUE_TARGET);
    return *target && same_name(target, name_in(document, aim, VALUE_ID));
}

/* One more than the highest number that any id or target has after this stem. */
static long long unused_number(const Document *document, const char *stem) {
    size_t length = SDL_strlen(stem);
    long long highest = 0;
    for (int32_t i = 0; i < document_entity_count(document); i++) {
        const char *id = name_in(document, i, VALUE_ID);
        const char *name = *id ? id : name_in(document, i, VALUE_TARGET);
        if (SDL_strncasecmp(name, stem, length) == 0) {
            long long number = SDL_strtoll(name + length, NULL, 10);
            highest = number < INT32_MAX ? SDL_max(highest, number) : highest;
        }
    }
    return highest + 1;
}

static char *id_for(const Document *document, int32_t aim) {
    const char *own = name_in(document, aim, VALUE_ID);
    if (*own) {
        return SDL_strdup(own);
    }
    char stem[32];
    char *id = NULL;
    SDL_snprintf(stem, sizeof stem, "%s-", entity_type_name(document_entity(document, aim)->type));
    SDL_asprintf(&id, "%s%lld", stem, unused_number(document, stem));
    return id;
}

bool wiring_join(Document *document, int32_t source, int32_t aim) {
    char *id = can_target(document, source, aim) ? id_for(document, aim) : NULL;
    document_begin_stroke(document);
    bool joined =
        id && (*name_in(document, aim, VALUE_ID) || document_set_text(document, aim, "id", id)) &&
        document_set_text(document, source, "target", id);
    document_end_stroke(document);
    SDL_free(id);
    return joined;
}
