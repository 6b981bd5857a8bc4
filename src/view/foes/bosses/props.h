/* What several bosses have about them. */
#pragma once
#include "view/foes/bosses/boss.h"

/* How a fox who works a boss takes its mood. He stands upright. */
FoePose crew_pose(const FoeInfo *boss);
/* Returns where his head is. */
Placement draw_crew_fox(const BossMoment *boss, FoePose pose, Placement feet);

/* A sprite that runs right from its origin, laid from one place to another. */
void draw_stretched(const BossMoment *boss, BossPart part, Vec2 from, Vec2 to, float thickness);

/* Puffs that rise from a place, as far as `drift`. */
typedef struct {
    Vec2 from, drift;
    float size;
    SDL_Color colour;
} Plume;
void draw_plume(const BossMoment *boss, Plume plume);
/* An explosion that starts on this tick of his mood. */
void draw_bang(const BossMoment *boss, Vec2 at, float tick, float size);
void draw_dizzy_stars(const BossMoment *boss, Vec2 head, float radius);

/* The column of light over his mark belongs behind him, and the mark in front of everyone. */
void draw_mark_beam(const BossMoment *boss);
void draw_mark(const BossMoment *boss);
/* "Hit me now": an arrow that bounces on a bullseye. */
void draw_weak_spot(const BossMoment *boss, Vec2 at);
