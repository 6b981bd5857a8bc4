#include "sim/hive/leading.h"
#include "sim/forms/form.h"
#include "sim/hive/flock.h"
#include "sim/hive/footsteps.h"
#include "sim/hive/member.h"
#include "sim/hive/recovery.h"
#include "sim/hive/rider.h"
#include "sim/things/blocks.h"
#include "sim/things/devices.h"

/* A form that a lift presses into a ceiling breaks up. False if there is no room even for a hen. */
static bool squash(World *world, Flock *flock, DeviceId platform) {
    bool has_room = terrain_carry(world, &flock->body.feet, HEN_HULL, platform);
    int32_t *lift = &flock->shape.lift;
    while (*lift > 0 && !terrain_is_clear(world, flock->body.feet, hull_lifted(*lift))) {
        *lift = most(*lift - PIXEL, 0);
    }
    form_break_up(world, flock);
    return has_room;
}

/* False if it has crushed her. */
static bool ride_platform(World *world, Flock *flock) {
    DeviceId platform = flock->body.platform;
    if (platform == NO_DEVICE) {
        body_be_scooped_up(&flock->body, world, form_hull(flock));
        return true;
    }
    world->devices[platform].unridden_ticks = 0;
    Point feet = flock->body.feet;
    if (terrain_carry(world, &feet, form_hull(flock), platform)) {
        flock->body.feet = feet;
        return true;
    }
    return flock->form != FORM_LINE && squash(world, flock, platform);
}

/* Newcomers get a moment to settle, but never at the price of a fall. */
static bool must_settle_first(const World *world, const Flock *flock) {
    return flock->settle_ticks > 0 &&
           !body_runs_into_danger(&flock->body, world, flock->settle_ticks + 1);
}

static bool jump_is_due(const World *world, Flock *flock) {
    Intent *intent = &flock->intent;
    if (intent->jump_ticks == 0 || must_settle_first(world, flock)) {
        return false;
    }
    bool is_due = body_can_jump(&flock->body) && form_can_move(flock);
    intent->jump_ticks = is_due ? 0 : intent->jump_ticks - 1;
    return is_due;
}

/* A leap is at full speed: there is no room for a run-up on top of a form. */
static void leap_off_form(World *world, Flock *flock) {
    form_end(world, flock);
    flock->body.velocity.x = flock->intent.direction * body_run_speed(&flock->body);
    flock->intent.holds_down = false;
}

static void jump(World *world, Flock *flock) {
    Body *body = &flock->body;
    int32_t speed = form_of(flock)->jump_speed;
    bool drops = flock->intent.holds_down && body_drop_through(body, world, form_hull(flock));
    if (!drops && speed > 0) {
        body_leave_ground(body, world, -speed);
        emit(world, EVENT_JUMPED, flock->leader, body->feet, 0);
    }
}

static void count_timers_down(Flock *flock) {
    flock->settle_ticks = count_down(flock->settle_ticks);
    flock->hijack_ticks = count_down(flock->hijack_ticks);
    flock->intent.form_ticks = count_down(flock->intent.form_ticks);
}

static void meet_hazard(World *world, Flock *flock, Hazard hazard) {
    MemberId hen = flock->leader;
    if (!(world->level->assists & ASSIST_NO_HAZARDS)) {
        member_behaviour(world, hen)->free_member(world, hen, hazard);
        return;
    }
    emit(world, EVENT_SLIP_FORGIVEN, hen, world->hens.feet[hen], (int32_t)hazard);
    form_end(world, flock);
    /* She is her own heir, and rides back from her last safe crumb. */
    rider_seat(world, hen, flock->trail, flock_trail(world, flock)->newest);
    flock->hijack_ticks = 0;
    flock->perch = flock->spring = NO_DEVICE;
    recovery_begin(world, flock, haven_after(hazard));
}

/* `slip` is how much of her platform's move a wall has held her back from. */
static void move(World *world, Flock *flock, Point slip) {
    Body *body = &flock->body;
    MemberId hen = flock->leader;
    bool jumps = jump_is_due(world, flock);
    if (jumps && form_of(flock)->is_leapt_from) {
        leap_off_form(world, flock);
    }
    Footing before = footing_of(world, body);
    before.feet = moved_by(before.feet, slip);
    if (!spring_throws(world, flock) && jumps) {
        jump(world, flock);
    }
    count_timers_down(flock);
    BodyStep step = form_move(world, flock);
    world->hens.feet[hen] = (Point){body->feet.x, body->feet.y - flock->shape.lift};

    /* Before the crumb is laid, so that a line's trail never leads into a hazard. */
    Hazard hazard = terrain_hazard(world, body->feet, 0);
    if (hazard != HAZARD_NONE && hazard != form_hull(flock).stands_on) {
        meet_hazard(world, flock, hazard);
        return;
    }
    footsteps_lay(world, flock, before, step);
    if (step.landing_speed > 0) {
        emit(world, EVENT_LANDED, hen, body->feet, step.landing_speed);
    }
    if (body->grounded) {
        blocks_tread(world, terrain_cells_below(body->feet, form_hull(flock)), body->feet);
    }
    form_break_up_if_due(world, flock);
}

void leading_move(World *world, Flock *flock) {
    Trail *trail = flock_trail(world, flock);
    trail->idle_ticks = least(trail->idle_ticks + 1, SPREAD_AFTER_TICKS);
    flock->apart_ticks = count_down(flock->apart_ticks);

    Body *body = &flock->body;
    Point due = moved_by(body->feet, world->devices[body->platform].moved);
    bool has_room = ride_platform(world, flock);
    Point slip = body->platform != NO_DEVICE ? offset_between(body->feet, due) : (Point){0, 0};
    if (flock->regroup_ticks > 0) {
        /* The ground that they were making for has met a wall, or gone. */
        if (slip.x != 0 || slip.y != 0 ||
            (body->grounded && !terrain_is_safe_ground(world, body->feet))) {
            recovery_begin(world, flock, HAVEN_OFF_PLATFORMS);
        }
        recovery_step(world, flock);
    } else if (has_room) {
        move(world, flock, slip);
    } else {
        meet_hazard(world, flock, HAZARD_CRUSHED);
    }
}
