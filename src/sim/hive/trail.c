#include "sim/hive/trail.h"

TrailEnd trail_end(const Trail *trail) {
    /* The line does not stir for a jump on the spot, or three of them would fold it up. */
    const SpotJump *jump = &trail->spot_jump;
    Cursor newest = jump->undecided ? jump->newest : trail->newest;
    int32_t walked = jump->undecided ? jump->walked : trail->walked;
    return (TrailEnd){newest, cursor_moved(newest, walked * CRUMB / trail->stride)};
}

bool trail_find_rest(const Trail *trail, Cursor from, int32_t direction, Cursor *rest) {
    if (trail_can_rest(trail, from)) {
        *rest = from;
        return true;
    }
    Cursor crumb = (direction > 0 ? from + CRUMB - 1 : from) / CRUMB * CRUMB;
    while (cursor_gap(trail->oldest, crumb) >= 0 && cursor_gap(crumb, trail->newest) >= 0) {
        if (trail_on_ground(trail, crumb)) {
            *rest = crumb;
            return true;
        }
        crumb = cursor_moved(crumb, direction * CRUMB);
    }
    return false;
}

static void write_newest(Trail *trail, Point feet, bool grounded) {
    trail->crumbs[crumb_index(trail->newest)] = feet;
    trail->on_ground[crumb_index(trail->newest)] = grounded;
    if (grounded) {
        trail->last_ground = feet;
    }
}

void trail_begin(Trail *trail, Point feet, bool grounded) {
    *trail = (Trail){
        .use = TRAIL_GROWING,
        .stride = RUN_SPEED,
        .last_ground = feet,
        .gate_at_landing = !grounded,
        .next = NO_TRAIL,
    };
    write_newest(trail, feet, grounded);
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
    if (!same_point(trail_point(trail, trail->newest), feet)) {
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

void trail_take_off(Trail *trail, Point feet, int32_t speed_across) {
    /* A running jump is never taken for one on the spot: the pause would make the line stutter. */
    trail->spot_jump = (SpotJump){
        .undecided = abs(speed_across) < trail->stride / 2,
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

void trail_land(Trail *trail, Point feet) {
    Point take_off = trail->last_ground;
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
