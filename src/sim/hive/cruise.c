#include "sim/hive/cruise.h"
#include "sim/hive/flock.h"
#include "sim/hive/hive_mind.h"
#include "sim/hive/line.h"
#include "sim/hive/tail.h"
#include "sim/shares.h"
#include <string.h>

/* Lines are cut into squads, which are numbered on through the HiveMind's list of leaders. */
enum { SQUAD_HENS = CONVOY_HENS, SQUADS_PER_JOB = LIGHT_SHARE_HENS / SQUAD_HENS };

static int32_t squads_of(const Flock *flock) {
    return flock->form == FORM_LINE ? (flock->line.count + SQUAD_HENS - 1) / SQUAD_HENS : 0;
}

int32_t cruise_most_squads(Capacity capacity) {
    return capacity.hens / SQUAD_HENS + capacity.flocks;
}

/* False when some of a standing line may have to step aside, or go back. */
static bool all_stay_in_line(const Tail *tail, Convoy convoy, const Cursor *cursors,
                             int32_t first) {
    int32_t crowded = 0;
    for (int32_t i = 0; i < CONVOY_HENS; i++) {
        crowded |= tail_is_crowded(tail, cursors[i], tail_slot(tail, first + i));
    }
    return !crowded && !(convoy.any_marks & MARK_OUT_OF_ORDER);
}

/* As tail_follow, for each of a squad. False if they are not a convoy that only rides. */
VECTORISED static bool cruise_in_convoy(World *world, Tail tail, int32_t first) {
    const Flock *flock = tail.flock;
    Convoy convoy;
    if (!convoy_find(world, line_members(world, flock) + first, flock->line.count - first,
                     &convoy) ||
        convoy.gait != GAIT_RIDING || convoy.trail != flock->trail) {
        return false;
    }
    const Cursor *cursors = world->hens.cursor + convoy.first;
    if (convoy_is_halted(convoy)) {
        /* Those in the air still finish their jump. */
        return convoy_advance(world, convoy, cursors);
    }
    if (tail.idle && !all_stay_in_line(&tail, convoy, cursors, first)) {
        return false;
    }
    Cursor slots[CONVOY_HENS];
    uint16_t cleared[CONVOY_HENS];
    for (int32_t i = 0; i < CONVOY_HENS; i++) {
        slots[i] = tail_past_gate(&tail, cursors[i], tail_slot(&tail, first + i));
        /* A newcomer is in order once her slot has caught up with her. */
        bool is_ahead = cursor_gap(slots[i], cursors[i]) > 0;
        cleared[i] = is_ahead ? MARKS_TOLD : MARKS_TOLD | MARK_OUT_OF_ORDER;
    }
    if (!convoy_advance(world, convoy, slots)) {
        return false;
    }
    uint16_t *marks = world->hens.marks + convoy.first;
    for (int32_t i = 0; i < CONVOY_HENS; i++) {
        marks[i] &= (uint16_t)~cleared[i];
    }
    return true;
}

static int32_t squad_size(const Tail *tail, int32_t first) {
    return least(tail->flock->line.count - first, SQUAD_HENS);
}

/* For a squad that is no convoy. False if any may have more to do than ride. */
static bool cruise_singly(World *world, const Tail *tail, int32_t first) {
    const MemberId *line = line_members(world, tail->flock) + first;
    int32_t count = squad_size(tail, first);
    if (tail->idle || tail->trail->marks_in_use & CRUMB_CHANGEABLE || world->goes_one_by_one) {
        return false;
    }
    for (int32_t i = 0; i < count; i++) {
        if (world->hens.gait[line[i]] != GAIT_RIDING ||
            world->hens.trail[line[i]] != tail->flock->trail) {
            return false;
        }
    }
    tail_follow(world, tail, first, count);
    return true;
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
        if (firsts[place + 1] < end) {
            /* Each trail is somewhere else in memory, which the processor cannot foresee. */
            trail_prefetch(flock_trail(world, hive_mind_flock(world, place + 1)));
        }
        Tail tail = tail_of(world, hive_mind_flock(world, place));
        for (; squad < least(end, firsts[place + 1]); squad++) {
            int32_t first = (squad - firsts[place]) * SQUAD_HENS;
            world->scratch.has_cruised[squad] =
                cruise_in_convoy(world, tail, first) || cruise_singly(world, &tail, first);
        }
    }
}

void cruise_all_lines(World *world) {
    int32_t *firsts = world->scratch.first_squads;
    int32_t leaders = hive_mind(world)->leader_count;
    for (int32_t place = 0; place < leaders; place++) {
        firsts[place + 1] = firsts[place] + squads_of(hive_mind_flock(world, place));
    }
    jobs_run(world->crew, cruise_job, world,
             (firsts[leaders] + SQUADS_PER_JOB - 1) / SQUADS_PER_JOB);
}

static void bring_squad(World *world, const Tail *tail, int32_t first) {
    int32_t count = squad_size(tail, first);
    Convoy convoy;
    if (convoy_find(world, line_members(world, tail->flock) + first, count, &convoy) &&
        !convoy_is_halted(convoy) && tail_bring_convoy(world, tail->flock, convoy)) {
        convoy_forget_orders(world, convoy);
    } else {
        tail_follow(world, tail, first, count);
    }
}

void cruise_bring_stragglers(World *world, const Flock *flock) {
    const bool *has_cruised =
        world->scratch.has_cruised + world->scratch.first_squads[flock->place];
    int32_t count = squads_of(flock);
    if (!memchr(has_cruised, false, (size_t)count)) {
        return;
    }
    Tail tail = tail_of(world, flock);
    for (int32_t squad = 0; squad < count; squad++) {
        if (!has_cruised[squad]) {
            bring_squad(world, &tail, squad * SQUAD_HENS);
        }
    }
}
