/* The Kite: it cannot jump, but sinks only one tile in five, and rises on fans. */
#include "sim/forms/bulk.h"
#include "sim/things/devices.h"

static bool kite_start(World *world, Flock *flock) {
    return bulk_start(world, flock, &kite_form);
}

static BodyStep kite_move(World *world, Flock *flock) {
    if (!flock->shape.built) {
        return bulk_build(world, flock);
    }
    Body *body = &flock->body;
    bool was_grounded = body->grounded;
    /* Boost does not count in the air, or the glide would not be one in five. */
    Pace gliding = {RUN_SPEED * FACTOR_ONE / body->boost, KITE_ACCELERATION};
    Pace shuffling = {RUN_SPEED / 2, KITE_ACCELERATION};
    body_steer(body, world, flock->intent.direction, was_grounded ? shuffling : gliding);

    flock->shape.on_fan = fans_blow_at(world, body->feet);
    int32_t settled = flock->shape.on_fan ? -KITE_RISE_SPEED : KITE_SINK_SPEED;
    int32_t speed = approach(body->velocity.y, settled, KITE_ACCELERATION);
    if (speed < 0 && body->grounded) {
        body_leave_ground(body, world, speed);
    }
    body->velocity.y = speed;
    int32_t wind = KITE_WIND_FACTOR * world_weather(world).wind;
    BodyStep step = body_step(body, world, kite_form.hull, wind);
    if (was_grounded && !body->grounded) {
        emit(world, EVENT_KITE_FLEW, flock->leader, body->feet, 0);
    }
    return step;
}

const FormRules kite_form = {
    .name = "kite",
    .button = BUTTON_KITE,
    .followers = KITE_FOLLOWERS,
    .all_hops_ticks = FORM_ALL_HOPS_TICKS,
    .hull = {KITE_SIZE / 2, KITE_SIZE, HAZARD_NONE},
    .braking = KITE_ACCELERATION,
    .fox = REACTION_WATCHES,
    .hawk = REACTION_HUNTS,
    .collects = true,
    .pecks = true,
    .start = kite_start,
    .move = kite_move,
    .arrange = bulk_arrange,
    .release = bulk_release,
};
