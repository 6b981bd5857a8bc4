/* Threads, lent by whoever has them. The simulation and the solver start none of their own. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

/* `worker` is below the crew's size, and no two jobs that run at once have the same. */
typedef void Job(void *work, int32_t worker, int32_t index);

typedef struct Crew {
    int32_t size;
    /* Does the job once for each index below `count`, and returns when none is under way. False
     * if it was told to stop and left some out. */
    bool (*run)(struct Crew *crew, Job *job, void *work, int32_t count);
} Crew;
