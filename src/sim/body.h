/* Running, jumping and falling: the one way that a hen moves on her own. */
#pragma once
#include "sim/state.h"

/* What a step did beyond moving the body. */
typedef struct {
    int32_t landing_speed; /* 0 unless she landed */
    bool nudged;           /* she slid round a ceiling's corner, by way of `corner` */
    Point corner;
} BodyStep;

Body body_at(const Level *level, Point feet);
int32_t body_run_speed(const Body *body);
void body_steer(Body *body, int32_t direction, int32_t top_speed);

bool body_can_jump(const Body *body);
void body_jump(Body *body);
/* False, with nothing changed, unless she stands on one-way platforms alone. */
bool body_drop_through(Body *body, const Level *level);
/* Whether running on for so many ticks would take her off a ledge or into a hazard. */
bool body_runs_into_danger(const Body *body, const Level *level, int32_t ticks);

/* Applies gravity, moves in x, then moves in y. Trails rely on that order. */
BodyStep body_step(Body *body, const Level *level, bool holds_jump);
