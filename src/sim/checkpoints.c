#include "sim/checkpoints.h"
#include "sim/body.h"
#include "sim/hive/hive_mind.h"
#include "sim/hive/member.h"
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

/* Not once the goal has been lost. A level that never had enough hens is a sandbox. */
static bool is_worth_keeping(const World *world) {
    return !world_info(world).goal_out_of_reach || world->level->goal_hens > world->capacity.hens;
}

bool checkpoints_touch(World *world) {
    if (!is_worth_keeping(world)) {
        return false;
    }
    world->totals->checkpoint_waited = 1;
    return true;
}

static bool can_stop_safely(const World *world, const Flock *flock) {
    const int32_t braking_ticks = RUN_SPEED / RUN_ACCELERATION / 2;
    return flock->regroup_ticks == 0 &&
           !body_runs_into_danger(&flock->body, world->level, braking_ticks);
}

/* A snapshot of a falling leader would lose her again on every retry. With many leaders there may
 * be no moment that suits them all, so in the end only the focus is waited for. */
static bool is_safe_moment(const World *world) {
    const HiveMind *hive = hive_mind(world);
    bool waits_for_all = world->totals->checkpoint_waited < CHECKPOINT_PATIENCE_TICKS;
    for (int32_t i = 0; i < hive->leader_count; i++) {
        MemberId hen = world->leaders[i];
        if ((waits_for_all || hen == hive->focus) &&
            !can_stop_safely(world, member_flock(world, hen))) {
            return false;
        }
    }
    return hive->leader_count > 0 && is_worth_keeping(world);
}

void checkpoints_keep_if_due(World *world) {
    Checkpoints *kept = &world->checkpoints;
    int32_t *waited = &world->totals->checkpoint_waited;
    if (*waited == 0) {
        return;
    }
    if (!is_safe_moment(world)) {
        *waited = least(*waited + 1, CHECKPOINT_PATIENCE_TICKS);
        return;
    }
    *waited = 0;
    if (kept->count == kept->capacity) {
        kept->first = (kept->first + 1) % kept->capacity;
    } else {
        kept->count++;
    }
    world->totals->clock.retry_again_ticks = 0;
    world->totals->checkpoints_hash = (uint32_t)world_hash(world);
    world_save(world, latest(world));
}

void checkpoints_forget_after(World *world, int32_t tick) {
    while (world->checkpoints.count > 0 && ((const Totals *)latest(world))->clock.tick > tick) {
        world->checkpoints.count--;
    }
}

void checkpoints_retry(World *world) {
    Checkpoints *kept = &world->checkpoints;
    RunClock clock = world->totals->clock;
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
