#include "sim/hive/convoy.h"
#include "sim/terrain.h"
#include <string.h>

/* The loops over a convoy have a fixed length and no branch or call, or they would stay scalar. */

static bool are_in_a_row(const MemberId *line) {
    int32_t odd = 0;
    for (int32_t i = 0; i < CONVOY_HENS; i++) {
        odd |= line[i] ^ (line[0] + i);
    }
    return odd == 0;
}

/* Fills in a convoy that has only its first hen. False if the others are unlike her. */
static bool survey(const Hens *hens, Convoy *convoy) {
    const uint8_t *gaits = hens->gait + convoy->first;
    const uint16_t *marks = hens->marks + convoy->first;
    const TrailId *trails = hens->trail + convoy->first;
    const Cursor *cursors = hens->cursor + convoy->first;
    uint8_t odd_gaits = 0;
    for (int32_t i = 0; i < CONVOY_HENS; i++) {
        odd_gaits |= (uint8_t)(gaits[i] ^ gaits[0]);
    }
    uint16_t any_marks = 0;
    uint16_t all_marks = UINT16_MAX;
    for (int32_t i = 0; i < CONVOY_HENS; i++) {
        any_marks |= marks[i];
        all_marks &= marks[i];
    }
    int32_t odd_trails = 0;
    int16_t behind = 0; /* in whole crumbs */
    int16_t ahead = 0;
    Cursor crumb = whole_crumb(cursors[0], -1);
    for (int32_t i = 0; i < CONVOY_HENS; i++) {
        int16_t gap = (int16_t)((cursors[i] - crumb) / CRUMB);
        odd_trails |= trails[i] ^ trails[0];
        behind = gap < behind ? gap : behind;
        ahead = gap > ahead ? gap : ahead;
    }
    convoy->gait = (Gait)gaits[0];
    convoy->trail = trails[0];
    convoy->rear = cursor_moved(crumb, behind * CRUMB);
    convoy->front = cursor_moved(crumb, ahead * CRUMB);
    convoy->any_marks = any_marks;
    return odd_gaits == 0 && odd_trails == 0 && !((all_marks ^ any_marks) & MARK_TOLD_TO_ADVANCE);
}

VECTORISED bool convoy_find(const World *world, const MemberId *line, int32_t count,
                            Convoy *convoy) {
    if (count < CONVOY_HENS || world->goes_one_by_one || !are_in_a_row(line)) {
        return false;
    }
    convoy->first = line[0];
    if (!survey(&world->hens, convoy) || convoy->any_marks & MARK_GOING_BACK) {
        return false;
    }
    const Trail *trail = &world->trails[convoy->trail];
    return trail_holds(trail, convoy->rear) && trail_holds(trail, convoy->front) &&
           !(trail->marks_in_use & CRUMB_SHUT_IN);
}

/* Apart, because vectors of x and of y are quicker to work with than vectors of points. */
typedef struct {
    int32_t x[CONVOY_HENS], y[CONVOY_HENS];
} Places;

/* As trail_point, for a cursor that is `part` of the way from one crumb to the next. */
static inline Point place_between(Point from, Point to, int32_t part) {
    int32_t across = from.y == to.y ? -1 : 0; /* a mask */
    int32_t length = ((to.x - from.x) & across) | (to.y - from.y);
    int32_t along = (int32_t)((uint32_t)length * (uint32_t)part) / CRUMB;
    return (Point){to.x + ((along - length) & across), from.y + (along & ~across)};
}

/* Between crumbs farther apart than this, place_between overflows. */
static inline bool are_close(Point from, Point to) {
    const uint32_t reach = INT32_MAX / CRUMB / 2 + 1;
    return (((uint32_t)(to.x - from.x) + reach) | ((uint32_t)(to.y - from.y) + reach)) < 2 * reach;
}

static bool find_places_on_one_stretch(const Trail *trail, const Cursor *restrict cursors,
                                       Places *restrict places) {
    Cursor start = whole_crumb(cursors[0], 1) - CRUMB;
    Point from = trail_point(trail, start);
    Point to = trail_point(trail, start + CRUMB);
    if (whole_crumb(cursors[CONVOY_HENS - 1], 1) != start + CRUMB || !are_close(from, to)) {
        return false;
    }
    uint32_t strays = 0;
    for (int32_t i = 0; i < CONVOY_HENS; i++) {
        Point place = place_between(from, to, cursor_gap(start, cursors[i]));
        places->x[i] = place.x;
        places->y[i] = place.y;
        strays |= cursors[i] - start - 1;
    }
    return strays < CRUMB;
}

static bool find_places_anywhere(const Trail *trail, const Cursor *restrict cursors,
                                 Places *restrict places) {
    Point from[CONVOY_HENS];
    Point to[CONVOY_HENS];
    for (int32_t i = 0; i < CONVOY_HENS; i++) {
        from[i] = trail->crumbs[crumb_index(cursors[i])];
        to[i] = trail->crumbs[crumb_index(cursors[i] + CRUMB - 1)];
    }
    uint32_t leaps = 0;
    for (int32_t i = 0; i < CONVOY_HENS; i++) {
        Point start = {from[i].x, from[i].y};
        Point end = {to[i].x, to[i].y};
        Point place = place_between(start, end, (int32_t)(cursors[i] % CRUMB));
        places->x[i] = place.x;
        places->y[i] = place.y;
        leaps |= !are_close(start, end);
    }
    return leaps == 0;
}

static void find_places(const Trail *trail, const Cursor *cursors, Places *places) {
    if (find_places_on_one_stretch(trail, cursors, places) ||
        find_places_anywhere(trail, cursors, places)) {
        return;
    }
    for (int32_t i = 0; i < CONVOY_HENS; i++) {
        Point place = trail_point(trail, cursors[i]);
        places->x[i] = place.x;
        places->y[i] = place.y;
    }
}

/* As rider_place. Being `carried` does not turn a hen round. */
static void put_in_places(Point *restrict feet, uint16_t *restrict marks,
                          const Places *restrict places, int32_t carried) {
    for (int32_t i = 0; i < CONVOY_HENS; i++) {
        marks[i] = (uint16_t)marks_facing(marks[i], places->x[i] - feet[i].x - carried);
        feet[i].x = places->x[i];
        feet[i].y = places->y[i];
    }
}

/* As rider_go. */
static void go(World *world, Convoy convoy, const Cursor *cursors, const Places *places) {
    Hens *hens = &world->hens;
    const Trail *trail = &world->trails[convoy.trail];
    int32_t carried = trail->marks_in_use & CRUMB_CHANGEABLE
                          ? world->devices[crumb_platform(trail, convoy.rear)].moved.x
                          : 0;
    memcpy(hens->cursor + convoy.first, cursors, CONVOY_HENS * sizeof *cursors);
    put_in_places(hens->feet + convoy.first, hens->marks + convoy.first, places, carried);
}

static bool all_keep_pace(const Cursor *cursors, const Cursor *slots) {
    uint32_t others = 0;
    for (int32_t i = 0; i < CONVOY_HENS; i++) {
        others |= !is_leaders_pace(cursor_gap(cursors[i], slots[i]));
    }
    return others == 0;
}

/* As cursor_advanced. */
static void advance(const Trail *trail, Convoy convoy, const Cursor *restrict cursors,
                    const Cursor *restrict slots, Cursor *restrict advanced) {
    Cursor end = trail_last_to_ride(trail);
    if (all_keep_pace(cursors, slots)) {
        for (int32_t i = 0; i < CONVOY_HENS; i++) {
            advanced[i] = cursor_gap(slots[i], end) < 0 ? end : slots[i];
        }
    } else if (convoy.rear == convoy.front) {
        Ground ground = ground_at(trail, convoy.rear);
        for (int32_t i = 0; i < CONVOY_HENS; i++) {
            int32_t step = riding_step(ground, cursors[i], cursor_gap(cursors[i], slots[i]));
            advanced[i] = cursor_moved(cursors[i], least(step, cursor_gap(cursors[i], end)));
        }
    } else {
        for (int32_t i = 0; i < CONVOY_HENS; i++) {
            advanced[i] = cursor_advanced(trail, cursors[i], slots[i]);
        }
    }
}

VECTORISED bool convoy_advance(World *world, Convoy convoy, const Cursor slots[CONVOY_HENS]) {
    const Trail *trail = &world->trails[convoy.trail];
    int32_t room = cursor_gap(convoy.front, trail_last_to_ride(trail));
    Cursor farthest = cursor_moved(convoy.front, least(room, CRUMB + PACE_ON_GROUND));
    if (room < 0 || !detour_is_needless(world, trail, convoy.rear, farthest)) {
        return false;
    }
    Cursor advanced[CONVOY_HENS];
    advance(trail, convoy, world->hens.cursor + convoy.first, slots, advanced);
    Places places;
    find_places(trail, advanced, &places);
    go(world, convoy, advanced, &places);
    return true;
}

static int32_t count_in_reach(const Places *from, const Places *to, int32_t reach) {
    int32_t count = 0;
    for (int32_t i = 0; i < CONVOY_HENS; i++) {
        /* Cut short, so that their squares fit. */
        int32_t across = least(abs(to->x[i] - from->x[i]), reach + 1);
        int32_t down = least(abs(to->y[i] - from->y[i]), reach + 1);
        count += across * across + down * down <= reach * reach;
    }
    return count;
}

VECTORISED bool convoy_ride_out(World *world, Convoy convoy) {
    const Trail *trail = &world->trails[convoy.trail];
    const Cursor *cursors = world->hens.cursor + convoy.first;
    int32_t direction = sign(cursor_gap(convoy.rear, trail->exit));
    int32_t to_exit =
        direction * cursor_gap(direction < 0 ? convoy.rear : convoy.front, trail->exit);
    Cursor first = cursor_moved(convoy.rear, direction < 0 ? -PACE_HURRYING : 0);
    Cursor last = cursor_moved(convoy.front, direction < 0 ? CRUMB : CRUMB + PACE_HURRYING);
    if (convoy.gait != GAIT_RIDING || to_exit <= PACE_HURRYING + CRUMB ||
        !detour_is_needless(world, trail, first, last)) {
        return false;
    }
    Places from;
    find_places(trail, cursors, &from);
    for (int32_t pace = PACE_HURRYING;; pace = most(pace - CRUMB, PACE_IN_AIR)) {
        Cursor hurried[CONVOY_HENS];
        for (int32_t i = 0; i < CONVOY_HENS; i++) {
            hurried[i] = cursor_moved(cursors[i], direction * pace);
        }
        Places to;
        find_places(trail, hurried, &to);
        int32_t able =
            pace == PACE_IN_AIR ? CONVOY_HENS : count_in_reach(&from, &to, hurrying_reach(trail));
        if (able == CONVOY_HENS) {
            go(world, convoy, hurried, &to);
        }
        if (able > 0) {
            return able == CONVOY_HENS;
        }
    }
}

static bool share_a_cursor(const Cursor *cursors) {
    Cursor odd = 0;
    for (int32_t i = 0; i < CONVOY_HENS; i++) {
        odd |= cursors[i] ^ cursors[0];
    }
    return odd == 0;
}

/* Returns a box that holds the whole flight. */
static Bounds fly(const Point *restrict feet, Point goal, int32_t speed, Places *restrict places) {
    Point low = feet[0];
    Point high = feet[0];
    for (int32_t i = 0; i < CONVOY_HENS; i++) {
        places->x[i] = approach(feet[i].x, goal.x, speed);
        places->y[i] = approach(feet[i].y, goal.y, speed);
        low = (Point){least(low.x, feet[i].x), least(low.y, feet[i].y)};
        high = (Point){most(high.x, feet[i].x), most(high.y, feet[i].y)};
    }
    Bounds bounds = {low, high};
    bounds = bounds_with(bounds,
                         (Point){approach(low.x, goal.x, speed), approach(low.y, goal.y, speed)});
    return bounds_with(bounds,
                       (Point){approach(high.x, goal.x, speed), approach(high.y, goal.y, speed)});
}

static void land(uint8_t *restrict gaits, const Places *restrict places, Point goal) {
    for (int32_t i = 0; i < CONVOY_HENS; i++) {
        bool is_there = ((places->x[i] ^ goal.x) | (places->y[i] ^ goal.y)) == 0;
        gaits[i] = is_there ? GAIT_RIDING : GAIT_FLUTTERING;
    }
}

VECTORISED bool convoy_flutter(World *world, Convoy convoy) {
    Hens *hens = &world->hens;
    const Trail *trail = &world->trails[convoy.trail];
    Cursor cursor = hens->cursor[convoy.first];
    Cursor clear = cursor;
    if (convoy.gait != GAIT_FLUTTERING || !share_a_cursor(hens->cursor + convoy.first) ||
        !detour_find_clear_crumb(world, trail, &clear) || clear != cursor) {
        return false;
    }
    Point goal = trail_point(trail, cursor);
    Places places;
    if (!terrain_is_open(world, fly(hens->feet + convoy.first, goal,
                                    fluttering_speed(world, trail, cursor), &places))) {
        return false;
    }
    put_in_places(hens->feet + convoy.first, hens->marks + convoy.first, &places, 0);
    land(hens->gait + convoy.first, &places, goal);
    return true;
}

void convoy_forget_orders(World *world, Convoy convoy) {
    uint16_t *marks = world->hens.marks + convoy.first;
    for (int32_t i = 0; i < CONVOY_HENS; i++) {
        marks[i] &= (uint16_t)~MARKS_TOLD;
    }
}
