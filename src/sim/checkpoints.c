#include "sim/checkpoints.h"
#include "sim/spawn.h"

/* How far back retry can step. A vast crowd keeps fewer, to stay within the budget. */
enum { MOST_KEPT = 32, FEWEST_KEPT = 2, BUDGET_BYTES = 128 << 20 };

bool checkpoints_allocate(World *world) {
    Checkpoints *kept = &world->checkpoints;
    int32_t affordable = (int32_t)(BUDGET_BYTES / world->state_capacity);
    kept->capacity = least(level_count_entities(world->level, ENTITY_CHECKPOINT),
                           clamp(affordable, FEWEST_KEPT, MOST_KEPT));
    if (kept->capacity > 0) {
        kept->slots = calloc((size_t)kept->capacity, world->state_capacity);
    }
    return kept->capacity == 0 || kept->slots;
}

void checkpoints_free(World *world) {
    free(world->checkpoints.slots);
}

static void *latest(const World *world) {
    const Checkpoints *kept = &world->checkpoints;
    size_t slot = (size_t)((kept->first + kept->count - 1) % kept->capacity);
    return kept->slots + slot * world->state_capacity;
}

void checkpoints_keep_if_due(World *world) {
    Checkpoints *kept = &world->checkpoints;
    if (!kept->due) {
        return;
    }
    kept->due = false;
    if (kept->count == kept->capacity) {
        kept->first = (kept->first + 1) % kept->capacity;
    } else {
        kept->count++;
    }
    world->totals->clock.retry_again_ticks = 0;
    world->totals->checkpoints_hash = world_hash(world);
    world_save(world, latest(world));
}

void checkpoints_forget_after(World *world, int32_t tick) {
    while (world->checkpoints.count > 0 && ((const Totals *)latest(world))->clock.tick > tick) {
        world->checkpoints.count--;
    }
}

void checkpoints_retry(World *world) {
    Checkpoints *kept = &world->checkpoints;
    Clock clock = world->totals->clock;
    if (clock.retry_again_ticks > 0) {
        kept->count = count_down(kept->count);
    }
    if (kept->count > 0) {
        state_load(world, latest(world));
    } else {
        spawn_level(world, world->totals->seed);
    }
    clock.retry_again_ticks = RETRY_AGAIN_TICKS + 1;
    world->totals->clock = clock;
    emit(world, EVENT_RETRIED, world->totals->hive_mind.focus, world->totals->firefly, 0);
}
