/* Running, jumping and falling: the one way that a hen or a form moves on its own. */
#pragma once
#include "sim/terrain.h"

/* What a step did beyond moving the body. */
typedef struct {
    int32_t landing_speed; /* 0 unless it landed */
    bool nudged;           /* it slid round a ceiling's corner, by way of `corner` */
    Point corner;
} BodyStep;

Body body_at(const World *world, Point feet);
int32_t body_run_speed(const Body *body);

/* Both figures are before boost. Wet ground takes most of the acceleration away. */
typedef struct {
    int32_t top_speed, acceleration;
} Pace;
#define RUNNING_PACE ((Pace){RUN_SPEED, RUN_ACCELERATION})
/* 1, or on wet ground how many times less grip it has. */
int32_t body_slip(const Body *body, const World *world);
void body_steer(Body *body, const World *world, int32_t direction, Pace pace);

bool body_is_afloat(const Body *body, const World *world, Hull hull);
bool body_can_jump(const Body *body);
/* A negative speed is upward. It keeps the sideways speed of a platform that it leaves. */
void body_leave_ground(Body *body, const World *world, int32_t speed);
void body_spring(Body *body, const World *world);
/* False, with nothing changed, unless it stands on one-way tiles and platforms alone. */
bool body_drop_through(Body *body, const World *world, Hull hull);
/* Whether running on for so many ticks would take her off a ledge or into a hazard. */
bool body_runs_into_danger(const Body *body, const World *world, int32_t ticks);

/* For one that is moved by careful steps: finds out anew what it stands on, if anything. */
void body_stand(Body *body, const World *world);

/* One tick of a peck's lunge. It is as careful as a tower's walk, so it never costs a hen. */
void body_lunge(Body *body, const World *world, int32_t direction);
/* Onto a platform that has just risen past its feet, if one has. */
void body_be_scooped_up(Body *body, const World *world, Hull hull);

void body_feel_gravity(Body *body, bool holds_jump);
/* Moves in x, then in y: trails rely on that order. The wind pushes only in the air. */
BodyStep body_step(Body *body, const World *world, Hull hull, int32_t wind);
