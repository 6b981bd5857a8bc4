/* What libFuzzer calls, and what the targets share. A failed check aborts, which is a finding. */
#pragma once
#include "fuzz/bundle.h"
#include "pecking/formats/problems.h"
#include "pecking/sim/world.h"
#include "support/check.h"
#include "support/scratch.h"

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* The only folder that a target writes to. It is removed at exit. */
const Scratch *target_folder(void);

/* Every reader promises an error exactly when it gives nothing, and one line of UTF-8 for each. */
void assert_problems_suit(const Problems *problems, const void *result);

/* How many ticks of this level a run can afford: fewer as the crowd grows, but at least two. */
int32_t affordable_ticks(const Level *level);
/* What must hold of any world after any ticks. */
void assert_world_is_sound(const World *world);
/* Plays it for a moment with every button, and again from a restart to the same hash. */
void play_briefly(const Level *level, uint32_t seed);
