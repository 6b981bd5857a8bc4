#include "sim/hive/rider.h"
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

/* Crumbs lie close on the ground and round the top of a jump, so there she can take more. */
static int32_t hurrying_pace(const Trail *trail, Cursor cursor, int32_t gap) {
    Point from = trail_point(trail, cursor);
    int64_t reach = (int64_t)HURRY_SPEED * most(trail->stride, RUN_SPEED) / RUN_SPEED;
    for (int32_t pace = PACE_HURRYING; pace > PACE_IN_AIR; pace -= CRUMB) {
        Point to = trail_point(trail, cursor_moved(cursor, clamp(gap, -pace, pace)));
        int64_t across = to.x - from.x;
        int64_t down = to.y - from.y;
        if (across * across + down * down <= reach * reach) {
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
    world->hens.cursor[hen] = cursor;
    rider_place(world, hen, trail_point(trail, cursor));
    return cursor == goal;
}

void rider_flutter(World *world, MemberId hen) {
    const Trail *trail = ridden_trail(world, hen);
    Point from = world->hens.feet[hen];
    Point goal = trail_point(trail, trail_keep_on(trail, world->hens.cursor[hen]));
    Point next = terrain_flutter(world->level, from, goal);
    /* Recruiting checks the way first. Only an event sent through a wall leaves her stuck. */
    if (same_point(next, from)) {
        next = goal;
    }
    rider_place(world, hen, next);
    if (same_point(next, goal)) {
        world->hens.gait[hen] = GAIT_RIDING;
    }
}

void rider_ride_out(World *world, MemberId hen) {
    const Trail *trail = ridden_trail(world, hen);
    if (world->hens.gait[hen] != GAIT_RIDING) {
        world->hens.gait[hen] = GAIT_FLUTTERING;
        rider_flutter(world, hen);
    } else if (rider_hurry(world, hen, trail->exit)) {
        rider_board(world, hen, trail->next, trail->next_cursor);
    }
}

void rider_leave_closed_trail(World *world, MemberId hen) {
    Gait gait = (Gait)world->hens.gait[hen];
    BehaviourKind kind = member_kind(world, hen);
    bool rides = gait != GAIT_ROOSTING && gait != GAIT_SINKING && gait != GAIT_LEADING;
    if (kind == BEHAVIOUR_FREED || !rides || ridden_trail(world, hen)->use != TRAIL_CLOSED) {
        return;
    }
    if (kind == BEHAVIOUR_INACTIVE) {
        world->hens.gait[hen] = GAIT_SINKING;
        return;
    }
    const Trail *trail = ridden_trail(world, hen);
    while (trail->use == TRAIL_CLOSED) {
        rider_board(world, hen, trail->next, trail->next_cursor);
        trail = ridden_trail(world, hen);
    }
    world->hens.feet[hen] = trail_point(trail, trail_keep_on(trail, world->hens.cursor[hen]));
}
