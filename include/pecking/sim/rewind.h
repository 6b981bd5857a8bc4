/* Runs a world's time backward. It keeps a snapshot now and then, and the inputs between,
 * and plays those again to reach any tick, so the world is then exactly as it was. */
#pragma once
#include "pecking/sim/world.h"

/* It keeps two minutes, or as much as fits its budget. */
enum { REWIND_MAX_TICKS = 120 * TICKS_PER_SECOND, REWIND_BUDGET_BYTES = 128 << 20 };

typedef struct Rewind Rewind;

/* The world must outlive it. This is the only call that allocates; NULL when it cannot. */
Rewind *rewind_create(World *world, size_t budget_bytes);
void rewind_destroy(Rewind *rewind);
/* What it has allocated for its history, which is never over the budget. */
size_t rewind_bytes(const Rewind *rewind);

/* In place of world_step. */
void rewind_step(Rewind *rewind, Input input);
/* Drops the history. Needed after world_restart, world_restore or a bare world_step. */
void rewind_forget(Rewind *rewind);

/* How many ticks it can go back now. */
int32_t rewind_reach(const Rewind *rewind);
/* Goes back so many ticks, or as far as it can, and returns how many. No events are left. */
int32_t rewind_back(Rewind *rewind, int32_t ticks);
