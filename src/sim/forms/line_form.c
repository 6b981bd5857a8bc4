/* No form at all: the leader runs and jumps, and her followers ride her trail by tail.c. */
#include "sim/aim.h"
#include "sim/forms/form.h"

static BodyStep line_move(World *world, Flock *flock) {
    Body *body = &flock->body;
    int32_t lunging = aim_lunge_direction(world, flock);
    if (lunging != 0 && body->grounded) {
        body_lunge(body, world, lunging);
        return (BodyStep){0};
    }
    body_steer(body, world, flock->intent.direction, RUNNING_PACE);
    body_feel_gravity(body, flock->intent.holds_jump);
    return body_step(body, world, HEN_HULL, world_weather(world).wind);
}

/* It is never started, gathered or ended, so those slots are empty. */
const FormRules line_form = {
    .name = "line",
    .hull = {HEN_HALF_WIDTH, HEN_HEIGHT, HAZARD_NONE},
    .jump_speed = JUMP_SPEED,
    .braking = RUN_ACCELERATION,
    .fox = REACTION_HUNTS,
    .hawk = REACTION_IGNORES,
    .moves_unbuilt = true,
    .collects = true,
    .pecks = true,
    .bounces = true,
    .move = line_move,
};
