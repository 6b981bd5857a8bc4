/* A world and its cast, stepped together with no canvas. */
#pragma once
#include "view/actors/cast.h"

/* Takes over the level; `finish` destroys all three. */
Cast cast_of(Level *level);
void finish(Cast *cast);

void play(Cast *cast, unsigned buttons, int32_t ticks);

/* How far she was shown to move in the last tick, and the most that any hen was. */
float last_step(const Actor *hen);
float longest_step(const Cast *cast);
const Actor *leader_of(const Cast *cast);
