/* No form at all: the leader runs and jumps, and her followers ride her trail by tail.c. */
#include "sim/aim.h"
#include "sim/forms/form.h"

/* A lunge is as careful as a tower's walk, so a peck never costs a hen. */
static BodyStep lunge(World *world, Flock *flock, int32_t direction) {
    Body *body = &flock->body;
    int32_t to_x = body->feet.x + direction * LUNGE_SPEED;
    if (terrain_allows_step(world, body->feet, to_x, 0)) {
        body->feet.x = to_x;
    }
    body->velocity.x = 0;
    body_stand(body, world);
    return (BodyStep){0};
}

static BodyStep line_move(World *world, Flock *flock) {
    Body *body = &flock->body;
    int32_t lunging = aim_lunge_direction(world, flock);
    if (lunging != 0 && body->grounded) {
        return lunge(world, flock, lunging);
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
