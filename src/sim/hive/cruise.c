#include "sim/hive/cruise.h"
#include "sim/hive/flock.h"
#include "sim/hive/hive_mind.h"
#include "sim/hive/line.h"
#include "sim/hive/tail.h"
#include "sim/shares.h"

/* Lines are cut into squads, which are numbered on through the HiveMind's list of leaders. Each has
 * a word with a bit for each hen who has still to move. */
enum { SQUAD_HENS = CONVOY_HENS, SQUADS_PER_JOB = LIGHT_SHARE_HENS / SQUAD_HENS };
_Static_assert(SQUAD_HENS == 32, "a squad's stragglers are one word");

static int32_t squads_of(const Flock *flock) {
    return flock->form == FORM_LINE ? (flock->line.count + SQUAD_HENS - 1) / SQUAD_HENS : 0;
}

int32_t cruise_most_squads(Capacity capacity) {
    return capacity.hens / SQUAD_HENS + capacity.flocks;
}

static uint32_t everyone(int32_t count) {
    return UINT32_MAX >> (SQUAD_HENS - count);
}

/* A newcomer is in order once her slot has caught up with her. */
static unsigned marks_after_cruising(unsigned marks, Cursor cursor, Cursor slot) {
    return marks & ~(MARKS_TOLD | (cursor_gap(slot, cursor) > 0 ? 0U : MARK_OUT_OF_ORDER));
}

static bool cruise_together(World *world, Tail tail, int32_t first, Convoy convoy) {
    uint16_t *marks = world->hens.marks + convoy.first;
    const Cursor *cursors = world->hens.cursor + convoy.first;
    Cursor slots[CONVOY_HENS];
    uint16_t kept[CONVOY_HENS];
    for (int32_t i = 0; i < CONVOY_HENS; i++) {
        slots[i] = tail_past_gate(&tail, cursors[i], tail_slot(&tail, first + i));
        kept[i] = (uint16_t)marks_after_cruising(UINT16_MAX, cursors[i], slots[i]);
    }
    if (!convoy_advance(world, convoy, slots)) {
        return false;
    }
    for (int32_t i = 0; i < CONVOY_HENS; i++) {
        marks[i] &= kept[i];
    }
    return true;
}

/* Returns the stragglers. */
static uint32_t cruise_singly(const World *world, Tail tail, int32_t first, int32_t count) {
    const Hens hens = world->hens;
    const MemberId *line = line_members(world, tail.flock) + first;
    TrailId trail = tail.flock->trail;
    uint32_t stragglers = 0;
    for (int32_t i = 0; i < count; i++) {
        MemberId hen = line[i];
        unsigned marks = hens.marks[hen];
        if (hens.gait[hen] != GAIT_RIDING || hens.trail[hen] != trail ||
            (marks & (MARK_TOLD_TO_ADVANCE | MARK_GOING_BACK)) != MARK_TOLD_TO_ADVANCE) {
            stragglers |= 1U << i;
            continue;
        }
        Cursor cursor = hens.cursor[hen];
        Cursor slot = tail_past_gate(&tail, cursor, tail_slot(&tail, first + i));
        marks = marks_after_cruising(marks, cursor, slot);
        cursor = cursor_advanced(tail.trail, cursor, slot);
        Point feet = trail_point(tail.trail, cursor);
        hens.marks[hen] = (uint16_t)marks_facing(marks, feet.x - hens.feet[hen].x);
        hens.cursor[hen] = cursor;
        hens.feet[hen] = feet;
    }
    return stragglers;
}

/* Returns the stragglers. */
static uint32_t cruise_squad(World *world, const Tail *tail, int32_t first) {
    const Flock *flock = tail->flock;
    int32_t count = least(flock->line.count - first, SQUAD_HENS);
    if (tail->idle || world->goes_one_by_one) {
        return everyone(count);
    }
    Convoy convoy;
    if (convoy_find(world, line_members(world, flock) + first, count, &convoy)) {
        if (convoy.gait != GAIT_RIDING || convoy.trail != flock->trail) {
            return everyone(count);
        }
        if (cruise_together(world, *tail, first, convoy)) {
            return 0;
        }
    }
    return tail->trail->marks_in_use & CRUMB_CHANGEABLE ? everyone(count)
                                                        : cruise_singly(world, *tail, first, count);
}

/* In the HiveMind's list. */
static int32_t place_of_squad(const World *world, int32_t squad) {
    int32_t low = 0;
    int32_t high = hive_mind(world)->leader_count - 1;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (world->scratch.first_squads[middle + 1] <= squad) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void cruise_job(void *work, int32_t worker, int32_t job) {
    (void)worker;
    World *world = work;
    const int32_t *firsts = world->scratch.first_squads;
    int32_t squad = job * SQUADS_PER_JOB;
    int32_t end = least(squad + SQUADS_PER_JOB, firsts[hive_mind(world)->leader_count]);
    for (int32_t place = place_of_squad(world, squad); squad < end; place++) {
        Tail tail = tail_of(world, member_flock(world, world->leaders[place]));
        for (; squad < least(end, firsts[place + 1]); squad++) {
            world->scratch.stragglers[squad] =
                cruise_squad(world, &tail, (squad - firsts[place]) * SQUAD_HENS);
        }
    }
}

void cruise_all_lines(World *world) {
    int32_t *firsts = world->scratch.first_squads;
    int32_t leaders = hive_mind(world)->leader_count;
    for (int32_t place = 0; place < leaders; place++) {
        firsts[place + 1] = firsts[place] + squads_of(member_flock(world, world->leaders[place]));
    }
    jobs_run(world->crew, cruise_job, world,
             (firsts[leaders] + SQUADS_PER_JOB - 1) / SQUADS_PER_JOB);
}

static void bring_squad(World *world, const Tail *tail, int32_t first, uint32_t stragglers) {
    Convoy convoy;
    if (stragglers == everyone(SQUAD_HENS) &&
        convoy_find(world, line_members(world, tail->flock) + first, SQUAD_HENS, &convoy) &&
        tail_bring_convoy(world, tail->flock, convoy)) {
        convoy_forget_orders(world, convoy);
        return;
    }
    for (int32_t i = first; stragglers != 0; i++, stragglers >>= 1) {
        if (stragglers & 1) {
            tail_follow(world, tail, i);
        }
    }
}

void cruise_bring_stragglers(World *world, const Flock *flock) {
    const uint32_t *stragglers =
        world->scratch.stragglers + world->scratch.first_squads[flock->place];
    Tail tail = {.flock = NULL};
    for (int32_t squad = 0, count = squads_of(flock); squad < count; squad++) {
        if (stragglers[squad] != 0) {
            tail = tail.flock ? tail : tail_of(world, flock);
            bring_squad(world, &tail, squad * SQUAD_HENS, stragglers[squad]);
        }
    }
}
