/* What is relayed each tick: from the HiveMind to every leader, and from her to her followers. */
#pragma once
#include "pecking/sim/level.h"

typedef struct {
    int8_t direction;   /* -1, 0 or 1 */
    int8_t vertical;    /* likewise; 1 is down */
    bool wants_jump;    /* the button went down this tick */
    uint8_t wants_form; /* likewise: FORM_TOWER for the tower's button; FORM_LINE for none */
    bool ends_form;     /* some flock is in that form, so the press ends it and starts none */
    bool holds_jump, holds_drop, holds_peck;
    /* A leader adds these for her followers. */
    bool halt;
    bool stack_up;
} Orders;

/* Whether a press ends a form is for the caller to add. */
Orders orders_from_buttons(const Level *level, uint32_t held, uint32_t pressed);
