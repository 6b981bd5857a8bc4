#include "sim/hive/detour.h"
#include "sim/hive/rider.h"
#include "sim/terrain.h"

static void take_flight(World *world, MemberId hen, Cursor crumb) {
    world->hens.cursor[hen] = crumb;
    world->hens.gait[hen] = GAIT_FLUTTERING;
    rider_flutter(world, hen);
}

/* Either end of the stretch that a cursor is on. */
static bool is_beside(const Trail *trail, Cursor cursor, CrumbMark mark) {
    return crumb_is(trail, cursor, mark) || crumb_is(trail, whole_crumb(cursor, 1), mark);
}

static bool is_in_wall(const World *world, const Trail *trail, Cursor cursor) {
    return is_beside(trail, cursor, CRUMB_CHANGEABLE) &&
           !terrain_is_clear(world, trail_point(trail, cursor), HEN_HULL);
}

/* Two neighbouring crumbs can be far apart if they move with different platforms, or if their
 * platform turned back under the leader's jump. */
static bool is_break(const Trail *trail, Cursor one, Cursor other) {
    int32_t reach = trail->stride + FALL_SPEED_CAP;
    return crumb_platform(trail, one) != crumb_platform(trail, other) ||
           !within(trail_point(trail, one), trail_point(trail, other), reach, reach);
}

void detour_go(World *world, MemberId hen, const Trail *trail, Cursor to) {
    Cursor from = trail_keep_on(trail, world->hens.cursor[hen]);
    int32_t direction = cursor_gap(from, to) < 0 ? -1 : 1;
    Cursor last = whole_crumb(to, direction);
    Cursor crumb = whole_crumb(from, -direction);
    DeviceId platform = crumb_platform(trail, crumb);
    while (crumb != last) {
        crumb = cursor_moved(crumb, direction * CRUMB);
        if (is_break(trail, crumb, cursor_moved(crumb, -direction * CRUMB))) {
            take_flight(world, hen, crumb);
            return;
        }
    }
    /* Only one who was in a doorway when it shut comes here, and she carries on. */
    bool in_doorway = crumb_is(trail, whole_crumb(to, -direction), CRUMB_SHUT_IN) ||
                      (crumb_is(trail, whole_crumb(from, -direction), CRUMB_SHUT_IN) &&
                       is_beside(trail, to, CRUMB_SHUT_IN));
    if (!in_doorway && is_in_wall(world, trail, to)) {
        take_flight(world, hen, last);
        return;
    }
    world->hens.cursor[hen] = to;
    /* Being carried does not turn her round. */
    world->hens.feet[hen].x += world->devices[platform].moved.x;
    rider_place(world, hen, trail_point(trail, to));
}

bool detour_is_needless(const World *world, const Trail *trail, Cursor first, Cursor last) {
    if (!(trail->marks_in_use & CRUMB_CHANGEABLE)) {
        return true;
    }
    for (Cursor crumb = first; crumb != last; crumb += CRUMB) {
        Point from = trail_point(trail, crumb);
        Point to = trail_point(trail, crumb + CRUMB);
        bool can_change = is_beside(trail, crumb + 1, CRUMB_CHANGEABLE);
        if (is_break(trail, crumb, crumb + CRUMB) ||
            (can_change && !terrain_is_open(world, bounds_with((Bounds){from, from}, to)))) {
            return false;
        }
    }
    return !is_in_wall(world, trail, first);
}

bool detour_find_clear_crumb(const World *world, const Trail *trail, Cursor *cursor) {
    if (!(trail->marks_in_use & CRUMB_CHANGEABLE)) {
        return true;
    }
    bool leads_out = trail->use == TRAIL_CLOSED && trail->next != NO_TRAIL;
    Cursor end = leads_out ? trail->exit : trail_last_to_ride(trail);
    int32_t direction = cursor_gap(*cursor, end) < 0 ? -1 : 1;
    if (is_break(trail, whole_crumb(*cursor, -1), whole_crumb(*cursor, 1))) {
        *cursor = whole_crumb(*cursor, direction);
    }
    while (is_in_wall(world, trail, *cursor)) {
        if (*cursor == end) {
            return false;
        }
        *cursor = whole_crumb(cursor_moved(*cursor, direction), direction);
    }
    return true;
}

void detour_abandon_trail(World *world, MemberId hen) {
    const Trail *trail = &world->trails[world->hens.trail[hen]];
    /* On her own flock's trail she need only wait: the leader is about to lay a clear crumb. */
    if (member_kind(world, hen) == BEHAVIOUR_INACTIVE) {
        rider_let_down(world, hen);
    } else if (trail->use == TRAIL_CLOSED) {
        rider_board(world, hen, trail->next, trail->next_cursor);
    }
}
