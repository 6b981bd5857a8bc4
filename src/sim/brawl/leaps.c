/* Finds the leaps between ledges by rehearsing each with the real physics and the real pilot, so
 * the chart holds none that a hen cannot make in still air. */
#include "sim/brawl/pilot.h"

/* How far to look for a ledge to leap to, in cells. */
enum { ACROSS = 6, JUMP_UP = 3, SPRING_UP = 7, DOWN = 16 };

enum {
    LONGEST_FLIGHT = 150,
    EDGE_TAKEOFF = 7 * PIXEL, /* past the middle of the last cell */
    LEAP_RELUCTANCE = 10,     /* ticks, so that a hen walks when that is as quick */
    RISK_RELUCTANCE = 120,    /* likewise, for a leap that fails against the wind */
    HEAD_WIND = 2 * WIND_PUSH,
};

/* The ticks in the air, or 0 if she does not land where she should. */
static int32_t rehearse(const World *world, const Leap *leap, Point feet, int32_t speed,
                        int32_t wind) {
    Body body = body_at(world, feet);
    body.velocity.x = speed;
    if (leap->kind == LEAP_DROP_THROUGH && !body_drop_through(&body, world, HEN_HULL)) {
        return 0;
    }
    if (leap->kind == LEAP_SPRING) {
        body_spring(&body, world);
    } else if (leap->kind == LEAP_JUMP) {
        body_leave_ground(&body, world, -JUMP_SPEED);
    }
    for (int32_t tick = 1; tick < LONGEST_FLIGHT; tick++) {
        body_steer(&body, world, pilot_flight_direction(leap, &body), RUNNING_PACE);
        body_feel_gravity(&body, true);
        bool has_landed = body_step(&body, world, HEN_HULL, wind).landing_speed > 0;
        if (terrain_hazard(world, body.feet, 0) != HAZARD_NONE) {
            return 0;
        }
        if (has_landed) {
            return ledge_under(world, body.feet) == leap->to ? tick : 0;
        }
    }
    return 0;
}

/* From a standstill a little short of the takeoff, and at a run a little past it. A spring throws
 * her as she comes onto it, from either side. */
static int32_t flight_ticks(const World *world, const Leap *leap, int32_t y, int32_t wind) {
    if (leap->kind == LEAP_WALK) {
        return 1;
    }
    int32_t way = sign(leap->across);
    int32_t slack = leap->kind == LEAP_SPRING ? TILE / 2 - PIXEL : TAKEOFF_SLACK;
    Point left = {leap->left - slack, y};
    Point right = {leap->right + slack, y};
    if (leap->kind == LEAP_SPRING) {
        return least(rehearse(world, leap, left, RUN_SPEED, wind),
                     rehearse(world, leap, right, -RUN_SPEED, wind));
    }
    int32_t slow = rehearse(world, leap, way < 0 ? right : left, 0, wind);
    return slow > 0 && rehearse(world, leap, way < 0 ? left : right, way * RUN_SPEED, wind) ? slow
                                                                                            : 0;
}

/* Adds the leap if it works. */
static bool try_leap(Chart *chart, const World *world, LedgeId from, Leap leap) {
    Ledge *ledge = &chart->ledges[from];
    Point start = ledge_middle(ledge);
    int32_t flight =
        ledge->leap_count < LEAPS_PER_LEDGE ? flight_ticks(world, &leap, start.y, 0) : 0;
    if (flight == 0) {
        return false;
    }
    int32_t takeoff = clamp(start.x, leap.left, leap.right);
    int32_t landing = takeoff + leap.across;
    int32_t walk = abs(takeoff - start.x) + abs(ledge_middle(&chart->ledges[leap.to]).x - landing);
    leap.ticks = walk / RUN_SPEED + flight + (leap.kind == LEAP_WALK ? 0 : LEAP_RELUCTANCE);
    if (leap.across != 0 && !flight_ticks(world, &leap, start.y, -sign(leap.across) * HEAD_WIND)) {
        leap.ticks += RISK_RELUCTANCE;
    }
    chart->leaps[from * LEAPS_PER_LEDGE + ledge->leap_count++] = leap;
    return true;
}

static Leap leap_between(LeapKind kind, LedgeId to, int32_t takeoff, int32_t landing) {
    return (Leap){kind, to, takeoff, takeoff, landing - takeoff, 0};
}

static int32_t end_of(const Ledge *ledge, int32_t way) {
    return way > 0 ? ledge->right : ledge->left;
}

static int32_t nearest_on(const Ledge *ledge, int32_t column) {
    return clamp(column, ledge->left, ledge->right);
}

/* Straight up or down, through a one-way floor. */
static bool try_through(Chart *chart, const World *world, LedgeId from, LedgeId to) {
    const Ledge *here = &chart->ledges[from];
    const Ledge *there = &chart->ledges[to];
    LeapKind kind = there->row < here->row ? LEAP_JUMP : LEAP_DROP_THROUGH;
    Leap leap = {kind,
                 to,
                 column_middle(most(here->left, there->left)),
                 column_middle(least(here->right, there->right)),
                 0,
                 0};
    return leap.left <= leap.right && try_leap(chart, world, from, leap);
}

static bool try_off_end(Chart *chart, const World *world, LedgeId from, LedgeId to, int32_t way) {
    const Ledge *here = &chart->ledges[from];
    const Ledge *there = &chart->ledges[to];
    int32_t end = end_of(here, way);
    int32_t landing = nearest_on(there, end + 2 * way);
    bool is_floors_end = end == (way > 0 ? here->floor_right : here->floor_left);
    return is_floors_end && there->row > here->row && (landing - end) * way > 0 &&
           try_leap(chart, world, from,
                    leap_between(LEAP_STEP_OFF, to, column_middle(end), column_middle(landing)));
}

static bool try_jump(Chart *chart, const World *world, LedgeId from, LedgeId to, int32_t way) {
    const Ledge *here = &chart->ledges[from];
    const Ledge *there = &chart->ledges[to];
    int32_t near_end = end_of(there, -way);
    int32_t landing = column_middle(nearest_on(there, near_end + way));
    static const int32_t run_ups[] = {2, 1, 3};
    for (size_t i = 0; i < 3; i++) {
        int32_t column = nearest_on(here, near_end - way * run_ups[i]);
        bool is_from_edge = (near_end - column) * way > run_ups[i];
        bool ends_at_wall = tile_is_wall(world_tile(world, column + way, here->row));
        int32_t takeoff =
            column_middle(column) + (is_from_edge && !ends_at_wall ? way * EDGE_TAKEOFF : 0);
        if ((near_end - column) * way > 0 &&
            try_leap(chart, world, from, leap_between(LEAP_JUMP, to, takeoff, landing))) {
            return true;
        }
    }
    return false;
}

static void connect(Chart *chart, const World *world, LedgeId from, LedgeId to) {
    const Ledge *here = &chart->ledges[from];
    const Ledge *there = &chart->ledges[to];
    int32_t way = there->left > here->left ? 1 : -1;
    if (here->is_spring) {
        int32_t landing = nearest_on(there, nearest_on(there, here->left) + way);
        try_leap(chart, world, from,
                 leap_between(LEAP_SPRING, to, column_middle(here->left), column_middle(landing)));
    } else if (there->row == here->row && end_of(there, -way) == end_of(here, way) + way) {
        int32_t end = column_middle(end_of(here, way));
        try_leap(chart, world, from, leap_between(LEAP_WALK, to, end, end + way * TILE));
    } else if (!ledges_share_floor(here, there) && !try_through(chart, world, from, to)) {
        for (int32_t side = -1; side <= 1; side += 2) {
            if (!try_off_end(chart, world, from, to, side)) {
                try_jump(chart, world, from, to, side);
            }
        }
    }
}

static void connect_row(Chart *chart, const World *world, LedgeId from, int32_t row) {
    const Ledge *here = &chart->ledges[from];
    if (row < 0 || row >= world->level->height) {
        return;
    }
    for (LedgeId to = ledge_from(chart, here->left - ACROSS, row);
         to < chart->row_starts[row + 1] && chart->ledges[to].left <= here->right + ACROSS; to++) {
        if (to != from) {
            connect(chart, world, from, to);
        }
    }
}

void leaps_find(Chart *chart, const World *world) {
    for (LedgeId from = 0; from < chart->ledge_count; from++) {
        const Ledge *here = &chart->ledges[from];
        /* Her own row first and long drops last, in case there are too many to keep. */
        for (int32_t up = 0; up <= (here->is_spring ? SPRING_UP : JUMP_UP); up++) {
            connect_row(chart, world, from, here->row - up);
        }
        for (int32_t down = 1; down <= DOWN; down++) {
            connect_row(chart, world, from, here->row + down);
        }
    }
}
