/* A flock runs into the coop and is counted: one by one at first, and the faster the more there
 * are. Times are ticks from its start. */
#pragma once
#include "pecking/view/painter.h"

#define ROLL_CALL_WIDTH 352.0F
#define ROLL_CALL_HEIGHT 108.0F

typedef struct {
    Theme theme;
    int32_t hens, owlets;
} RollCall;

/* When the last hen is in. */
int32_t roll_call_length(RollCall call);
int32_t roll_call_count(RollCall call, float ticks);
void roll_call_draw(const Painter *painter, RollCall call, Vec2 centre, float ticks);
