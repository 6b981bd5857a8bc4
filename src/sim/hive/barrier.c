#include "sim/hive/barrier.h"
#include "sim/hive/flock.h"
#include "sim/hive/line.h"
#include "sim/hive/rider.h"
#include "sim/terrain.h"

/* A tick of hovering counts for this many, so that she is soon let down to a floor. */
enum { HOVER_IMPATIENCE = 15 };

bool barrier_find(const Trail *trail, Cursor from, Cursor goal, Cursor *barred) {
    int32_t direction = cursor_gap(from, goal) < 0 ? -1 : 1;
    Cursor crumb = whole_crumb(from, -direction);
    bool in_doorway = crumb_is(trail, crumb, CRUMB_SHUT_IN);
    while (trail->marks_in_use & CRUMB_SHUT_IN && direction * cursor_gap(crumb, goal) > 0) {
        crumb = cursor_moved(crumb, direction * CRUMB);
        if (crumb_is(trail, crumb, CRUMB_SHUT_IN) && !in_doorway) {
            *barred = crumb;
            return true;
        }
        in_doorway = crumb_is(trail, crumb, CRUMB_SHUT_IN);
    }
    return false;
}

bool barrier_parts(const World *world, const Flock *flock, MemberId hen) {
    const Trail *trail = flock_trail(world, flock);
    Cursor barred = 0;
    return member_marked(world, hen, MARK_WAITING) ||
           (world->hens.trail[hen] == flock->trail &&
            barrier_find(trail, trail_keep_on(trail, world->hens.cursor[hen]), trail->newest,
                         &barred));
}

/* The last ground before the door, or with none the last crumb. */
static Cursor waiting_place(const Trail *trail, Cursor barred, int32_t direction) {
    Cursor before = cursor_moved(barred, -direction * CRUMB);
    Cursor place = before;
    return trail_find_rest(trail, before, -direction, &place) ? place : before;
}

/* The crumb nearest the goal that she can fly to from where she waits. */
static bool find_shortcut(const World *world, Barrier *barrier, Cursor barred, int32_t reach) {
    const Trail *trail = &world->trails[barrier->trail];
    int32_t back = cursor_gap(barrier->goal, barred) < 0 ? -CRUMB : CRUMB;
    Point from = trail_point(trail, barrier->waiting_place);
    for (Cursor crumb = barrier->goal; crumb != barred; crumb = cursor_moved(crumb, back)) {
        Point to = trail_point(trail, crumb);
        if (within(from, to, reach, reach) &&
            !crumb_is(trail, crumb, CRUMB_SHUT_IN | CRUMB_WALLED) &&
            terrain_in_reach(world, from, to)) {
            barrier->shortcut = crumb;
            return true;
        }
    }
    return false;
}

static const Barrier *barrier_ahead(World *world, MemberId hen, Cursor goal) {
    TrailId id = world->hens.trail[hen];
    const Trail *trail = &world->trails[id];
    Cursor cursor = trail_keep_on(trail, world->hens.cursor[hen]);
    int32_t direction = cursor_gap(cursor, goal) < 0 ? -1 : 1;
    Cursor from = whole_crumb(cursor, -direction);
    Barrier *barrier = &world->scratch.barrier;
    if (barrier->trail == id && barrier->from == from && barrier->goal == goal) {
        return barrier;
    }
    *barrier = (Barrier){.trail = id, .from = from, .goal = goal};
    Cursor barred = 0;
    barrier->is_barred = barrier_find(trail, from, goal, &barred);
    if (barrier->is_barred) {
        barrier->waiting_place = waiting_place(trail, barred, direction);
        barrier->has_shortcut = from == barrier->waiting_place &&
                                (find_shortcut(world, barrier, barred, TILE) ||
                                 find_shortcut(world, barrier, barred, SHORTCUT_REACH));
    }
    return barrier;
}

static void keep_waiting(World *world, MemberId hen, bool has_stopped) {
    if (member_kind(world, hen) == BEHAVIOUR_FOLLOWER) {
        member_mark(world, hen, has_stopped ? MARK_HELD_UP | MARK_STOPPED : MARK_HELD_UP, true);
        member_flock(world, hen)->has_waiting = true;
    }
}

bool barrier_wait_or_skip(World *world, MemberId hen, Cursor goal) {
    Barrier barrier = *barrier_ahead(world, hen, goal);
    if (!barrier.is_barred) {
        return false;
    }
    if (barrier.has_shortcut && world->hens.cursor[hen] == barrier.waiting_place) {
        rider_board(world, hen, barrier.trail, barrier.shortcut);
        rider_flutter(world, hen);
    } else {
        keep_waiting(world, hen, rider_hurry(world, hen, barrier.waiting_place));
    }
    return true;
}

bool barrier_stops_flight(World *world, MemberId hen, Point goal) {
    Point feet = world->hens.feet[hen];
    Point pushing = {feet.x + sign(goal.x - feet.x), feet.y + sign(goal.y - feet.y)};
    bool is_door = member_kind(world, hen) == BEHAVIOUR_FOLLOWER &&
                   tiles_include(world, terrain_cells(pushing, HEN_HULL), 1 << TILE_DOOR) &&
                   terrain_is_clear(world, feet, HEN_HULL);
    if (is_door) {
        keep_waiting(world, hen, true);
    }
    return is_door;
}

static bool is_through(const World *world, const Flock *flock, MemberId hen) {
    return world->hens.gait[hen] == GAIT_STACKED ||
           (world->hens.trail[hen] == flock->trail && world->hens.gait[hen] != GAIT_FLUTTERING &&
            cursor_gap(flock_trail(world, flock)->gate, world->hens.cursor[hen]) >= 0);
}

/* Her patience runs on until she is through, also while the door is open: hens who work its plate
 * themselves can open it and be shut out again for ever. */
static void count_wait(World *world, const Flock *flock, MemberId hen) {
    uint8_t *waited = &world->hens.waited_ticks[hen];
    bool is_held_up = member_marked(world, hen, MARK_HELD_UP);
    if (!is_held_up && (*waited == 0 || is_through(world, flock, hen))) {
        *waited = 0;
        return;
    }
    Point feet = world->hens.feet[hen];
    bool can_come_down = member_marked(world, hen, MARK_STOPPED) &&
                         !terrain_has_floor(world, feet, HEN_HULL) &&
                         terrain_is_safe_drop(world, feet, CUT_OFF_SINK);
    *waited = (uint8_t)least(*waited + (can_come_down ? HOVER_IMPATIENCE : 1), CUT_OFF_TICKS);
}

/* True if she has fallen asleep. With only a pit below her, she is whisked past the door. */
static bool give_up(World *world, Flock *flock, MemberId hen) {
    Point feet = world->hens.feet[hen];
    if (terrain_is_clear(world, feet, HEN_HULL) &&
        terrain_is_safe_drop(world, feet, CUT_OFF_SINK)) {
        world->hens.gait[hen] = GAIT_SINKING;
        member_behaviour(world, hen)->become_inactive(world, hen);
        return true;
    }
    if (member_marked(world, hen, MARK_STOPPED)) {
        rider_board(world, hen, flock->trail, flock_boarding_crumb(world, flock));
        rider_whisk(world, hen, flock->body.feet);
    }
    return false;
}

void barrier_give_up_waiting(World *world, Flock *flock) {
    if (!flock->has_waiting) {
        return;
    }
    flock->has_waiting = false;
    int32_t asleep = 0;
    Point where = {0, 0};
    /* From the end, where leaving a line costs least. */
    for (int32_t i = flock->line.count - 1; i >= 0; i--) {
        MemberId hen = line_members(world, flock)[i];
        bool is_held_up = member_marked(world, hen, MARK_HELD_UP);
        count_wait(world, flock, hen);
        flock->has_waiting |= world->hens.waited_ticks[hen] > 0;
        member_mark(world, hen, MARK_WAITING, is_held_up);
        if (is_held_up && world->hens.waited_ticks[hen] == CUT_OFF_TICKS &&
            give_up(world, flock, hen)) {
            where = world->hens.feet[hen];
            asleep++;
        }
        member_mark(world, hen, MARK_HELD_UP | MARK_STOPPED, false);
    }
    if (asleep > 0) {
        emit(world, EVENT_HENS_CUT_OFF, flock->leader, where, asleep);
    }
}
