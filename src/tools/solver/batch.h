/* A few states explored at once. Threads only read what is shared and write their own slots, and
 * the results are read in order, so who did which makes no difference. */
#pragma once
#include "tools/solver/repertoire.h"
#include "tools/solver/standing.h"
#include "tools/solver/tree.h"

enum { BATCH_MAX = 64 };

typedef struct {
    Verdict verdict;
    Steps steps;
    Progress progress;
    int32_t stopping_ticks; /* when it has arrived */
    Standing standing;      /* when it goes on */
} Result;

typedef struct {
    int32_t node;
    int32_t ticks_replayed;
    void *snapshot; /* the batch's, until someone takes it */
    size_t snapshot_size;
    Repertoire repertoire;
    Result results[REPERTOIRE_MAX];
} Fork;

typedef struct {
    const Tree *tree;
    const Guide *guide;
    Trial *trials; /* one for each of the crew */
    Fork forks[BATCH_MAX];
    int32_t count;
} Batch;

/* Given each fork's node, tries its every stride. SOLVER_SEARCHING if that was done. */
SolverStatus batch_explore(Batch *batch, Crew *crew);
/* Frees the snapshots that are left, and empties it. */
void batch_clear(Batch *batch);
