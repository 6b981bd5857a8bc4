/* The simulation's parallel-for. Hens are cut into shares by id, the same on any number of threads.
 * A job reads what no job writes, and writes only what belongs to its own hens. */
#pragma once
#include "pecking/sim/arithmetic.h"
#include "pecking/sim/crew.h"

/* Enough work to be worth waking a thread for: of hens who think, and of hens who only follow. */
enum { SHARE_HENS = 256, LIGHT_SHARE_HENS = 16384 };

static inline int32_t share_count(int32_t hens) {
    return (hens + SHARE_HENS - 1) / SHARE_HENS;
}

static inline MemberId share_start(int32_t share) {
    return share * SHARE_HENS;
}

static inline MemberId share_end(int32_t share, int32_t hens) {
    return least(share_start(share + 1), hens);
}

/* With no crew, the calling thread does them all. */
static inline void jobs_run(Crew *crew, Job *job, void *work, int32_t count) {
    if (crew && count > 1) {
        crew->run(crew, job, work, count);
        return;
    }
    for (int32_t index = 0; index < count; index++) {
        job(work, 0, index);
    }
}

/* Does the job for each share. */
static inline void shares_run(Crew *crew, Job *job, void *work, int32_t hens) {
    jobs_run(crew, job, work, share_count(hens));
}
