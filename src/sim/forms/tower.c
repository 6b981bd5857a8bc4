#include "sim/forms/tower.h"
#include "sim/body.h"
#include "sim/hive/flock.h"
#include "sim/hive/line.h"
#include "sim/hive/rider.h"
#include "sim/hive/tail.h"
#include "sim/terrain.h"

enum {
    COLUMN_CRUMB_SPACING = 4 * PIXEL,
    /* Rows are dealt anew as hens join. Faster than the lift, so that nobody falls behind it. */
    ROW_CHANGE_SPEED = 2 * TOWER_LIFT_SPEED,
    /* The next to hop waits just inside the distance from which she may. */
    QUEUE_START = (TOWER_HOP_CRUMBS - 2) * CRUMB,
};

static void refuse(World *world, const Flock *flock, int32_t followers_needed) {
    emit(world, EVENT_FORM_REFUSED, flock->leader, world->hens.feet[flock->leader],
         followers_needed);
}

void tower_toggle_if_told(World *world, Flock *flock) {
    bool has_enough = flock->line.count >= TOWER_FOLLOWERS;
    bool must_land_first = has_enough && !flock->body.grounded;
    if (flock->intent.tower_ticks == 0 || must_land_first || !tower_is_allowed(world)) {
        return;
    }
    flock->intent.tower_ticks = 0;
    if (tower_is_rising(flock)) {
        flock->tower.lowering = true;
    } else if (!has_enough) {
        refuse(world, flock, TOWER_FOLLOWERS);
    } else if (!terrain_has_room(world->level, flock->body.feet, TOWER_ROW_HEIGHT)) {
        refuse(world, flock, 0);
    } else {
        flock->form = FORM_TOWER;
        flock->tower.lowering = false;
        flock->tower.hop_credit = TOWER_ALL_HOPS_TICKS;
        emit(world, EVENT_FORM_STARTED, flock->leader, flock->body.feet, FORM_TOWER);
    }
}

int32_t tower_stacked(const World *world, const Flock *flock) {
    /* Hens stack in line order, so the last stacked one can be found by halving. */
    const MemberId *line = line_members(world, flock);
    int32_t low = 0;
    int32_t high = flock->form == FORM_TOWER ? flock->line.count : 0;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (world->hens.gait[line[middle]] == GAIT_STACKED) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

int32_t tower_rows(const Flock *flock, int32_t stacked) {
    int32_t rows_of_room = (flock->tower.height + TOWER_ROW_HEIGHT - 1) / TOWER_ROW_HEIGHT;
    return least(stacked, most(rows_of_room, 1));
}

static void change_height(const World *world, Flock *flock) {
    Tower *tower = &flock->tower;
    int32_t rows = tower->lowering ? 0 : least(tower_stacked(world, flock), TOWER_MAX_ROWS);
    int32_t height = approach(tower->height, rows * TOWER_ROW_HEIGHT, TOWER_LIFT_SPEED);
    while (height > tower->height && !terrain_has_room(world->level, flock->body.feet, height)) {
        height -= PIXEL;
    }
    tower->height = height;
}

void tower_walk(World *world, Flock *flock) {
    Body *base = &flock->body;
    Tower *tower = &flock->tower;
    int32_t from_x = base->feet.x;
    body_steer(base, flock->intent.direction, body_run_speed(base) / 2);
    if (terrain_allows_step(world->level, base->feet, from_x + base->velocity.x, tower->height)) {
        base->feet.x += base->velocity.x;
    } else {
        base->velocity.x = 0;
    }
    trail_walk(flock_trail(world, flock), from_x, base->feet);

    tower->age = least(tower->age + 1, TAIL_CRUMBS);
    tower->lowering = tower->lowering || flock->line.count < TOWER_FOLLOWERS;
    change_height(world, flock);
    world->hens.feet[flock->leader] = (Point){base->feet.x, base->feet.y - tower->height};
    if (tower->lowering && tower->height == 0) {
        tower_topple(world, flock);
    }
}

static void stand_in_rows(World *world, const Flock *flock, int32_t stacked) {
    const MemberId *line = line_members(world, flock);
    Point base = flock->body.feet;
    int32_t height = flock->tower.height;
    int32_t rows = tower_rows(flock, stacked);
    for (int32_t i = 0; i < stacked; i++) {
        int32_t rows_below = rows - 1 - i * rows / stacked;
        Point *feet = &world->hens.feet[line[i]];
        int32_t y = approach(feet->y, base.y - height * rows_below / rows, ROW_CHANGE_SPEED);
        *feet = (Point){base.x, most(y, base.y - height)};
    }
}

/* True once she has landed in the tower. */
static bool hop(World *world, const Flock *flock, MemberId hen, bool is_next) {
    const Trail *trail = flock_trail(world, flock);
    uint8_t *ticks = &world->hens.hop_ticks[hen];
    int32_t gap = cursor_gap(world->hens.cursor[hen], trail->newest);
    int32_t ticks_left = most(TOWER_HOP_TICKS - *ticks, 1);
    rider_advance(world, hen, trail, cursor_moved(world->hens.cursor[hen], gap / ticks_left));
    *ticks = (uint8_t)least(*ticks + 1, TOWER_HOP_TICKS);
    if (is_next && *ticks == TOWER_HOP_TICKS && world->hens.cursor[hen] == trail->newest) {
        world->hens.gait[hen] = GAIT_STACKED;
        return true;
    }
    return false;
}

static void start_hop_if_ready(World *world, Flock *flock, MemberId hen) {
    int32_t gap = cursor_gap(world->hens.cursor[hen], flock_trail(world, flock)->newest);
    if (member_marked(world, hen, MARK_TOLD_TO_STACK) && gap <= TOWER_HOP_CRUMBS * CRUMB &&
        flock->tower.hop_credit >= TOWER_ALL_HOPS_TICKS) {
        flock->tower.hop_credit -= TOWER_ALL_HOPS_TICKS;
        world->hens.gait[hen] = GAIT_HOPPING;
        world->hens.hop_ticks[hen] = 0;
    }
}

/* Her slot slides toward the base, until she is in the queue behind those still to hop. */
static void queue_up(World *world, const Flock *flock, MemberId hen, int32_t slot, int32_t place) {
    const Trail *trail = flock_trail(world, flock);
    int32_t distance = most(slot - flock->tower.age * CRUMB, QUEUE_START + place / 2);
    distance = least(distance, cursor_gap(trail->gate, trail->newest));
    bool told = member_marked(world, hen, MARK_TOLD_TO_ADVANCE);
    rider_advance(world, hen, trail,
                  told ? cursor_moved(trail->newest, -distance) : world->hens.cursor[hen]);
}

void tower_move_followers(World *world, Flock *flock) {
    const MemberId *line = line_members(world, flock);
    int32_t count = flock->line.count;
    int32_t stacked_before = tower_stacked(world, flock);
    int32_t stacked = stacked_before;
    int32_t started = stacked;
    Slots slots = tail_slots(flock_trail(world, flock)->stride, count);
    Slots places = {0, slots.spacing};
    for (int32_t i = stacked; i < count; i++) {
        MemberId hen = line[i];
        if (world->hens.gait[hen] == GAIT_HOPPING) {
            stacked += hop(world, flock, hen, i == stacked);
        } else if (tail_reach_trail(world, flock, hen)) {
            queue_up(world, flock, hen, slot_distance(slots, i),
                     slot_distance(places, i - started));
            if (i == started) {
                start_hop_if_ready(world, flock, hen);
            }
        }
        Gait gait = (Gait)world->hens.gait[hen];
        started += i == started && (gait == GAIT_HOPPING || gait == GAIT_STACKED);
    }
    stand_in_rows(world, flock, stacked_before);
    for (int32_t i = 0; i < count; i++) {
        member_mark(world, line[i], MARK_TOLD_TO_ADVANCE | MARK_TOLD_TO_STACK, false);
    }
    /* Each hop costs the same and each hen earns a share, so all start within the same time. */
    flock->tower.hop_credit = least(flock->tower.hop_credit, TOWER_ALL_HOPS_TICKS) + count;
    if (stacked > stacked_before) {
        emit(world, EVENT_HENS_STACKED, flock->leader, flock->body.feet, stacked);
    }
}

void tower_topple(World *world, Flock *flock) {
    if (flock->form != FORM_TOWER) {
        return;
    }
    Trail *trail = flock_trail(world, flock);
    Point base = flock->body.feet;
    Cursor foot = trail_pin(trail, base, true);
    int32_t height = flock->tower.height;
    for (int32_t lift = 0; lift < height;) {
        lift = least(lift + COLUMN_CRUMB_SPACING, height);
        trail_lay(trail, (Point){base.x, base.y - lift}, false);
    }
    for (int32_t i = 0; i < flock->line.count; i++) {
        MemberId hen = line_members(world, flock)[i];
        if (world->hens.gait[hen] == GAIT_STACKED) {
            /* The bottom row starts just off the ground, or it would rest there and straggle. */
            int32_t lift = least(most(base.y - world->hens.feet[hen].y, 1), height);
            rider_seat(world, hen, flock->trail,
                       cursor_moved(foot, lift * (CRUMB / COLUMN_CRUMB_SPACING)));
        } else if (world->hens.gait[hen] == GAIT_HOPPING) {
            world->hens.gait[hen] = GAIT_RIDING;
        }
        member_mark(world, hen, MARK_OUT_OF_ORDER, true);
    }
    trail->gate_at_landing = height > 0;
    flock->body.feet.y -= height;
    flock->form = FORM_LINE;
    flock->tower = (Tower){0};
    emit(world, EVENT_FORM_ENDED, flock->leader, base, FORM_TOWER);
}
