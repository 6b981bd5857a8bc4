/* What the camera could show, and the geometry of that. Lengths are units. */
#pragma once
#include "pecking/sim/level.h"
#include "pecking/view/geometry.h"

/* A viewpoint with span = 1 / zoom. The view's edges are linear in these three numbers, so any
 * average of framings that are inside the level is inside it too. */
typedef struct {
    Vec2 centre;
    float span;
} Framing;

/* The nearest centre that shows from `low` to `high`, or their middle when they do not fit. */
float covering(float centre, float half, float low, float high);
Framing inside_level(Framing framing, const Level *level, Vec2 screen_size);
Framing mix_framings(Framing from, Framing to, float amount);
float framings_apart(Framing from, Framing to);
/* One tick's move, at no more than these speeds. It is along a straight line, so that the framing
 * stays inside the level on the way. */
Framing step_toward(Framing from, Framing to, float speed, float span_speed);
