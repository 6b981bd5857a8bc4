/* Which entities of a document act on which. It holds while the level has errors too. */
#pragma once
#include "pecking/formats/document.h"

typedef struct {
    int32_t id, target; /* numbered as in a Level, or NO_ID */
    int32_t first_aim;  /* the first entity whose id is this one's target, or NO_ENTITY */
    int32_t namesake;   /* the next entity with this one's id, or NO_ENTITY */
} Wire;

typedef struct {
    Wire *wires; /* one for each entity */
    int32_t count;
} Wiring;

/* Replaces what it held. False when out of memory. */
bool wiring_trace(Wiring *wiring, const Document *document);
void wiring_free(Wiring *wiring);

/* Whether the first is of a type that can target the second's. Either may be any number. */
bool can_target(const Document *document, int32_t source, int32_t aim);
bool is_targeting(const Document *document, int32_t source, int32_t aim);
/* Makes the first target the second, which gets a new id if it has none. One step to undo. */
bool wiring_join(Document *document, int32_t source, int32_t aim);
