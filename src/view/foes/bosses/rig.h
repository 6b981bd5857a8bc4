/* The big parts of a boss, which trail behind where his mood wants them. */
#pragma once
#include "pecking/view/geometry.h"

typedef struct {
    Vec2 body;    /* in the world */
    Vec2 tool;    /* from his feet: a net or a hammer */
    float tilt;   /* above 0 is nose down */
    float facing; /* passes through 0 as he turns */
} Rig;

/* The share of the way that each part goes in a tick. */
typedef struct {
    float body, tool;
} RigPace;

Rig mix_rigs(Rig from, Rig to, float amount);
/* Where the parts are so many ticks later. */
Rig rig_eased(Rig from, Rig to, RigPace pace, int32_t ticks);
