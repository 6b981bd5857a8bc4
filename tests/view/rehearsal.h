/* A world and its cast, stepped together with no canvas. */
#pragma once
#include "support/sketch.h"
#include "view/actors/cast.h"

enum { EDGE = MEADOW_START + 2, GAP = 13, BUILD_TICKS = 150 };

/* Takes over the level; `finish` destroys all three. */
Cast cast_of(Level *level);
void finish(Cast *cast);

/* The meadow, and for the Bridge a gap of GAP columns from EDGE. */
Level *level_for(Form form, int32_t followers);
/* A cast whose first flock has built the form and settled in it. */
Cast built_in(Level *level, Form form);
Cast built(Form form, int32_t followers);

void play(Cast *cast, unsigned buttons, int32_t ticks);

/* How far she was shown to move in the last tick, and the most that any hen was. */
float last_step(const Actor *hen);
float longest_step(const Cast *cast);
const Actor *leader_of(const Cast *cast);
