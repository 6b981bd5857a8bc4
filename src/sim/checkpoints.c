#include "sim/checkpoints.h"
#include "sim/forms/form.h"
#include "sim/hive/hive_mind.h"
#include "sim/hive/member.h"
#include "sim/spawn.h"

/* Retry can step back through half of the slots. The other half holds the snapshots that a rewound
 * world may still need. A vast crowd has fewer slots, to stay within the budget. */
enum { MOST_SLOTS = 64, FEWEST_SLOTS = 4, BUDGET_BYTES = 256 << 20 };

bool checkpoints_allocate(World *world) {
    Checkpoints *kept = &world->checkpoints;
    if (level_count_entities(world->level, ENTITY_CHECKPOINT) == 0) {
        return true;
    }
    int32_t affordable = (int32_t)(BUDGET_BYTES / world->state_capacity);
    kept->capacity = clamp(affordable, FEWEST_SLOTS, MOST_SLOTS);
    kept->slots = calloc((size_t)kept->capacity, world->state_capacity);
    return kept->slots != NULL;
}

void checkpoints_free(World *world) {
    free(world->checkpoints.slots);
}

static void *slot_for(const World *world, CheckpointName name) {
    const Checkpoints *kept = &world->checkpoints;
    return kept->slots + (size_t)(name.serial % kept->capacity) * world->state_capacity;
}

static int32_t kept_since(const World *world, int32_t serial) {
    return world->totals->clock.checkpoints_kept - serial;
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
    int32_t slip = body_slip(&flock->body, world);
    int32_t speed = most(abs(flock->body.velocity.x), RUN_SPEED) * FACTOR_ONE /
                    most(flock->body.boost, FACTOR_ONE);
    int32_t skid = slip * speed * speed / (2 * form_of(flock)->braking);
    int32_t braking_ticks = most(skid / RUN_SPEED, RUN_SPEED / RUN_ACCELERATION / 2);
    return flock->regroup_ticks == 0 && terrain_is_lasting_ground(world, flock->body.feet) &&
           !body_runs_into_danger(&flock->body, world, braking_ticks);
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
    Totals *totals = world->totals;
    int32_t *waited = &totals->checkpoint_waited;
    if (*waited == 0) {
        return;
    }
    if (!is_safe_moment(world)) {
        *waited = least(*waited + 1, CHECKPOINT_PATIENCE_TICKS);
        return;
    }
    *waited = 0;
    totals->clock.retry_again_ticks = 0;
    totals->checkpoint_before = totals->checkpoint;
    uint32_t hash = (uint32_t)world_hash(world);
    totals->checkpoint = (CheckpointName){++totals->clock.checkpoints_kept, hash};
    world_save(world, slot_for(world, totals->checkpoint));
}

bool checkpoints_still_serve(const World *world, const void *snapshot) {
    int32_t kept_then = ((const Totals *)snapshot)->clock.checkpoints_kept;
    return kept_since(world, kept_then) <= world->checkpoints.capacity / 2;
}

static bool is_at_hand(const World *world, CheckpointName name) {
    if (name.serial == 0 || kept_since(world, name.serial) >= world->checkpoints.capacity / 2) {
        return false;
    }
    /* The state may be a snapshot from another world, whose checkpoints stayed there. */
    CheckpointName in_slot = ((const Totals *)slot_for(world, name))->checkpoint;
    return in_slot.serial == name.serial && in_slot.hash == name.hash;
}

void checkpoints_retry(World *world) {
    const Totals *totals = world->totals;
    RunClock clock = totals->clock;
    CheckpointName name =
        clock.retry_again_ticks > 0 ? totals->checkpoint_before : totals->checkpoint;
    if (is_at_hand(world, name)) {
        state_load(world, slot_for(world, name));
    } else {
        spawn_level(world, totals->seed);
    }
    clock.retry_again_ticks = RETRY_AGAIN_TICKS + 1;
    world->totals->clock = clock;
    emit(world, EVENT_RETRIED, world->totals->hive_mind.focus, world->totals->firefly, 0);
}
