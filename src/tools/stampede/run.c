#include "pecking/sim/observe.h"
#include "pecking/tools/stampede.h"
#include "tools/stampede/land.h"

/* A stage puts this much of its par on the clock, in percent: less with each, down to a floor. */
enum { FIRST_SHARE = 110, SHARE_STEP = 4, LEAST_SHARE = 78 };

Stampede stampede_start(uint32_t seed) {
    return (Stampede){.seed = seed,
                      .phase = STAMPEDE_ARRIVED,
                      .flock = STAMPEDE_FIRST_FLOCK,
                      .ticks_left = STAMPEDE_MOST_CARRIED_TICKS};
}

static int32_t ticks_for(const Level *level, int32_t stage) {
    int32_t share = most(FIRST_SHARE - SHARE_STEP * (stage - 1), LEAST_SHARE);
    return (level->par_ticks * share / 100 / TICKS_PER_SECOND + 1) * TICKS_PER_SECOND;
}

StampedeStage stampede_set_out(Stampede *run) {
    StampedeStage stage = stampede_stage(run->seed, ++run->stage, run->flock);
    run->phase = STAMPEDE_READY;
    run->set_out_with = run->flock;
    run->ticks_earned = 0;
    run->ticks_given = stage.level ? ticks_for(stage.level, run->stage) : 0;
    run->ticks_left = least(run->ticks_left, STAMPEDE_MOST_CARRIED_TICKS) + run->ticks_given;
    return stage;
}

static int32_t heaps_woken(const World *world) {
    const Level *level = world_level(world);
    int32_t woken = 0;
    MemberId first = 0;
    for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
         entity++) {
        woken +=
            entity->type == ENTITY_HEN && member_info(world, first).behaviour != BEHAVIOUR_INACTIVE;
        first += entity_hen_count(entity);
    }
    return woken;
}

void stampede_tick(Stampede *run, const World *world, bool pressed) {
    if (run->phase == STAMPEDE_READY && pressed) {
        run->phase = STAMPEDE_RUNNING;
    }
    if (run->phase != STAMPEDE_RUNNING) {
        return;
    }
    WorldInfo info = world_info(world);
    int32_t worth = heaps_woken(world) * STAMPEDE_HEAP_TICKS + info.corn * STAMPEDE_CORN_TICKS;
    int32_t gain = most(worth - run->ticks_earned, 0);
    run->ticks_earned += gain;
    run->ticks_left += gain - 1;
    run->ticks_run++;
    run->flock = info.members_count;
    if (info.status == STATUS_WON) {
        run->phase = run->flock == STAMPEDE_FULL_FLOCK ? STAMPEDE_HOME : STAMPEDE_ARRIVED;
    } else if (run->ticks_left == 0) {
        run->phase = STAMPEDE_OUT_OF_TIME;
    }
}

int32_t stampede_hens(const Stampede *run) {
    return most(run->flock, run->set_out_with);
}

int32_t stampede_bonus(const Stampede *run) {
    int32_t early = most(STAMPEDE_BONUS_SECONDS - run->ticks_run / TICKS_PER_SECOND, 0);
    return run->phase == STAMPEDE_HOME ? early * STAMPEDE_POINTS_A_SECOND : 0;
}

int32_t stampede_score(const Stampede *run) {
    return stampede_hens(run) + stampede_bonus(run);
}
