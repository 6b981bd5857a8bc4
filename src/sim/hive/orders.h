/* What is relayed each tick: from the HiveMind to every leader, and from her to her followers. */
#pragma once
#include "pecking/sim/level.h"

/* Small enough to travel in one register, since every hen is passed a copy. */
typedef struct {
    int8_t direction;    /* -1, 0 or 1 */
    int8_t vertical;     /* likewise; 1 is down */
    uint8_t wants_form;  /* FORM_TOWER if the tower's button went down this tick; else FORM_LINE */
    bool wants_jump : 1; /* likewise */
    bool ends_form : 1;  /* some flock is in that form, so the press ends it and starts none */
    bool holds_jump : 1, holds_drop : 1, holds_peck : 1;
    /* A leader adds these for her followers: any of MARK_FLAPS and MARKS_TOLD. */
    uint8_t urges;
} Orders;

/* Whether a press ends a form is for the caller to add. */
Orders orders_from_buttons(const Level *level, uint32_t held, uint32_t pressed);
