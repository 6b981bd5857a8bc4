#include "sim/hive/trail.h"
#include "sim/body.h"

/* A jump from a platform moves with it for this far, so that nobody flies back to a spot in
 * mid-air where the platform used to be. */
enum { PLATFORM_ARC_ACROSS = 7 * TILE, PLATFORM_ARC_UP_OR_DOWN = 4 * TILE };

TrailEnd trail_end(const Trail *trail) {
    const SpotJump *jump = &trail->spot_jump;
    Cursor newest = trail_last_to_ride(trail);
    int32_t walked = jump->undecided ? jump->walked : trail->walked;
    return (TrailEnd){newest, cursor_moved(newest, walked * CRUMB / trail->stride)};
}

bool trail_find_rest(const Trail *trail, Cursor from, int32_t direction, Cursor *rest) {
    if (trail_can_rest(trail, from)) {
        *rest = from;
        return true;
    }
    bool in_doorway = crumb_is(trail, whole_crumb(from, -direction), CRUMB_SHUT_IN);
    for (Cursor crumb = whole_crumb(from, direction); trail_holds(trail, crumb);
         crumb = cursor_moved(crumb, direction * CRUMB)) {
        if (trail_on_ground(trail, crumb)) {
            *rest = crumb;
            return true;
        }
        if (crumb_is(trail, crumb, CRUMB_SHUT_IN) && !in_doorway) {
            break;
        }
        in_doorway = crumb_is(trail, crumb, CRUMB_SHUT_IN);
    }
    return false;
}

static void write_newest(Trail *trail, Point feet, bool grounded) {
    uint32_t index = crumb_index(trail->newest);
    unsigned marks = CRUMB_UNSURVEYED | (trail->platform != NO_DEVICE ? CRUMB_CHANGEABLE : 0U) |
                     (grounded ? CRUMB_LAID_ON_GROUND | CRUMB_HAS_FLOOR : 0U);
    trail->crumbs[index] = feet;
    trail->platforms[index] = (uint16_t)trail->platform;
    trail->marks[index] = (uint8_t)marks;
    trail->marks_in_use |= marks;
    if (grounded) {
        trail->last_ground = feet;
    }
}

void trail_begin(Trail *trail, const Body *body) {
    *trail = (Trail){
        .use = TRAIL_GROWING,
        .stride = body_run_speed(body),
        .last_ground = body->feet,
        .last_firm = body->feet,
        .platform = body->platform,
        .gate_at_landing = !body->grounded,
        .next = NO_TRAIL,
    };
    write_newest(trail, body->feet, body->grounded);
}

void trail_lay(Trail *trail, Point feet, bool grounded) {
    trail->newest += CRUMB;
    if (cursor_gap(trail->oldest, trail->newest) == TRAIL_CRUMBS * CRUMB) {
        trail->oldest += CRUMB;
        trail->gate = trail_keep_on(trail, trail->gate);
    }
    write_newest(trail, feet, grounded);
    trail->walked = 0;
    if (!trail->spot_jump.undecided) {
        trail->idle_ticks = 0;
    }
}

static void lay_unless_there(Trail *trail, Point feet, bool grounded) {
    if (!same_point(trail_point(trail, trail->newest), feet) ||
        (grounded && !crumb_is(trail, trail->newest, CRUMB_LAID_ON_GROUND))) {
        trail_lay(trail, feet, grounded);
    }
}

Cursor trail_pin(Trail *trail, Point feet, bool grounded) {
    trail->spot_jump.undecided = false;
    lay_unless_there(trail, feet, grounded);
    return trail->newest;
}

void trail_walk(Trail *trail, int32_t from_x, Point to) {
    int32_t walked = trail->walked + abs(to.x - from_x);
    while (walked >= trail->stride) {
        walked -= trail->stride;
        trail_lay(trail, (Point){to.x - sign(to.x - from_x) * walked, to.y}, true);
    }
    trail->walked = walked;
}

void trail_step_onto(Trail *trail, Point feet, DeviceId platform) {
    trail_pin(trail, feet, true);
    trail->platform = platform;
    trail_lay(trail, feet, true);
    trail->gate = trail->newest;
}

void trail_take_off(Trail *trail, Point feet, bool may_go_nowhere) {
    trail->spot_jump = (SpotJump){
        .undecided = may_go_nowhere,
        .newest = trail->newest,
        .walked = trail->walked,
    };
    lay_unless_there(trail, feet, true);
}

static void decide_spot_jump(Trail *trail, Point feet) {
    if (abs(feet.x - trail->last_ground.x) > SPOT_JUMP_DRIFT || feet.y > trail->last_ground.y) {
        trail->spot_jump.undecided = false;
    }
}

void trail_fly(Trail *trail, Point feet) {
    decide_spot_jump(trail, feet);
    if (trail->platform != NO_DEVICE &&
        !within(feet, trail->last_ground, PLATFORM_ARC_ACROSS, PLATFORM_ARC_UP_OR_DOWN)) {
        trail->platform = NO_DEVICE;
        trail->spot_jump.undecided = false;
        trail->gate_at_landing = true;
    }
    trail_lay(trail, feet, false);
}

/* Stairs of small jumps or drops must not leave the end of the tail off the screen. */
static void gate_tall_tail(Trail *trail, Point feet) {
    Cursor highest_rest = trail->newest;
    int32_t length = least(cursor_gap(trail->gate, trail->newest), TAIL_CRUMBS * CRUMB);
    for (int32_t back = CRUMB; back <= length; back += CRUMB) {
        Cursor crumb = cursor_moved(trail->newest, -back);
        if (abs(trail_point(trail, crumb).y - feet.y) > TAIL_MAX_HEIGHT) {
            trail->gate = highest_rest;
            return;
        }
        highest_rest = trail_on_ground(trail, crumb) ? crumb : highest_rest;
    }
}

void trail_land(Trail *trail, Point feet, DeviceId platform) {
    Point take_off = trail->last_ground;
    if (platform != trail->platform) {
        trail->platform = platform;
        trail->spot_jump.undecided = false;
        trail->gate_at_landing = true;
    }
    decide_spot_jump(trail, feet);
    bool went_nowhere = trail->spot_jump.undecided && feet.y == take_off.y;
    trail->spot_jump.undecided = false;
    if (went_nowhere) {
        trail->newest = trail->spot_jump.newest;
        trail->walked = trail->spot_jump.walked;
        trail_walk(trail, take_off.x, feet);
        return;
    }
    trail_lay(trail, feet, true);
    if (trail->gate_at_landing || abs(feet.y - take_off.y) > GATE_HEIGHT) {
        trail->gate = trail->newest;
        trail->gate_at_landing = false;
    }
    gate_tall_tail(trail, feet);
}
