/* A flock's followers in order, as a plain array of ids. All lines share one arena in the state. */
#pragma once
#include "sim/state.h"

/* Valid until any line grows. */
static inline MemberId *line_members(const World *world, const Flock *flock) {
    return world->lines + flock->line.start;
}

/* NO_MEMBER when the line is empty. */
MemberId line_last(const World *world, const Flock *flock);
/* The last in line, or else the leader. */
MemberId line_hindmost(const World *world, const Flock *flock);

void line_append(World *world, Flock *flock, MemberId hen);
/* Closes the line up. The nearer she is to its end, the quicker. */
void line_remove(World *world, Flock *flock, MemberId hen);
/* Moves the followers from index `first` on to the end of another line, in order. */
void line_hand_over(World *world, Flock *from, int32_t first, Flock *to);
