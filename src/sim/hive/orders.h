/* What is relayed each tick: from the HiveMind to every leader, and from her to her followers. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int8_t direction; /* -1, 0 or 1 */
    bool wants_jump;  /* the button went down this tick */
    bool wants_tower; /* likewise */
    bool holds_jump, holds_down;
    /* A leader adds these for her followers. */
    bool halt;
    bool stack_up;
} Orders;
