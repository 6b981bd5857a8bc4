/* A world's life, and the order of things in a tick. */
#include "sim/aim.h"
#include "sim/brawl/brawl.h"
#include "sim/checkpoints.h"
#include "sim/foes/foe.h"
#include "sim/forms/form.h"
#include "sim/forms/gather.h"
#include "sim/hive/barrier.h"
#include "sim/hive/cruise.h"
#include "sim/hive/drop.h"
#include "sim/hive/firefly.h"
#include "sim/hive/hive_mind.h"
#include "sim/hive/leading.h"
#include "sim/hive/member.h"
#include "sim/hive/owlets.h"
#include "sim/hive/recruiting.h"
#include "sim/hive/sleepers.h"
#include "sim/hive/survey.h"
#include "sim/hive/trail_pool.h"
#include "sim/layout.h"
#include "sim/spawn.h"
#include "sim/things/blocks.h"
#include "sim/things/devices.h"
#include "sim/things/things.h"
#include "sim/weather.h"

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
    layout_build(world);
    if (level->mode == MODE_BRAWL && !brawl_prepare(world)) {
        world_destroy(world);
        return NULL;
    }
    spawn_level(world, seed);
    events_clear(world);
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
    events_clear(world);
}

void world_restore(World *world, const void *snapshot) {
    state_load(world, snapshot);
    events_clear(world);
}

void world_lend_crew(World *world, Crew *crew) {
    world->crew = crew;
}

static void change_the_world(World *world) {
    weather_step(world);
    blocks_crumble(world);
    devices_step(world);
    trails_survey(world);
    /* What was worked out about the terrain before is out of date. */
    world->scratch.barrier.trail = NO_TRAIL;
}

static void move_followers(World *world, Flock *flock) {
    if (flock->form == FORM_LINE) {
        cruise_bring_stragglers(world, flock);
    } else {
        gather_followers(world, flock);
    }
    barrier_give_up_waiting(world, flock);
}

static void move_everyone(World *world) {
    hive_mind_each_flock(world, leading_move);
    /* A form may just have smashed it. */
    world->scratch.floor = (Floor){0};
    cruise_all_lines(world);
    hive_mind_each_flock(world, move_followers);
    sleepers_move(world);
    trails_sweep(world);
    foes_step(world);
    firefly_move(world);
    owlets_move(world);
}

static void meet_and_touch(World *world) {
    hive_mind_each_flock(world, firefly_check_lost);
    recruit_leaders(world);
    hive_mind_each_flock(world, drop_if_told);
    hive_mind_each_flock(world, recruit_sleepers);
    hive_mind_each_flock(world, things_touch);
    things_touch_by_firefly(world);
    plates_weigh(world);
}

static void check_for_defeat(World *world) {
    Totals *totals = world->totals;
    if (totals->status == STATUS_PLAYING && hive_mind(world)->leader_count == 0) {
        totals->status = STATUS_LOST;
        emit(world, EVENT_LOST, NO_MEMBER, totals->firefly, 0);
    }
}

static void rescue_step(World *world, Input input, uint32_t pressed) {
    if (pressed & BUTTON_SWITCH) {
        hive_mind_switch_focus(world);
    }
    Orders orders = orders_from_buttons(world->level, input.buttons, pressed);
    orders.ends_form =
        orders.wants_form != FORM_LINE && form_is_held_by_any(world, (Form)orders.wants_form);
    hive_mind_relay(world, orders);
    change_the_world(world);
    move_everyone(world);
    meet_and_touch(world);
    aim_step(world, input);
    check_for_defeat(world);
    checkpoints_keep_if_due(world);
}

void world_step_together(World *world, Inputs inputs) {
    events_clear(world);
    bool is_brawl = world->level->mode == MODE_BRAWL;
    Status status = (Status)world->totals->status;
    if (status == STATUS_WON || (is_brawl && status != STATUS_PLAYING)) {
        return;
    }
    RunClock *clock = &world->totals->clock;
    uint32_t pressed = inputs.of[0].buttons & ~clock->buttons;
    clock->tick++;
    clock->buttons = inputs.of[0].buttons;
    clock->retry_again_ticks = count_down(clock->retry_again_ticks);
    if (pressed & BUTTON_RETRY) {
        checkpoints_retry(world);
    } else if (is_brawl) {
        brawl_step(world, inputs);
    } else {
        rescue_step(world, inputs.of[0], pressed);
    }
}

void world_step(World *world, Input input) {
    world_step_together(world, (Inputs){{input}});
}
