#include "sim/body.h"

Body body_at(const World *world, Point feet) {
    Body body = {.feet = feet, .boost = FACTOR_ONE};
    body_stand(&body, world);
    return body;
}

static int32_t boosted(const Body *body, int32_t figure) {
    return figure * body->boost / FACTOR_ONE;
}

int32_t body_run_speed(const Body *body) {
    return boosted(body, RUN_SPEED);
}

int32_t body_slip(const Body *body, const World *world) {
    return body->grounded && world_weather(world).slippery ? RAIN_SLIP : 1;
}

void body_steer(Body *body, const World *world, int32_t direction, Pace pace) {
    int32_t top_speed = boosted(body, pace.top_speed);
    int32_t acceleration = most(boosted(body, pace.acceleration) / body_slip(body, world), 1);
    int32_t speed = approach(body->velocity.x, direction * top_speed, acceleration);
    body->velocity.x = clamp(speed, -top_speed, top_speed);
}

bool body_is_afloat(const Body *body, const World *world, Hull hull) {
    Hull sinker = {hull.half_width, hull.height, HAZARD_NONE};
    return hull.stands_on == HAZARD_WATER && body->grounded &&
           !terrain_has_floor(world, body->feet, sinker);
}

bool body_can_jump(const Body *body) {
    return body->grounded || body->coyote_ticks > 0;
}

void body_leave_ground(Body *body, const World *world, int32_t speed) {
    if (body->grounded) {
        body->drift = world->devices[body->platform].moved.x;
    }
    body->velocity.y = speed;
    body->grounded = false;
    body->coyote_ticks = 0;
}

void body_spring(Body *body, const World *world) {
    body_leave_ground(body, world, -SPRING_SPEED);
    body->sprung = true;
}

bool body_drop_through(Body *body, const World *world, Hull hull) {
    Point below = {body->feet.x, body->feet.y + 1};
    if (!body->grounded || body_is_afloat(body, world, hull) ||
        !terrain_is_clear(world, below, hull)) {
        return false;
    }
    /* Such a floor holds only feet that come from above. She must outrun one that is sinking. */
    body->feet = below;
    body_leave_ground(body, world, most(world->devices[body->platform].moved.y, 0));
    return true;
}

bool body_runs_into_danger(const Body *body, const World *world, int32_t ticks) {
    Point feet = body->feet;
    int32_t speed = sign(body->velocity.x) * body_run_speed(body);
    for (int32_t tick = 0; tick <= ticks; tick++) {
        if (!terrain_is_safe_ground(world, feet)) {
            return true;
        }
        feet.x = terrain_move_across(world, feet, HEN_HULL, speed);
    }
    return false;
}

void body_stand(Body *body, const World *world) {
    body->grounded = terrain_has_floor(world, body->feet, HEN_HULL);
    body->platform = terrain_platform_under(world, body->feet, HEN_HULL);
}

void body_lunge(Body *body, const World *world, int32_t direction) {
    int32_t to_x = body->feet.x + direction * LUNGE_SPEED;
    if (terrain_allows_step(world, body->feet, to_x, 0)) {
        body->feet.x = to_x;
    }
    body->velocity.x = 0;
    body_stand(body, world);
}

void body_be_scooped_up(Body *body, const World *world, Hull hull) {
    int32_t top = terrain_scoop(world, body->feet, hull);
    if (top != body->feet.y) {
        body->feet.y = top;
        body->velocity.y = most(body->velocity.y, 0);
    }
}

static int32_t gravity(const Body *body, bool holds_jump) {
    if (body->velocity.y >= 0) {
        return GRAVITY_FALLING;
    }
    if (body->sprung) {
        return GRAVITY_SPRUNG;
    }
    return holds_jump ? GRAVITY_RISING : GRAVITY_JUMP_RELEASED;
}

void body_feel_gravity(Body *body, bool holds_jump) {
    body->sprung = body->sprung && body->velocity.y < 0;
    body->velocity.y = least(body->velocity.y + gravity(body, holds_jump), FALL_SPEED_CAP);
}

static Hull taller(Hull hull, int32_t by) {
    hull.height += by;
    return hull;
}

/* The x, a few pixels away at most, from which it can rise past the corner over its head. */
static int32_t way_round_corner(const World *world, Point feet, Hull risen) {
    int32_t half = risen.half_width;
    for (int32_t side = -1; side <= 1; side += 2) {
        int32_t edge = cell_of(feet.x - side * half + side * CORNER_CORRECTION - (side < 0)) * TILE;
        Point beside = {side > 0 ? edge + half : edge + TILE - half, feet.y};
        if (abs(beside.x - feet.x) <= CORNER_CORRECTION && terrain_is_clear(world, beside, risen)) {
            return beside.x;
        }
    }
    return feet.x;
}

static void rise(Body *body, const World *world, Hull hull, BodyStep *step) {
    int32_t distance = -body->velocity.y;
    body->platform = NO_DEVICE;
    if (!terrain_is_clear(world, body->feet, taller(hull, distance))) {
        int32_t x = way_round_corner(world, body->feet, taller(hull, distance));
        step->nudged = x != body->feet.x;
        body->feet.x = x;
        step->corner = body->feet;
    }
    int32_t y = terrain_move_up(world, body->feet, hull, distance);
    if (y != body->feet.y - distance) {
        body->velocity.y = 0;
    }
    body->feet.y = y;
}

static void fall(Body *body, const World *world, Hull hull, BodyStep *step) {
    body->feet.y = terrain_move_down(world, body->feet, hull, body->velocity.y);
    if (terrain_has_floor(world, body->feet, hull)) {
        step->landing_speed = body->grounded ? 0 : body->velocity.y;
        body->grounded = true;
        body->velocity.y = 0;
        body->drift = 0;
        body->platform = terrain_platform_under(world, body->feet, hull);
    } else {
        body->drift = body->grounded ? world->devices[body->platform].moved.x : body->drift;
        body->grounded = false;
        body->platform = NO_DEVICE;
    }
}

BodyStep body_step(Body *body, const World *world, Hull hull, int32_t wind) {
    body->coyote_ticks = body->grounded ? COYOTE_TICKS : count_down(body->coyote_ticks);
    /* In the tick that it leaves a platform it has been carried already. */
    int32_t drift = body->platform == NO_DEVICE ? body->drift : 0;
    int32_t across = body->velocity.x + (body->grounded ? 0 : drift + wind);
    int32_t x = terrain_move_across(world, body->feet, hull, across);
    /* Blown against a wall, she must still be able to gather speed away from it. */
    if (x != body->feet.x + across) {
        body->velocity.x = sign(body->velocity.x) == sign(across) ? 0 : body->velocity.x;
        body->drift = 0;
    }
    body->feet.x = x;

    BodyStep step = {0};
    if (body->velocity.y < 0) {
        rise(body, world, hull, &step);
    } else {
        fall(body, world, hull, &step);
    }
    return step;
}
