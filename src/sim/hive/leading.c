#include "sim/hive/leading.h"
#include "sim/body.h"
#include "sim/forms/tower.h"
#include "sim/hive/flock.h"
#include "sim/hive/member.h"
#include "sim/hive/recovery.h"
#include "sim/hive/trail.h"
#include "sim/terrain.h"

/* Newcomers get a moment to settle, but never at the price of a fall. */
static bool must_settle_first(const World *world, const Flock *flock) {
    return flock->settle_ticks > 0 &&
           !body_runs_into_danger(&flock->body, world->level, flock->settle_ticks + 1);
}

static void jump_if_told(World *world, Flock *flock) {
    Intent *intent = &flock->intent;
    if (intent->jump_ticks == 0 || must_settle_first(world, flock)) {
        return;
    }
    if (!body_can_jump(&flock->body)) {
        intent->jump_ticks--;
        return;
    }
    intent->jump_ticks = 0;
    bool in_line = flock->form == FORM_LINE;
    if (in_line && intent->holds_down && body_drop_through(&flock->body, world->level)) {
        return;
    }
    /* A leap from a tower is at full speed: there is no room for a run-up on top. */
    if (!in_line) {
        tower_topple(world, flock);
        flock->body.velocity.x = intent->direction * body_run_speed(&flock->body);
    }
    body_jump(&flock->body);
    emit(world, EVENT_JUMPED, flock->leader, flock->body.feet, 0);
}

static void lay_trail(Trail *trail, const Body *before, const Body *body, BodyStep step) {
    if (before->grounded && body->grounded) {
        trail_walk(trail, before->feet.x, body->feet);
        return;
    }
    /* A jump from a tower's top has its column for a take-off. */
    if (before->grounded && trail_on_ground(trail, trail->newest)) {
        trail_take_off(trail, before->feet, body->velocity.x);
    }
    if (step.nudged) {
        trail_fly(trail, step.corner);
    }
    if (body->grounded) {
        trail_land(trail, body->feet);
    } else {
        trail_fly(trail, body->feet);
    }
}

static void run(World *world, Flock *flock, const Body *before) {
    Body *body = &flock->body;
    MemberId hen = flock->leader;
    body_steer(body, flock->intent.direction, body_run_speed(body));
    BodyStep step = body_step(body, world->level, flock->intent.holds_jump);
    world->hens.feet[hen] = body->feet;

    /* Before the crumb is laid, so that no trail ever leads into a hazard. */
    Hazard hazard = terrain_hazard(world->level, body->feet, 0);
    if (hazard != HAZARD_NONE) {
        member_behaviour(world, hen)->free_member(world, hen, hazard);
        return;
    }
    lay_trail(flock_trail(world, flock), before, body, step);
    if (step.landing_speed > 0) {
        emit(world, EVENT_LANDED, hen, body->feet, step.landing_speed);
    }
}

void leading_move(World *world, Flock *flock) {
    Trail *trail = flock_trail(world, flock);
    trail->idle_ticks = least(trail->idle_ticks + 1, SPREAD_AFTER_TICKS);
    if (flock->regroup_ticks > 0) {
        recovery_step(world, flock);
        return;
    }
    Body before = flock->body;
    jump_if_told(world, flock);
    flock->settle_ticks = count_down(flock->settle_ticks);
    flock->hijack_ticks = count_down(flock->hijack_ticks);
    flock->intent.tower_ticks = count_down(flock->intent.tower_ticks);
    if (flock->form == FORM_TOWER) {
        tower_walk(world, flock);
    } else {
        run(world, flock, &before);
    }
}
