/* Shows a tower: the hops into it, the width of its rows, its sway and its strain. */
#pragma once
#include "view/actors/actor.h"

/* Sets the role of the tower's leader. Call it first: her lean bends the rest. */
void stack_balance(Actor *leader, const FlockInfo *flock, float seconds);
/* Sets the role and the drawing order of a hopping or stacked follower, the nth of her line. */
void stack_arrange(Actor *hen, int32_t nth, const Actor *leader, const FlockInfo *flock,
                   const Level *level, float seconds);
