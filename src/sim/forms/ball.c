/* The Ball: fast, slow to stop, and hard enough for cracked blocks and foxes. It floats. */
#include "sim/forms/bulk.h"
#include "sim/things/blocks.h"

static bool ball_start(World *world, Flock *flock) {
    return bulk_start(world, flock, &ball_form);
}

/* Before it moves, so that it rolls on through the hole. It breaks a floor only by a fall. */
static void smash_the_way(World *world, Body *body) {
    Point ahead = {body->feet.x + body->velocity.x + body->drift,
                   body->feet.y + (body->grounded ? 0 : body->velocity.y)};
    if (blocks_smash(world, terrain_cells(ahead, ball_form.hull), ball_form.breaks)) {
        body->velocity.x -= body->velocity.x / 8;
    }
}

/* It can get under water from the side. */
static bool is_submerged(const World *world, const Body *body) {
    return world_tile(world, cell_of(body->feet.x), cell_of(body->feet.y - 1)) == TILE_WATER;
}

static BodyStep ball_move(World *world, Flock *flock) {
    if (!flock->shape.built) {
        return bulk_build(world, flock);
    }
    Body *body = &flock->body;
    int32_t direction = flock->intent.direction;
    body_steer(body, world, direction,
               (Pace){BALL_SPEED, direction != 0 ? BALL_ACCELERATION : BALL_BRAKING});
    body_feel_gravity(body, true);
    if (is_submerged(world, body)) {
        body_leave_ground(body, world, least(body->velocity.y, -BALL_BUOYANCY));
    }
    smash_the_way(world, body);
    BodyStep step = body_step(body, world, ball_form.hull, world_weather(world).wind);
    if (step.landing_speed > 0 && body_is_afloat(body, world, ball_form.hull)) {
        emit(world, EVENT_SPLASHED, flock->leader, body->feet, step.landing_speed);
        step.landing_speed = 0;
    }
    return step;
}

const FormRules ball_form = {
    .name = "ball",
    .button = BUTTON_BALL,
    .followers = BALL_FOLLOWERS,
    .all_hops_ticks = FORM_ALL_HOPS_TICKS,
    .hull = {BALL_SIZE / 2, BALL_SIZE, HAZARD_WATER},
    .jump_speed = BALL_JUMP_SPEED,
    .braking = BALL_ACCELERATION,
    .breaks = 1 << TILE_CRACKED,
    .fox = REACTION_FLEES,
    .hawk = REACTION_WATCHES,
    .bounces = true,
    .flattens_foes = true,
    .start = ball_start,
    .move = ball_move,
    .arrange = bulk_arrange,
    .release = bulk_release,
};
