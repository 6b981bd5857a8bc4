/* How heavy things shake the view. */
#pragma once
#include "pecking/sim/events.h"
#include "pecking/view/geometry.h"

/* Starts as all zeros. Sizes are units. */
typedef struct {
    float thump; /* a bounce that starts downward and dies away */
    int32_t thump_ticks;
    float rattle; /* a fast tremor, for as long as a roar lasts */
    int32_t rattle_ticks;
} Shake;

/* What happens far from the centre of the view shakes it less. */
void shake_for_events(Shake *shake, EventList events, Vec2 centre);
/* Moves on a tick, and gives the view's offset. It is soon exactly 0 again. */
Vec2 shake_advance(Shake *shake);
