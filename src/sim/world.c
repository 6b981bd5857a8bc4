/* A world's life, and the order of things in a tick. */
#include "sim/checkpoints.h"
#include "sim/forms/tower.h"
#include "sim/hive/firefly.h"
#include "sim/hive/hive_mind.h"
#include "sim/hive/leading.h"
#include "sim/hive/member.h"
#include "sim/hive/owlets.h"
#include "sim/hive/recruiting.h"
#include "sim/hive/sleepers.h"
#include "sim/hive/tail.h"
#include "sim/hive/trail_pool.h"
#include "sim/spawn.h"
#include "sim/things/things.h"

World *world_create(const Level *level, uint32_t seed) {
    World *world = malloc(sizeof *world);
    if (!world) {
        return NULL;
    }
    *world = (World){
        .level = level,
        .behaviours = {[BEHAVIOUR_INACTIVE] = &inactive_behaviour,
                       [BEHAVIOUR_FOLLOWER] = &follower_behaviour,
                       [BEHAVIOUR_LEADER] = &leader_behaviour,
                       [BEHAVIOUR_FREED] = &freed_behaviour},
    };
    if (!state_allocate(world) || !checkpoints_allocate(world)) {
        world_destroy(world);
        return NULL;
    }
    things_index(world);
    spawn_level(world, seed);
    return world;
}

void world_destroy(World *world) {
    if (world) {
        checkpoints_free(world);
        state_free(world);
        free(world);
    }
}

void world_restart(World *world) {
    spawn_level(world, world->totals->seed);
    checkpoints_forget_after(world, 0);
    events_clear(world);
}

void world_restore(World *world, const void *snapshot) {
    state_load(world, snapshot);
    checkpoints_forget_after(world, world->totals->clock.tick);
    events_clear(world);
}

static Orders orders_from(uint32_t held, uint32_t pressed) {
    return (Orders){
        .direction = (int8_t)(((held & BUTTON_RIGHT) != 0) - ((held & BUTTON_LEFT) != 0)),
        .wants_jump = (pressed & BUTTON_JUMP) != 0,
        .wants_tower = (pressed & BUTTON_TOWER) != 0,
        .holds_jump = (held & BUTTON_JUMP) != 0,
        .holds_down = (held & BUTTON_DOWN) != 0,
    };
}

static void move_followers(World *world, Flock *flock) {
    if (flock->form == FORM_TOWER) {
        tower_move_followers(world, flock);
    } else {
        tail_move(world, flock);
    }
}

static void move_everyone(World *world) {
    hive_mind_each_flock(world, leading_move);
    hive_mind_each_flock(world, move_followers);
    sleepers_move(world);
    trails_sweep(world);
    firefly_move(world);
    owlets_move(world);
}

static void meet_and_touch(World *world) {
    hive_mind_each_flock(world, firefly_check_lost);
    recruit_leaders(world);
    hive_mind_each_flock(world, recruit_sleepers);
    hive_mind_each_flock(world, things_touch);
    things_touch_by_firefly(world);
}

static void check_for_defeat(World *world) {
    Totals *totals = world->totals;
    if (totals->status == STATUS_PLAYING && hive_mind(world)->leader_count == 0) {
        totals->status = STATUS_LOST;
        emit(world, EVENT_LOST, NO_MEMBER, totals->firefly, 0);
    }
}

void world_step(World *world, Input input) {
    events_clear(world);
    if (world->totals->status == STATUS_WON) {
        return;
    }
    RunClock *clock = &world->totals->clock;
    uint32_t pressed = input.buttons & ~clock->buttons;
    *clock = (RunClock){clock->tick + 1, input.buttons, count_down(clock->retry_again_ticks)};
    if (pressed & BUTTON_RETRY) {
        checkpoints_retry(world);
        return;
    }
    if (pressed & BUTTON_SWITCH) {
        hive_mind_switch_focus(world);
    }
    hive_mind_relay(world, orders_from(input.buttons, pressed));
    move_everyone(world);
    meet_and_touch(world);
    check_for_defeat(world);
    checkpoints_keep_if_due(world);
}
