/* A world's life, and the order of things in a tick. */
#include "sim/aim.h"
#include "sim/checkpoints.h"
#include "sim/foes/foe.h"
#include "sim/forms/form.h"
#include "sim/forms/gather.h"
#include "sim/hive/barrier.h"
#include "sim/hive/drop.h"
#include "sim/hive/firefly.h"
#include "sim/hive/hive_mind.h"
#include "sim/hive/leading.h"
#include "sim/hive/member.h"
#include "sim/hive/owlets.h"
#include "sim/hive/recruiting.h"
#include "sim/hive/sleepers.h"
#include "sim/hive/spreading.h"
#include "sim/hive/survey.h"
#include "sim/hive/tail.h"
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

static int8_t axis(uint32_t held, Button less, Button more) {
    return (int8_t)(((held & more) != 0) - ((held & less) != 0));
}

static Orders orders_from(const World *world, uint32_t held, uint32_t pressed) {
    Form form = form_for_buttons(world->level, pressed);
    return (Orders){
        .direction = axis(held, BUTTON_LEFT, BUTTON_RIGHT),
        .vertical = (int8_t)(held & BUTTON_DOWN ? 1 : axis(held, BUTTON_UP, BUTTON_DOWN)),
        .wants_jump = (pressed & BUTTON_JUMP) != 0,
        .wants_form = (uint8_t)form,
        .ends_form = form != FORM_LINE && form_is_held_by_any(world, form),
        .holds_jump = (held & BUTTON_JUMP) != 0,
        .holds_drop = (held & BUTTON_DROP) != 0,
        .holds_peck = (held & BUTTON_PECK) != 0,
    };
}

static void change_the_world(World *world) {
    weather_step(world);
    blocks_crumble(world);
    devices_step(world);
    trails_survey(world);
}

static void move_followers(World *world, Flock *flock) {
    spreading_keep_footing(world, flock);
    if (flock->form == FORM_LINE) {
        tail_move(world, flock);
    } else {
        gather_followers(world, flock);
    }
    barrier_give_up_waiting(world, flock);
}

static void move_everyone(World *world) {
    hive_mind_each_flock(world, leading_move);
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

void world_lend_crew(World *world, Crew *crew) {
    world->crew = crew;
}

void world_step_together(World *world, Inputs inputs) {
    world_step(world, inputs.of[0]);
}

void world_step(World *world, Input input) {
    events_clear(world);
    if (world->totals->status == STATUS_WON) {
        return;
    }
    RunClock *clock = &world->totals->clock;
    uint32_t pressed = input.buttons & ~clock->buttons;
    clock->tick++;
    clock->buttons = input.buttons;
    clock->retry_again_ticks = count_down(clock->retry_again_ticks);
    if (pressed & BUTTON_RETRY) {
        checkpoints_retry(world);
        return;
    }
    if (pressed & BUTTON_SWITCH) {
        hive_mind_switch_focus(world);
    }
    hive_mind_relay(world, orders_from(world, input.buttons, pressed));
    change_the_world(world);
    move_everyone(world);
    meet_and_touch(world);
    aim_step(world, input);
    check_for_defeat(world);
    checkpoints_keep_if_due(world);
}
