#include "sim/forms/gather.h"
#include "sim/forms/form.h"
#include "sim/hive/barrier.h"
#include "sim/hive/flock.h"
#include "sim/hive/line.h"
#include "sim/hive/rider.h"
#include "sim/hive/spreading.h"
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

/* She rides what is left of the trail in the ticks that are left of her hop. */
static Cursor hop_goal(const Hens *hens, MemberId hen, Cursor end) {
    int32_t ticks_left = TOWER_HOP_TICKS - hens->hop_ticks[hen];
    int32_t gap = cursor_gap(hens->cursor[hen], end);
    return ticks_left > 1 ? cursor_moved(hens->cursor[hen], gap / ticks_left) : end;
}

/* After she has moved. True once she has landed in the form. */
static bool count_hop(const Hens *hens, MemberId hen, Cursor end, bool is_next) {
    uint8_t *ticks = &hens->hop_ticks[hen];
    *ticks = (uint8_t)least(*ticks + 1, TOWER_HOP_TICKS);
    bool lands = is_next && *ticks == TOWER_HOP_TICKS && hens->cursor[hen] == end &&
                 hens->gait[hen] == GAIT_HOPPING;
    if (lands) {
        hens->gait[hen] = GAIT_STACKED;
    }
    return lands;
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

/* What holds for all who are not yet in the form, in this tick. */
typedef struct {
    Flock *flock;
    Slots slots;
    Cursor newest;
    int32_t slid, room; /* how far the slots have slid toward the base, and the gate is from it */
    int32_t stacked, started; /* how many have landed, and begun their hop */
} Queue;

static Queue queue_of(const World *world, Flock *flock) {
    const Trail *trail = flock_trail(world, flock);
    int32_t pace = TOWER_ALL_HOPS_TICKS / form_of(flock)->all_hops_ticks * CRUMB;
    int32_t stacked = gather_stacked(world, flock);
    return (Queue){
        .flock = flock,
        .slots = slots_running(trail->stride, flock->line.count),
        .newest = trail->newest,
        .slid = least(flock->shape.age, TAIL_CRUMBS) * pace,
        .room = cursor_gap(trail->gate, trail->newest),
        .stacked = stacked,
        .started = stacked,
    };
}

/* Her slot slides toward the base, until she is in the queue behind those still to hop. */
static inline Cursor place_in_queue(const Queue *queue, int32_t index) {
    int32_t behind = slot_distance((Slots){0, queue->slots.spacing}, index - queue->started);
    int32_t distance =
        most(slot_distance(queue->slots, index) - queue->slid, QUEUE_START + behind / 2);
    return cursor_moved(queue->newest, -least(distance, queue->room));
}

static void gather_one(World *world, Queue *queue, int32_t index) {
    Flock *flock = queue->flock;
    MemberId hen = line_members(world, flock)[index];
    uint8_t *gait = &world->hens.gait[hen];
    bool is_next = index == queue->started;
    spreading_keep_footing(world, hen);
    if (*gait == GAIT_HOPPING && (!is_next || barrier_parts(world, flock, hen))) {
        /* She or a hen before her has been held up, and they go in only in order. */
        *gait = GAIT_RIDING;
    }
    if (*gait == GAIT_HOPPING) {
        rider_advance(world, hen, flock_trail(world, flock),
                      hop_goal(&world->hens, hen, queue->newest));
        queue->stacked += count_hop(&world->hens, hen, queue->newest, index == queue->stacked);
    } else if (tail_reach_trail(world, flock, hen)) {
        bool told = member_marked(world, hen, MARK_TOLD_TO_ADVANCE);
        rider_advance(world, hen, flock_trail(world, flock),
                      told ? place_in_queue(queue, index) : world->hens.cursor[hen]);
        if (is_next) {
            start_hop_if_ready(world, flock, hen);
        }
    }
    queue->started += is_next && (*gait == GAIT_HOPPING || *gait == GAIT_STACKED);
}

static bool hop_together(World *world, Queue *queue, Convoy convoy) {
    const Hens hens = world->hens;
    Cursor goals[CONVOY_HENS];
    for (int32_t i = 0; i < CONVOY_HENS; i++) {
        goals[i] = hop_goal(&hens, convoy.first + i, queue->newest);
    }
    if (convoy.any_marks & MARK_WAITING || !convoy_advance(world, convoy, goals)) {
        return false;
    }
    int32_t stacked = queue->stacked;
    for (int32_t i = 0; i < CONVOY_HENS; i++) {
        stacked += count_hop(&hens, convoy.first + i, queue->newest, queue->started + i == stacked);
    }
    queue->stacked = stacked;
    queue->started += CONVOY_HENS;
    return true;
}

VECTORISED static bool queue_together(World *world, Queue queue, Convoy convoy, int32_t first) {
    Cursor places[CONVOY_HENS];
    for (int32_t i = 0; i < CONVOY_HENS; i++) {
        places[i] = place_in_queue(&queue, first + i);
    }
    return convoy_advance(world, convoy, places);
}

/* False if those from this index on must go one by one. */
static bool gather_convoy(World *world, Queue *queue, int32_t first) {
    const Flock *flock = queue->flock;
    Convoy convoy;
    if (!convoy_find(world, line_members(world, flock) + first, flock->line.count - first,
                     &convoy) ||
        convoy_is_halted(convoy)) {
        return false;
    }
    bool is_aboard = convoy.trail == flock->trail;
    if (first == queue->started) {
        return is_aboard && convoy.gait == GAIT_HOPPING && hop_together(world, queue, convoy);
    }
    return is_aboard && convoy.gait == GAIT_RIDING ? queue_together(world, *queue, convoy, first)
                                                   : tail_bring_convoy(world, flock, convoy);
}

static void forget_orders(const World *world, const Flock *flock) {
    const MemberId *line = line_members(world, flock);
    uint16_t *marks = world->hens.marks;
    for (int32_t i = 0, count = flock->line.count; i < count; i++) {
        marks[line[i]] &= (uint16_t)~MARKS_TOLD;
    }
}

void gather_followers(World *world, Flock *flock) {
    int32_t count = flock->line.count;
    Queue queue = queue_of(world, flock);
    int32_t stacked_before = queue.stacked;
    for (int32_t first = stacked_before; first < count; first += CONVOY_HENS) {
        if (!gather_convoy(world, &queue, first)) {
            for (int32_t i = first; i < least(first + CONVOY_HENS, count); i++) {
                gather_one(world, &queue, i);
            }
        }
    }
    form_of(flock)->arrange(world, flock, stacked_before);
    forget_orders(world, flock);
    /* Each hop costs the same and each hen earns a share, so all start within the same time. */
    flock->shape.hop_credit =
        least(flock->shape.hop_credit, form_of(flock)->all_hops_ticks) + count;
    if (queue.stacked > stacked_before) {
        emit(world, EVENT_HENS_STACKED, flock->leader, flock->body.feet, queue.stacked);
    }
}
