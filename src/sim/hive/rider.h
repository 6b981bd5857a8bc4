/* The moves of one hen on a trail, whether she is a follower, an heir or a sleeper. */
#pragma once
#include "sim/hive/detour.h"
#include "sim/hive/member.h"
#include "sim/hive/trail.h"

/* How far along a trail she may go in a tick; the leader lays one crumb in that time. */
enum { PACE_IN_AIR = CRUMB * 5 / 4, PACE_ON_GROUND = 2 * CRUMB, PACE_HURRYING = 4 * CRUMB };

/* She is on the trail at this cursor already. */
void rider_seat(World *world, MemberId hen, TrailId trail, Cursor cursor);
/* She flutters to this cursor from where she is, and finds her place in the line later. */
void rider_board(World *world, MemberId hen, TrailId trail, Cursor cursor);

static inline void rider_place(World *world, MemberId hen, Point feet) {
    member_face(world, hen, feet.x - world->hens.feet[hen].x);
    world->hens.feet[hen] = feet;
}

/* Moves her along the trail, by a few crumbs at most. */
static inline void rider_go(World *world, MemberId hen, const Trail *trail, Cursor to) {
    if (trail->marks_in_use & CRUMB_CHANGEABLE) {
        detour_go(world, hen, trail, to);
    } else {
        world->hens.cursor[hen] = to;
        rider_place(world, hen, trail_point(trail, to));
    }
}

/* Puts her somewhere at once: the last resort of a hen who has no way to fly there. */
void rider_whisk(World *world, MemberId hen, Point to);

/* Takes a sleeper off her trail, to sink. If that would lose her she is whisked to firm ground. */
void rider_let_down(World *world, MemberId hen);

static inline bool ground_lies_ahead(const Trail *trail, Cursor cursor) {
    return trail_on_ground(trail, cursor + CRUMB) && trail_on_ground(trail, cursor + 2 * CRUMB) &&
           trail_on_ground(trail, cursor + 3 * CRUMB);
}

/* One tick toward her slot, which never pulls her back. Wherever she cannot rest she keeps going:
 * that one rule finishes every jump. */
static inline void rider_advance(World *world, MemberId hen, const Trail *trail, Cursor slot) {
    Cursor cursor = trail_keep_on(trail, world->hens.cursor[hen]);
    int32_t step = most(cursor_gap(cursor, slot), 0);
    if (step > PACE_IN_AIR) {
        step = least(step, ground_lies_ahead(trail, cursor) ? PACE_ON_GROUND : PACE_IN_AIR);
    }
    if (step < CRUMB && !trail_can_rest(trail, cursor)) {
        int32_t to_next_crumb = CRUMB - (int32_t)(cursor % CRUMB);
        step = most(step, trail_on_ground(trail, cursor + CRUMB) ? to_next_crumb : CRUMB);
    }
    step = least(step, cursor_gap(cursor, trail_last_to_ride(trail)));
    rider_go(world, hen, trail, cursor_moved(cursor, step));
}

/* One tick toward a goal ahead or behind. True once she is there. */
bool rider_hurry(World *world, MemberId hen, Cursor goal);

/* One tick toward her cursor, where she starts to ride. */
void rider_flutter(World *world, MemberId hen);

/* One tick along a closed trail toward its exit, and over to the next trail there. */
void rider_ride_out(World *world, MemberId hen);
/* Skips the ride: if she is on a closed trail, she is at once where it would have taken her. */
void rider_leave_closed_trail(World *world, MemberId hen);
