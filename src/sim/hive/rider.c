#include "sim/hive/rider.h"
#include "sim/hive/barrier.h"
#include "sim/terrain.h"

static const Trail *ridden_trail(const World *world, MemberId hen) {
    return &world->trails[world->hens.trail[hen]];
}

void rider_seat(World *world, MemberId hen, TrailId trail, Cursor cursor) {
    world->hens.trail[hen] = trail;
    world->hens.cursor[hen] = cursor;
    world->hens.gait[hen] = GAIT_RIDING;
    member_mark(world, hen, MARK_GOING_BACK, false);
}

void rider_board(World *world, MemberId hen, TrailId trail, Cursor cursor) {
    rider_seat(world, hen, trail, cursor);
    world->hens.gait[hen] = GAIT_FLUTTERING;
    member_mark(world, hen, MARK_OUT_OF_ORDER, true);
}

void rider_whisk(World *world, MemberId hen, Point to) {
    if (!same_point(world->hens.feet[hen], to)) {
        emit(world, EVENT_HEN_WHISKED, hen, world->hens.feet[hen], 0);
        world->hens.feet[hen] = to;
    }
}

void rider_let_down(World *world, MemberId hen) {
    Point feet = world->hens.feet[hen];
    world->hens.gait[hen] = GAIT_SINKING;
    if (!terrain_is_clear(world, feet, HEN_HULL) || !terrain_is_safe_drop(world, feet, ANY_DEPTH)) {
        rider_whisk(world, hen, ridden_trail(world, hen)->last_firm);
    }
}

/* Crumbs lie close on the ground and round the top of a jump, so there she can take more. */
static int32_t hurrying_pace(const Trail *trail, Cursor cursor, int32_t gap) {
    Point from = trail_point(trail, cursor);
    int64_t reach = hurrying_reach(trail);
    for (int32_t pace = PACE_HURRYING; pace > PACE_IN_AIR; pace -= CRUMB) {
        Point to = trail_point(trail, cursor_moved(cursor, clamp(gap, -pace, pace)));
        if (distance_squared(from, to) <= reach * reach) {
            return pace;
        }
    }
    return PACE_IN_AIR;
}

bool rider_hurry(World *world, MemberId hen, Cursor goal) {
    const Trail *trail = ridden_trail(world, hen);
    Cursor cursor = trail_keep_on(trail, world->hens.cursor[hen]);
    int32_t gap = cursor_gap(cursor, goal);
    int32_t pace = hurrying_pace(trail, cursor, gap);
    cursor = cursor_moved(cursor, clamp(gap, -pace, pace));
    rider_go(world, hen, trail, cursor);
    return world->hens.cursor[hen] == goal && world->hens.gait[hen] != GAIT_FLUTTERING;
}

/* False when she is stuck. */
static bool fly_toward(World *world, MemberId hen, Point goal, int32_t speed) {
    Point from = world->hens.feet[hen];
    rider_place(world, hen, terrain_flutter(world, from, goal, speed));
    return !same_point(world->hens.feet[hen], from) || same_point(from, goal);
}

void rider_flutter(World *world, MemberId hen) {
    const Trail *trail = ridden_trail(world, hen);
    Cursor *cursor = &world->hens.cursor[hen];
    *cursor = trail_keep_on(trail, *cursor);
    if (!detour_find_clear_crumb(world, trail, cursor)) {
        detour_abandon_trail(world, hen);
        return;
    }
    Point goal = trail_point(trail, *cursor);
    if (!fly_toward(world, hen, goal, fluttering_speed(world, trail, *cursor)) &&
        !barrier_stops_flight(world, hen, goal)) {
        rider_whisk(world, hen, goal);
    }
    if (same_point(world->hens.feet[hen], goal)) {
        world->hens.gait[hen] = GAIT_RIDING;
    }
}

void rider_ride_out(World *world, MemberId hen) {
    const Trail *trail = ridden_trail(world, hen);
    if (world->hens.gait[hen] != GAIT_RIDING) {
        world->hens.gait[hen] = GAIT_FLUTTERING;
        rider_flutter(world, hen);
    } else if (!barrier_holds_up(world, hen, trail->exit) && rider_hurry(world, hen, trail->exit)) {
        rider_board(world, hen, trail->next, trail->next_cursor);
    }
}

void rider_leave_closed_trail(World *world, MemberId hen) {
    Gait gait = (Gait)world->hens.gait[hen];
    BehaviourKind kind = member_kind(world, hen);
    bool rides = gait != GAIT_ROOSTING && gait != GAIT_SINKING && gait != GAIT_LEADING &&
                 gait != GAIT_CARRIED && gait != GAIT_STACKED;
    if (kind == BEHAVIOUR_FREED || !rides || ridden_trail(world, hen)->use != TRAIL_CLOSED) {
        return;
    }
    if (kind == BEHAVIOUR_INACTIVE) {
        rider_let_down(world, hen);
        return;
    }
    const Trail *trail = ridden_trail(world, hen);
    while (trail->use == TRAIL_CLOSED) {
        rider_board(world, hen, trail->next, trail->next_cursor);
        trail = ridden_trail(world, hen);
    }
    Cursor *cursor = &world->hens.cursor[hen];
    *cursor = trail_keep_on(trail, *cursor);
    bool is_clear = detour_find_clear_crumb(world, trail, cursor);
    rider_whisk(world, hen,
                is_clear ? trail_point(trail, *cursor) : member_flock(world, hen)->body.feet);
}
