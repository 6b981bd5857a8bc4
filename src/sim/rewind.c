#include "pecking/sim/rewind.h"
#include "sim/checkpoints.h"

/* A small crowd under many leaders has large snapshots but quick ticks, so it can afford to keep
 * them farther apart. */
enum {
    USUAL_INTERVAL = TICKS_PER_SECOND / 2,
    SMALL_CROWD = 1000,
    SMALL_CROWD_TICKS = 30 * TICKS_PER_SECOND,
};

struct Rewind {
    World *world;
    /* Two rings, both indexed by the tick since `origin`. */
    uint8_t *keyframes;
    Input *inputs;
    int32_t keyframe_count, interval;
    int32_t origin, oldest; /* the second is always a keyframe's tick, or yet to come */
};

static size_t bytes_per_keyframe(const Rewind *rewind) {
    return rewind->world->state_capacity + (size_t)rewind->interval * sizeof(Input);
}

static void fit_to_budget(Rewind *rewind, size_t budget_bytes) {
    do {
        rewind->interval += USUAL_INTERVAL;
        size_t wanted = (size_t)(REWIND_MAX_TICKS / rewind->interval) + 1;
        size_t affordable = budget_bytes / bytes_per_keyframe(rewind);
        rewind->keyframe_count = (int32_t)(affordable < wanted ? affordable : wanted);
    } while (rewind->world->capacity.hens <= SMALL_CROWD && rewind->keyframe_count > 1 &&
             (rewind->keyframe_count - 1) * rewind->interval < SMALL_CROWD_TICKS);
}

Rewind *rewind_create(World *world, size_t budget_bytes) {
    Rewind *rewind = calloc(1, sizeof *rewind);
    if (!rewind) {
        return NULL;
    }
    rewind->world = world;
    fit_to_budget(rewind, budget_bytes);
    rewind_forget(rewind);
    size_t count = (size_t)rewind->keyframe_count;
    if (count > 0) {
        rewind->keyframes = calloc(count, world->state_capacity);
        rewind->inputs = calloc(count * (size_t)rewind->interval, sizeof(Input));
        if (!rewind->keyframes || !rewind->inputs) {
            rewind_destroy(rewind);
            return NULL;
        }
    }
    return rewind;
}

void rewind_destroy(Rewind *rewind) {
    if (rewind) {
        free(rewind->keyframes);
        free(rewind->inputs);
        free(rewind);
    }
}

size_t rewind_bytes(const Rewind *rewind) {
    return (size_t)rewind->keyframe_count * bytes_per_keyframe(rewind);
}

static int32_t now(const Rewind *rewind) {
    return rewind->world->totals->clock.tick;
}

/* The one at or before a tick. */
static void *keyframe_for(const Rewind *rewind, int32_t tick) {
    int32_t slot = (tick - rewind->origin) / rewind->interval % rewind->keyframe_count;
    return rewind->keyframes + (size_t)slot * rewind->world->state_capacity;
}

static Input *input_at(const Rewind *rewind, int32_t tick) {
    return &rewind->inputs[(tick - rewind->origin) % (rewind->keyframe_count * rewind->interval)];
}

static void record(Rewind *rewind, Input input) {
    int32_t tick = now(rewind);
    if ((tick - rewind->origin) % rewind->interval == 0) {
        world_save(rewind->world, keyframe_for(rewind, tick));
        rewind->oldest =
            most(rewind->oldest, tick - (rewind->keyframe_count - 1) * rewind->interval);
    }
    *input_at(rewind, tick) = input;
}

void rewind_step(Rewind *rewind, Input input) {
    if (rewind->keyframe_count > 0) {
        record(rewind, input);
    }
    world_step(rewind->world, input);
    /* A moment from which retry would now go wrong is given up. */
    while (rewind_reach(rewind) > 0 &&
           !checkpoints_still_serve(rewind->world, keyframe_for(rewind, rewind->oldest))) {
        rewind->oldest += rewind->interval;
    }
}

void rewind_forget(Rewind *rewind) {
    rewind->origin = rewind->oldest = now(rewind);
}

int32_t rewind_reach(const Rewind *rewind) {
    return rewind->keyframe_count > 0 ? most(now(rewind) - rewind->oldest, 0) : 0;
}

int32_t rewind_back(Rewind *rewind, int32_t ticks) {
    ticks = clamp(ticks, 0, rewind_reach(rewind));
    if (ticks > 0) {
        int32_t goal = now(rewind) - ticks;
        world_restore(rewind->world, keyframe_for(rewind, goal));
        while (now(rewind) < goal) {
            world_step(rewind->world, *input_at(rewind, now(rewind)));
        }
    }
    events_clear(rewind->world);
    return ticks;
}
