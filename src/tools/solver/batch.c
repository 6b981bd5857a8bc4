#include "tools/solver/batch.h"
#include <stdlib.h>

static void prepare_fork(void *work, int32_t worker, int32_t index) {
    Batch *batch = work;
    Fork *fork = &batch->forks[index];
    World *world = batch->trials[worker].world;
    fork->ticks_replayed = tree_visit(batch->tree, fork->node, world);
    if (fork->ticks_replayed == TREE_OUT_OF_MEMORY) {
        return;
    }
    fork->snapshot_size = world_snapshot_size(world);
    fork->snapshot = malloc(fork->snapshot_size);
    if (fork->snapshot) {
        world_save(world, fork->snapshot);
        bool thorough = batch->tree->nodes[fork->node].thorough;
        repertoire_list(&fork->repertoire, world, thorough, (uint64_t)fork->node);
    }
}

static void try_stride(void *work, int32_t worker, int32_t index) {
    Batch *batch = work;
    Fork *fork = &batch->forks[index / REPERTOIRE_MAX];
    int32_t stride = index % REPERTOIRE_MAX;
    if (stride >= fork->repertoire.count) {
        return;
    }
    /* A copy, since the trials lie side by side and are written to in every tick. */
    Trial trial = batch->trials[worker];
    Result *result = &fork->results[stride];
    world_restore(trial.world, fork->snapshot);
    trial.progress = batch->tree->nodes[fork->node].progress;
    result->verdict = stride_play(&fork->repertoire.strides[stride], &trial, &result->steps);
    result->progress = trial.progress;
    result->stopping_ticks = trial.stopping_ticks;
    if (result->verdict == VERDICT_GOES_ON) {
        result->standing = standing_of(&trial, batch->guide);
    }
}

static bool share_out(Batch *batch, Crew *crew, Job *job, int32_t count) {
    if (crew) {
        return crew->run(crew, job, batch, count);
    }
    for (int32_t i = 0; i < count; i++) {
        job(batch, 0, i);
    }
    return true;
}

SolverStatus batch_explore(Batch *batch, Crew *crew) {
    if (!share_out(batch, crew, prepare_fork, batch->count)) {
        return SOLVER_STOPPED;
    }
    for (int32_t i = 0; i < batch->count; i++) {
        if (!batch->forks[i].snapshot) {
            return SOLVER_OUT_OF_MEMORY;
        }
    }
    return share_out(batch, crew, try_stride, batch->count * REPERTOIRE_MAX) ? SOLVER_SEARCHING
                                                                             : SOLVER_STOPPED;
}

void batch_clear(Batch *batch) {
    for (; batch->count > 0; batch->count--) {
        Fork *fork = &batch->forks[batch->count - 1];
        free(fork->snapshot);
        fork->snapshot = NULL;
    }
}
