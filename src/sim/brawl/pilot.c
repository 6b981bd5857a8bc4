#include "sim/brawl/pilot.h"
#include "sim/brawl/brawler.h"

enum { NEAR_ENOUGH = 4 * PIXEL, STANDING_SPEED = 2 * RUN_ACCELERATION };

/* Lets go in time to stop at x. */
static int8_t toward(const Body *body, int32_t x, int32_t slack, int32_t grip) {
    int32_t way = x - body->feet.x;
    int32_t speed = body->velocity.x;
    bool must_brake = sign(speed) == sign(way) && speed * speed / (2 * grip) >= abs(way);
    return (int8_t)(abs(way) <= slack || must_brake ? 0 : sign(way));
}

static int8_t walk_toward(const World *world, const Body *body, int32_t x, int32_t slack) {
    return toward(body, x, slack, RUN_ACCELERATION / body_slip(body, world));
}

int32_t pilot_flight_direction(const Leap *leap, const Body *body) {
    if (body->grounded) {
        return sign(leap->across);
    }
    int32_t landing = clamp(body->feet.x - leap->across, leap->left, leap->right) + leap->across;
    return toward(body, landing, PIXEL, RUN_ACCELERATION);
}

static Orders fly(const Leap *leap, const Body *body) {
    return (Orders){.direction = (int8_t)pilot_flight_direction(leap, body), .holds_jump = true};
}

/* Also brings her back over her floor when she has been knocked into the air. */
static Orders along_floor(const World *world, const Brawler *self) {
    const Ledge *ledge = &world->brawl.chart.ledges[self->ledge];
    const Body *body = &self->body;
    Point goal = self->mind.goal;
    int32_t x = clamp(goal.x, column_middle(ledge->floor_left), column_middle(ledge->floor_right));
    bool is_overhead = self->mind.errand == ERRAND_FORAGING && goal.y < body->feet.y;
    return (Orders){
        .direction = walk_toward(world, body, x, NEAR_ENOUGH),
        .wants_jump = is_overhead && body->grounded && abs(goal.x - body->feet.x) < TILE / 2,
        .holds_jump = is_overhead,
    };
}

static Orders make_for_takeoff(const World *world, Brawler *self, const Leap *leap) {
    const Body *body = &self->body;
    int32_t way = sign(leap->across);
    if (leap->kind == LEAP_WALK) {
        return (Orders){.direction = (int8_t)way};
    }
    int32_t takeoff = clamp(body->feet.x, leap->left, leap->right);
    int32_t short_by = (takeoff - body->feet.x) * way;
    bool is_there = abs(takeoff - body->feet.x) <= TAKEOFF_SLACK;
    bool is_ready = body->velocity.x * way > 0 || abs(body->velocity.x) <= STANDING_SPEED;
    self->mind.leaping = leap->kind == LEAP_SPRING || (is_there && is_ready) ||
                         (leap->kind == LEAP_STEP_OFF && short_by <= 0);
    if (!self->mind.leaping) {
        /* From behind she takes it at a run. From anywhere else she stops there first. */
        return (Orders){.direction = short_by > 0
                                         ? (int8_t)way
                                         : walk_toward(world, body, takeoff, TAKEOFF_SLACK)};
    }
    Orders orders = fly(leap, body);
    orders.wants_jump = leap->kind == LEAP_JUMP || leap->kind == LEAP_DROP_THROUGH;
    orders.vertical = (int8_t)(leap->kind == LEAP_DROP_THROUGH);
    return orders;
}

/* A moving platform, or a floor past the chart's limit. */
static Orders over_uncharted_ground(const World *world, const Brawler *self) {
    const Body *body = &self->body;
    int32_t way = sign(self->mind.goal.x - body->feet.x);
    Point ahead = {body->feet.x + way * 2 * TILE, body->feet.y};
    bool is_safe = terrain_is_safe_drop(world, ahead, 8 * TILE);
    return (Orders){.direction = (int8_t)(is_safe ? way : 0)};
}

/* NULL when her goal is along her own floor, or she can get no nearer. */
static const Leap *next_leap(const Chart *chart, Brawler *self) {
    Mind *mind = &self->mind;
    if (mind->goal_ledge == NO_LEDGE ||
        ledges_share_floor(&chart->ledges[self->ledge], &chart->ledges[mind->goal_ledge])) {
        return NULL;
    }
    if (mind->leap == NO_LEAP || leap_origin(mind->leap) != self->ledge ||
        mind->leap_is_for != mind->goal_ledge) {
        mind->leap = route_first_leap(chart, self->ledge, mind->goal_ledge);
        mind->leap_is_for = mind->goal_ledge;
    }
    return mind->leap != NO_LEAP ? &chart->leaps[mind->leap] : NULL;
}

Orders pilot_steer(const World *world, MemberId hen) {
    const Chart *chart = &world->brawl.chart;
    Brawler *self = brawler(world, hen);
    if (self->mind.leaping && !self->body.grounded) {
        return fly(&chart->leaps[self->mind.leap], &self->body);
    }
    self->mind.leaping = false;
    if (self->ledge == NO_LEDGE || self->body.platform != NO_DEVICE) {
        return over_uncharted_ground(world, self);
    }
    const Ledge *ledge = &chart->ledges[self->ledge];
    const Leap *leap = self->body.grounded ? next_leap(chart, self) : NULL;
    /* With nowhere to go from a spring, she would bounce on it for ever. */
    if (!leap && self->body.grounded && ledge->is_spring && ledge->leap_count > 0) {
        self->mind.leap = self->ledge * LEAPS_PER_LEDGE + hen % ledge->leap_count;
        self->mind.leap_is_for = NO_LEDGE;
        leap = &chart->leaps[self->mind.leap];
    }
    return leap ? make_for_takeoff(world, self, leap) : along_floor(world, self);
}
