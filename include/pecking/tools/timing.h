/* Whether a jump forgives a player who is a little early or late. */
#pragma once
#include "pecking/sim/world.h"

enum { TIMING_SLACK_TICKS = 4 };

/* The inputs from TIMING_SLACK_TICKS before a jump is pressed until the focus leader lands, and
 * the state before the first of them. */
typedef struct {
    const void *snapshot;
    const Input *inputs;
    int32_t ticks;
} Attempt;

/* Plays it with the jump button alone moved by each number of ticks up to the slack, either way.
 * Every time she must land on the same ground and be able to stop there, with no hen lost. The
 * world is left in no particular state. */
bool timing_is_forgiving(World *world, Attempt attempt);

/* The tick at which jump was last pressed, of so many inputs; -1 if it never was. */
int32_t timing_last_press(const Input *inputs, int32_t ticks);
