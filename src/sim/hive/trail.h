/* The path that a leader has taken, as a ring of crumbs: one for each tick's worth of running on
 * the ground, and one a tick in the air. Followers ride it, so they replay her jumps at her own
 * timing and can be nowhere that she has not safely been. */
#pragma once
#include "sim/state.h"

/* How far `to` is ahead of `from`; negative when it is behind. */
static inline int32_t cursor_gap(Cursor from, Cursor to) {
    return (int32_t)(to - from);
}

static inline Cursor cursor_moved(Cursor cursor, int32_t distance) {
    return cursor + (Cursor)distance;
}

static inline uint32_t crumb_index(Cursor cursor) {
    return cursor / CRUMB % TRAIL_CRUMBS;
}

/* The whole crumb at a cursor, or else the next one forward (1) or back (-1). */
static inline Cursor whole_crumb(Cursor cursor, int32_t direction) {
    return (direction > 0 ? cursor + CRUMB - 1 : cursor) / CRUMB * CRUMB;
}

static inline bool trail_holds(const Trail *trail, Cursor cursor) {
    return cursor_gap(trail->oldest, cursor) >= 0 && cursor_gap(cursor, trail->newest) >= 0;
}

/* Whether the crumb has any of these CrumbMarks. */
static inline bool crumb_is(const Trail *trail, Cursor cursor, unsigned marks) {
    return (trail->marks[crumb_index(cursor)] & marks) != 0;
}

static inline DeviceId crumb_platform(const Trail *trail, Cursor cursor) {
    return trail->platforms[crumb_index(cursor)];
}

static inline bool trail_on_ground(const Trail *trail, Cursor cursor) {
    return crumb_is(trail, cursor, CRUMB_HAS_FLOOR);
}

/* A hen may stop only on a ground crumb, or between two. */
static inline bool trail_can_rest(const Trail *trail, Cursor cursor) {
    return trail_on_ground(trail, cursor) && trail_on_ground(trail, cursor + CRUMB - 1);
}

static inline Point trail_point(const Trail *trail, Cursor cursor) {
    Point from = trail->crumbs[crumb_index(cursor)];
    Point to = trail->crumbs[crumb_index(cursor + CRUMB - 1)];
    int32_t part = (int32_t)(cursor % CRUMB);
    if (from.y == to.y) {
        return (Point){from.x + scaled(to.x - from.x, part, CRUMB), from.y};
    }
    /* The leader moved in x and then in y. A straight line would cut the corners of ledges. */
    return (Point){to.x, from.y + scaled(to.y - from.y, part, CRUMB)};
}

/* The cursor itself, or the oldest crumb if the ring has overwritten it. */
static inline Cursor trail_keep_on(const Trail *trail, Cursor cursor) {
    return cursor_gap(trail->oldest, cursor) < 0 ? trail->oldest : cursor;
}

/* The end of the trail, as its followers see it. */
typedef struct {
    Cursor newest; /* the last crumb that they may ride to */
    Cursor leader; /* her own place, up to a crumb beyond it */
} TrailEnd;

TrailEnd trail_end(const Trail *trail);

/* The line does not stir for a jump on the spot, or three of them would fold it up. */
static inline Cursor trail_last_to_ride(const Trail *trail) {
    return trail->spot_jump.undecided ? trail->spot_jump.newest : trail->newest;
}

/* Asks the processor to fetch the crumbs that a tail is on. */
static inline void trail_prefetch(const Trail *trail) {
    const int32_t per_cache_line = 64 / sizeof(Point);
    for (int32_t back = 0; back < TAIL_CRUMBS + per_cache_line; back += per_cache_line) {
        __builtin_prefetch(&trail->crumbs[crumb_index(cursor_moved(trail->newest, -back * CRUMB))]);
    }
}

/* The first place to rest from a cursor on, going forward (1) or back (-1). False if there is none
 * short of a shut door. */
bool trail_find_rest(const Trail *trail, Cursor from, int32_t direction, Cursor *rest);

void trail_begin(Trail *trail, const Body *body);
void trail_lay(Trail *trail, Point feet, bool grounded);
/* Makes sure of a crumb at the leader's feet that will not be erased, and returns it. */
Cursor trail_pin(Trail *trail, Point feet, bool grounded);

/* The leader's moves. */
void trail_walk(Trail *trail, int32_t from_x, Point to);
/* She has walked onto a platform, or off one with NO_DEVICE. */
void trail_step_onto(Trail *trail, Point feet, DeviceId platform);
void trail_take_off(Trail *trail, Point feet, bool may_go_nowhere);
void trail_fly(Trail *trail, Point feet);
void trail_land(Trail *trail, Point feet, DeviceId platform);
