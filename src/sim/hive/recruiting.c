#include "sim/hive/recruiting.h"
#include "sim/forms/tower.h"
#include "sim/hive/flock.h"
#include "sim/hive/grid.h"
#include "sim/hive/hive_mind.h"
#include "sim/hive/member.h"
#include "sim/terrain.h"

enum { NO_PLACE = -1 };

static void announce(World *world, const Flock *flock, MemberId first, int32_t count_before) {
    emit(world, EVENT_HENS_JOINED, first, world->hens.feet[first],
         flock->line.count - count_before);
    if (tower_is_allowed(world) && count_before < TOWER_FOLLOWERS &&
        flock->line.count >= TOWER_FOLLOWERS) {
        emit(world, EVENT_FORM_UNLOCKED, flock->leader, flock->body.feet, FORM_TOWER);
    }
}

static bool can_join(const World *world, Point from, Point box_centre, const Flock *flock) {
    return within(from, box_centre, CONTROL_BOX, CONTROL_BOX) &&
           terrain_in_reach(world->level, from, flock->body.feet);
}

static void wake_heap(World *world, Flock *flock, MemberId first) {
    int32_t count_before = flock->line.count;
    for (MemberId hen = first, next = 0; hen != NO_MEMBER; hen = next) {
        next = world->hens.next_in_heap[hen];
        member_behaviour(world, hen)->become_follower(world, hen, flock->leader);
    }
    announce(world, flock, first, count_before);
}

static void wake_heaps_around(World *world, Flock *flock, Point centre) {
    Buckets buckets = grid_buckets_around(centre, world->capacity.roost_buckets);
    for (int32_t i = 0; i < buckets.count; i++) {
        MemberId heap = world->roost_buckets[buckets.items[i]];
        for (MemberId next = 0; heap != NO_MEMBER; heap = next) {
            next = world->hens.next_heap[heap];
            if (can_join(world, world->hens.feet[heap], centre, flock)) {
                wake_heap(world, flock, heap);
            }
        }
    }
}

void recruit_sleepers(World *world, Flock *flock) {
    if (!flock_is_listening(flock) || world->totals->inactive == 0) {
        return;
    }
    wake_heaps_around(world, flock, flock->body.feet);
    if (flock->form == FORM_TOWER) {
        wake_heaps_around(world, flock, world->hens.feet[flock->leader]);
    }
}

static bool outranks(const World *world, const Flock *one, const Flock *other) {
    MemberId focus = hive_mind(world)->focus;
    if (one->leader == focus || other->leader == focus) {
        return one->leader == focus;
    }
    if (one->line.count != other->line.count) {
        return one->line.count > other->line.count;
    }
    return one->leader < other->leader;
}

/* The flock of the leader at a place in the copied list, or NULL if she leads no longer. */
static Flock *flock_at(const World *world, int32_t place) {
    MemberId hen = world->scratch.leaders_copy[place];
    return member_kind(world, hen) == BEHAVIOUR_LEADER ? member_flock(world, hen) : NULL;
}

static void absorb_if_met(World *world, Flock *flock, const Flock *other) {
    if (other && other != flock && outranks(world, flock, other) &&
        can_join(world, other->body.feet, flock->body.feet, flock)) {
        MemberId hen = other->leader;
        int32_t count_before = flock->line.count;
        member_behaviour(world, hen)->become_follower(world, hen, flock->leader);
        announce(world, flock, hen, count_before);
    }
}

/* A regrouping flock is left out: its body already stands where its hens are only heading. */
static void fill_leader_grid(World *world, int32_t count) {
    Scratch *scratch = &world->scratch;
    for (int32_t i = 0; i < world->capacity.leader_buckets; i++) {
        scratch->leader_buckets[i] = NO_PLACE;
    }
    for (int32_t place = count - 1; place >= 0; place--) {
        const Flock *flock = member_flock(world, scratch->leaders_copy[place]);
        if (flock->regroup_ticks == 0) {
            uint32_t bucket = grid_bucket(flock->body.feet, world->capacity.leader_buckets);
            scratch->next_leader[place] = scratch->leader_buckets[bucket];
            scratch->leader_buckets[bucket] = place;
        }
    }
}

void recruit_leaders(World *world) {
    if (hive_mind(world)->leader_count < 2) {
        return;
    }
    const Scratch *scratch = &world->scratch;
    int32_t count = hive_mind_copy_leaders(world);
    fill_leader_grid(world, count);
    for (int32_t place = 0; place < count; place++) {
        Flock *flock = flock_at(world, place);
        if (!flock || !flock_is_listening(flock)) {
            continue;
        }
        Buckets buckets = grid_buckets_around(flock->body.feet, world->capacity.leader_buckets);
        for (int32_t i = 0; i < buckets.count; i++) {
            for (int32_t other = scratch->leader_buckets[buckets.items[i]]; other != NO_PLACE;
                 other = scratch->next_leader[other]) {
                absorb_if_met(world, flock, flock_at(world, other));
            }
        }
    }
}
