/* The actors of the hens who are being shown. A hen who is not costs four bytes. */
#pragma once
#include "view/actors/actor.h"

/* In one beat. */
enum { MOST_ACTORS = 8000 };

typedef struct {
    int32_t *places; /* by id: 1 more than her place in `actors`, or 0 */
    Actor *actors;
    int32_t used; /* no place past these has been given out */
    int32_t *vacant;
    int32_t vacant_count;
} Playbill;

/* False when out of memory; free it either way. */
bool playbill_init(Playbill *playbill, int32_t hens);
void playbill_free(Playbill *playbill);

/* Call as a beat begins. It lets go of all who were not shown in the one before. */
void playbill_clear_out(Playbill *playbill, Beat beat);
/* Her actor, or a new one that has never been shown. Observe it before the next beat. */
Actor *playbill_engage(Playbill *playbill, MemberId hen);
/* NULL when she has none. */
Actor *playbill_find(const Playbill *playbill, MemberId hen);
