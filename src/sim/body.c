#include "sim/body.h"
#include "sim/terrain.h"

Body body_at(const Level *level, Point feet) {
    return (Body){.feet = feet, .grounded = terrain_has_floor(level, feet), .boost = FACTOR_ONE};
}

int32_t body_run_speed(const Body *body) {
    return RUN_SPEED * body->boost / FACTOR_ONE;
}

void body_steer(Body *body, int32_t direction, int32_t top_speed) {
    int32_t acceleration = RUN_ACCELERATION * body->boost / FACTOR_ONE;
    int32_t speed = approach(body->velocity.x, direction * top_speed, acceleration);
    body->velocity.x = clamp(speed, -top_speed, top_speed);
}

bool body_can_jump(const Body *body) {
    return body->grounded || body->coyote_ticks > 0;
}

static void leave_ground(Body *body, int32_t speed) {
    body->velocity.y = speed;
    body->grounded = false;
    body->coyote_ticks = 0;
}

void body_jump(Body *body) {
    leave_ground(body, -JUMP_SPEED);
}

bool body_drop_through(Body *body, const Level *level) {
    if (!body->grounded || terrain_has_solid_floor(level, body->feet)) {
        return false;
    }
    /* A platform holds only feet that come from above its top. */
    body->feet.y++;
    leave_ground(body, 0);
    return true;
}

bool body_runs_into_danger(const Body *body, const Level *level, int32_t ticks) {
    Point feet = body->feet;
    for (int32_t tick = 0; tick <= ticks; tick++) {
        if (!terrain_is_safe_ground(level, feet)) {
            return true;
        }
        feet.x = terrain_move_across(level, feet, sign(body->velocity.x) * body_run_speed(body));
    }
    return false;
}

static int32_t gravity(const Body *body, bool holds_jump) {
    if (body->velocity.y >= 0) {
        return GRAVITY_FALLING;
    }
    return holds_jump ? GRAVITY_RISING : GRAVITY_JUMP_RELEASED;
}

/* The x, a few pixels away at most, from which she can rise past the corner over her head. */
static int32_t way_round_corner(const Level *level, Point feet, int32_t rise) {
    for (int32_t side = -1; side <= 1; side += 2) {
        int32_t edge =
            cell_of(feet.x - side * HEN_HALF_WIDTH + side * CORNER_CORRECTION - (side < 0)) * TILE;
        Point beside = {side > 0 ? edge + HEN_HALF_WIDTH : edge + TILE - HEN_HALF_WIDTH, feet.y};
        if (abs(beside.x - feet.x) <= CORNER_CORRECTION && terrain_is_clear(level, beside, rise)) {
            return beside.x;
        }
    }
    return feet.x;
}

static void rise(Body *body, const Level *level, BodyStep *step) {
    int32_t distance = -body->velocity.y;
    if (!terrain_is_clear(level, body->feet, distance)) {
        int32_t x = way_round_corner(level, body->feet, distance);
        step->nudged = x != body->feet.x;
        body->feet.x = x;
        step->corner = body->feet;
    }
    int32_t y = terrain_move_up(level, body->feet, distance);
    if (y != body->feet.y - distance) {
        body->velocity.y = 0;
    }
    body->feet.y = y;
}

static void fall(Body *body, const Level *level, BodyStep *step) {
    bool was_grounded = body->grounded;
    body->feet.y = terrain_move_down(level, body->feet, body->velocity.y);
    body->grounded = terrain_has_floor(level, body->feet);
    if (body->grounded) {
        step->landing_speed = was_grounded ? 0 : body->velocity.y;
        body->velocity.y = 0;
    }
}

BodyStep body_step(Body *body, const Level *level, bool holds_jump) {
    body->coyote_ticks = body->grounded ? COYOTE_TICKS : count_down(body->coyote_ticks);
    body->velocity.y = least(body->velocity.y + gravity(body, holds_jump), FALL_SPEED_CAP);

    int32_t x = terrain_move_across(level, body->feet, body->velocity.x);
    if (x != body->feet.x + body->velocity.x) {
        body->velocity.x = 0;
    }
    body->feet.x = x;

    BodyStep step = {0};
    if (body->velocity.y < 0) {
        rise(body, level, &step);
    } else {
        fall(body, level, &step);
    }
    return step;
}
