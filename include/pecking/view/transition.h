/* What is drawn over a change of screen: an iris in the shape of an egg, and a gust of feathers.
 * Neither ever jumps in brightness. */
#pragma once
#include "pecking/view/canvas.h"

enum { IRIS_CLOSING_TICKS = 10, IRIS_OPENING_TICKS = 20, GUST_TICKS = 26 };

/* Zeroed, it draws nothing. */
typedef struct {
    int32_t shut_before, shut; /* how far the iris is, in steps of its own */
    int32_t gust_ticks_left, gust_feathers;
    int32_t gusts; /* so far: no two are alike */
} Transition;

/* Starts from a dark screen. */
Transition transition_from_dark(void);
/* The iris goes one tick's way toward shut, or toward open. */
void transition_tick(Transition *transition, bool closing);
bool transition_is_shut(const Transition *transition);
void transition_blow(Transition *transition, int32_t feathers);

/* These draw in screen space. */
void transition_draw(const Transition *transition, Canvas *canvas, float blend);
/* Ink all over, but for an egg of this half height. */
void iris_draw(Canvas *canvas, Vec2 centre, float radius);
/* The radius at which it hides nothing. */
float iris_widest(const Canvas *canvas, Vec2 centre);
