/* The Giant Chicken: slow and heavy. She walks over spikes, kicks walls in and stomps floors. */
#include "sim/forms/bulk.h"
#include "sim/things/blocks.h"

enum { BREAKABLE = 1 << TILE_CRACKED | 1 << TILE_STONE | 1 << TILE_CRUMBLING };

static bool giant_start(World *world, Flock *flock) {
    return bulk_start(world, flock, &giant_form);
}

static void roar(World *world, Flock *flock) {
    flock->shape.roar_ticks = GIANT_ROAR_TICKS;
    emit(world, EVENT_GIANT_ROARED, flock->leader, flock->body.feet, 0);
}

static void stomp(World *world, const Flock *flock) {
    emit(world, EVENT_GIANT_STOMPED, flock->leader, flock->body.feet, 0);
}

/* She kicks in what she can, which stops her for a moment, and hops up a step of one tile. */
static void meet_wall(World *world, Flock *flock) {
    Body *body = &flock->body;
    Point ahead = {body->feet.x + body->velocity.x, body->feet.y};
    if (blocks_smash(world, terrain_cells(ahead, giant_form.hull), BREAKABLE)) {
        body->velocity.x = 0;
        stomp(world, flock);
    } else if (body->grounded && !terrain_is_clear(world, ahead, giant_form.hull) &&
               terrain_is_clear(world, (Point){ahead.x, cell_of(ahead.y - 1) * TILE},
                                giant_form.hull)) {
        body_leave_ground(body, world, -GIANT_STEP_UP_SPEED);
    }
}

static int32_t strides(int32_t travelled) {
    return (travelled < 0 ? travelled - (GIANT_STRIDE - 1) : travelled) / GIANT_STRIDE;
}

static void come_down(World *world, Flock *flock, BodyStep step, int32_t moved) {
    Point feet = flock->body.feet;
    bool stomps = step.landing_speed >= STOMP_SPEED;
    if (stomps) {
        stomp(world, flock);
    } else if (step.landing_speed > 0 ||
               strides(flock->shape.travelled + moved) != strides(flock->shape.travelled)) {
        emit(world, EVENT_GIANT_STEPPED, flock->leader,
             (Point){feet.x + sign(moved) * GIANT_STRIDE / 2, feet.y}, 0);
    }
    if (feet.y % TILE == 0) {
        blocks_smash(world, terrain_cells_below(feet, giant_form.hull),
                     stomps ? BREAKABLE : 1 << TILE_CRUMBLING);
    }
}

static BodyStep giant_move(World *world, Flock *flock) {
    Shape *shape = &flock->shape;
    if (!shape->built) {
        BodyStep step = bulk_build(world, flock);
        if (shape->built) {
            roar(world, flock);
        }
        return step;
    }
    shape->roar_ticks = count_down(shape->roar_ticks);
    if (flock->intent.holds_peck && shape->roar_ticks == 0) {
        roar(world, flock);
    }
    Body *body = &flock->body;
    int32_t from_x = body->feet.x;
    body_steer(body, world, flock->intent.direction, (Pace){GIANT_SPEED, GIANT_ACCELERATION});
    meet_wall(world, flock);
    body_feel_gravity(body, true);
    BodyStep step = body_step(body, world, giant_form.hull, 0);
    if (body->grounded) {
        come_down(world, flock, step, body->feet.x - from_x);
    }
    return step;
}

const FormRules giant_form = {
    .name = "giant",
    .button = BUTTON_GIANT,
    .followers = GIANT_FOLLOWERS,
    .all_hops_ticks = FORM_ALL_HOPS_TICKS,
    .hull = {GIANT_WIDTH / 2, GIANT_HEIGHT, HAZARD_SPIKES},
    .jump_speed = GIANT_JUMP_SPEED,
    .braking = GIANT_ACCELERATION,
    .breaks = BREAKABLE,
    .fox = REACTION_FLEES,
    .hawk = REACTION_FLEES,
    .collects = true,
    .start = giant_start,
    .move = giant_move,
    .arrange = bulk_arrange,
    .release = bulk_release,
};
