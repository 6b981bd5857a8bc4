#include "sim/forms/gather.h"
#include "sim/forms/form.h"
#include "sim/hive/barrier.h"
#include "sim/hive/flock.h"
#include "sim/hive/line.h"
#include "sim/hive/rider.h"
#include "sim/hive/tail.h"

/* The next to hop waits just inside the distance from which she may. */
enum { QUEUE_START = (TOWER_HOP_CRUMBS - 2) * CRUMB };

int32_t gather_stacked(const World *world, const Flock *flock) {
    /* Hens stack in line order, so the last stacked one can be found by halving. */
    const MemberId *line = line_members(world, flock);
    int32_t low = 0;
    int32_t high = flock->form != FORM_LINE ? flock->line.count : 0;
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

/* True once she has landed in the form. */
static bool hop(World *world, const Flock *flock, MemberId hen, bool is_next) {
    const Trail *trail = flock_trail(world, flock);
    uint8_t *ticks = &world->hens.hop_ticks[hen];
    int32_t gap = cursor_gap(world->hens.cursor[hen], trail->newest);
    int32_t ticks_left = most(TOWER_HOP_TICKS - *ticks, 1);
    rider_advance(world, hen, trail, cursor_moved(world->hens.cursor[hen], gap / ticks_left));
    *ticks = (uint8_t)least(*ticks + 1, TOWER_HOP_TICKS);
    if (is_next && *ticks == TOWER_HOP_TICKS && world->hens.cursor[hen] == trail->newest &&
        world->hens.gait[hen] == GAIT_HOPPING) {
        world->hens.gait[hen] = GAIT_STACKED;
        return true;
    }
    return false;
}

static void start_hop_if_ready(World *world, Flock *flock, MemberId hen) {
    int32_t gap = cursor_gap(world->hens.cursor[hen], flock_trail(world, flock)->newest);
    if (member_marked(world, hen, MARK_TOLD_TO_STACK) && world->hens.gait[hen] == GAIT_RIDING &&
        gap <= TOWER_HOP_CRUMBS * CRUMB &&
        flock->shape.hop_credit >= form_of(flock)->all_hops_ticks) {
        flock->shape.hop_credit -= form_of(flock)->all_hops_ticks;
        world->hens.gait[hen] = GAIT_HOPPING;
        world->hens.hop_ticks[hen] = 0;
    }
}

/* Her slot slides toward the base, until she is in the queue behind those still to hop. */
static void queue_up(World *world, const Flock *flock, MemberId hen, int32_t slot, int32_t place) {
    const Trail *trail = flock_trail(world, flock);
    int32_t pace = TOWER_ALL_HOPS_TICKS / form_of(flock)->all_hops_ticks * CRUMB;
    int32_t distance =
        most(slot - least(flock->shape.age, TAIL_CRUMBS) * pace, QUEUE_START + place / 2);
    distance = least(distance, cursor_gap(trail->gate, trail->newest));
    bool told = member_marked(world, hen, MARK_TOLD_TO_ADVANCE);
    rider_advance(world, hen, trail,
                  told ? cursor_moved(trail->newest, -distance) : world->hens.cursor[hen]);
}

void gather_followers(World *world, Flock *flock) {
    const MemberId *line = line_members(world, flock);
    int32_t count = flock->line.count;
    int32_t stacked_before = gather_stacked(world, flock);
    int32_t stacked = stacked_before;
    int32_t started = stacked;
    Slots slots = tail_slots(flock_trail(world, flock)->stride, count);
    Slots places = {0, slots.spacing};
    for (int32_t i = stacked; i < count; i++) {
        MemberId hen = line[i];
        if (world->hens.gait[hen] == GAIT_HOPPING &&
            (i > started || barrier_parts(world, flock, hen))) {
            /* She or a hen before her has been held up, and they go in only in order. */
            world->hens.gait[hen] = GAIT_RIDING;
        }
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
    form_of(flock)->arrange(world, flock, stacked_before);
    for (int32_t i = 0; i < count; i++) {
        member_mark(world, line[i], MARK_TOLD_TO_ADVANCE | MARK_TOLD_TO_STACK, false);
    }
    /* Each hop costs the same and each hen earns a share, so all start within the same time. */
    flock->shape.hop_credit =
        least(flock->shape.hop_credit, form_of(flock)->all_hops_ticks) + count;
    if (stacked > stacked_before) {
        emit(world, EVENT_HENS_STACKED, flock->leader, flock->body.feet, stacked);
    }
}
