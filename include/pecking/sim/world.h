/* One run of one level. The same level, seed and inputs always give the same world. */
#pragma once
#include "pecking/sim/crew.h"
#include "pecking/sim/input.h"
#include "pecking/sim/level.h"
#include <stddef.h>

/* Raised whenever the same inputs would give another hash. */
enum { RULES_VERSION = 2 };

typedef struct World World;

/* The level must outlive the world. This is the only call that allocates; NULL when it cannot. */
World *world_create(const Level *level, uint32_t seed);
void world_destroy(World *world);

/* Makes the world equal to a newly created one. */
void world_restart(World *world);

/* Lends threads for the ticks to come, or with NULL takes them back. The crew must never leave a
 * job out. No result depends on it. */
void world_lend_crew(World *world, Crew *crew);

/* Advances one tick. A won world stays as it is, and so does any brawl that is over. A lost rescue
 * runs on, and answers to retry. */
void world_step(World *world, Input input);
/* The same for several players, of whom only the first can retry. */
void world_step_together(World *world, Inputs inputs);

/* Covers the whole state, so it takes time in proportion to the crowd. */
uint64_t world_hash(const World *world);

/* A snapshot is the state as plain bytes, for any world of the same level in this process.
 * Its size changes as the world runs. It names the checkpoints that retry returns to, but does
 * not hold them: in a world that does not have them, retry goes to the level's start. */
size_t world_snapshot_size(const World *world);
void world_save(const World *world, void *snapshot);
void world_restore(World *world, const void *snapshot);
