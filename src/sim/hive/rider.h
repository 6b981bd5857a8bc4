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

/* Whether there is ground at a crumb, at the next one, and at all of the next three. */
typedef struct {
    bool here, next, ahead;
} Ground;

static inline Ground ground_at(const Trail *trail, Cursor cursor) {
    bool next = trail_on_ground(trail, cursor + CRUMB);
    return (Ground){trail_on_ground(trail, cursor), next,
                    next && trail_on_ground(trail, cursor + 2 * CRUMB) &&
                        trail_on_ground(trail, cursor + 3 * CRUMB)};
}

/* How far she rides in a tick when her slot is `wanted` ahead. It never pulls her back, and
 * wherever she cannot rest she keeps going: that one rule finishes every jump. */
static inline int32_t riding_step(Ground ground, Cursor cursor, int32_t wanted) {
    int32_t part = (int32_t)(cursor % CRUMB);
    int32_t on_a_crumb = ground.here ? 0 : CRUMB;
    int32_t between_crumbs = ground.next ? (ground.here ? 0 : CRUMB - part) : CRUMB;
    return clamp(wanted, part == 0 ? on_a_crumb : between_crumbs,
                 ground.ahead ? PACE_ON_GROUND : PACE_IN_AIR);
}

/* At a crumb a tick, or just over, the ground makes no difference. */
static inline bool is_leaders_pace(int32_t step) {
    return (uint32_t)(step - CRUMB) <= PACE_IN_AIR - CRUMB;
}

/* Where one tick toward her slot takes her. */
static inline Cursor cursor_advanced(const Trail *trail, Cursor cursor, Cursor slot) {
    cursor = trail_keep_on(trail, cursor);
    int32_t step = cursor_gap(cursor, slot);
    if (!is_leaders_pace(step)) {
        step = riding_step(ground_at(trail, cursor), cursor, step);
    }
    return cursor_moved(cursor, least(step, cursor_gap(cursor, trail_last_to_ride(trail))));
}

static inline void rider_advance(World *world, MemberId hen, const Trail *trail, Cursor slot) {
    rider_go(world, hen, trail, cursor_advanced(trail, world->hens.cursor[hen], slot));
}

/* How far from where she is a hurrying hen may get in a tick. */
static inline int32_t hurrying_reach(const Trail *trail) {
    return HURRY_SPEED * most(trail->stride, RUN_SPEED) / RUN_SPEED;
}

/* One tick toward a goal ahead or behind. True once she is there. */
bool rider_hurry(World *world, MemberId hen, Cursor goal);

/* She flies that much faster after a crumb on a platform. */
static inline int32_t fluttering_speed(const World *world, const Trail *trail, Cursor goal) {
    Point chased = world->devices[crumb_platform(trail, goal)].moved;
    return FLUTTER_SPEED + most(abs(chased.x), abs(chased.y));
}

/* One tick toward her cursor, where she starts to ride. */
void rider_flutter(World *world, MemberId hen);

/* One tick along a closed trail toward its exit, and over to the next trail there. */
void rider_ride_out(World *world, MemberId hen);
/* Skips the ride: if she is on a closed trail, she is at once where it would have taken her. */
void rider_leave_closed_trail(World *world, MemberId hen);
