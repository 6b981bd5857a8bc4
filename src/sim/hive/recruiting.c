#include "sim/hive/recruiting.h"
#include "sim/forms/form.h"
#include "sim/hive/flock.h"
#include "sim/hive/grid.h"
#include "sim/hive/hive_mind.h"
#include "sim/hive/member.h"
#include "sim/terrain.h"

enum { NO_PLACE = -1 };

static void announce(World *world, const Flock *flock, MemberId first, int32_t count_before) {
    emit(world, EVENT_HENS_JOINED, first, world->hens.feet[first],
         flock->line.count - count_before);
    form_announce_unlocked(world, flock, count_before);
}

void recruit_hen(World *world, Flock *flock, MemberId hen) {
    int32_t count_before = flock->line.count;
    member_behaviour(world, hen)->become_follower(world, hen, flock->leader);
    announce(world, flock, hen, count_before);
}

static bool recruits(const Flock *flock) {
    return flock_is_listening(flock) && form_of(flock)->collects;
}

static bool in_control_box(Point feet, Point centre) {
    return within(feet, centre, CONTROL_BOX, CONTROL_BOX);
}

/* Newcomers board where the flock's body is, which for a tower is its base. */
static bool can_board(const World *world, Point from, const Flock *flock) {
    return terrain_in_reach(world, from, flock->body.feet);
}

static void wake_heap(World *world, Flock *flock, MemberId first) {
    int32_t count_before = flock->line.count;
    for (MemberId hen = first, next = 0; hen != NO_MEMBER; hen = next) {
        next = world->hens.next_in_heap[hen];
        member_behaviour(world, hen)->become_follower(world, hen, flock->leader);
    }
    announce(world, flock, first, count_before);
}

/* True if she has passed over a hen that she dropped. */
static bool wake_heaps_around(World *world, Flock *flock, Point centre) {
    bool has_avoided = false;
    Buckets buckets = grid_buckets_around(centre, world->capacity.roost_buckets);
    for (int32_t i = 0; i < buckets.count; i++) {
        MemberId heap = world->roost_buckets[buckets.items[i]];
        for (MemberId next = 0; heap != NO_MEMBER; heap = next) {
            next = world->hens.next_heap[heap];
            Point feet = world->hens.feet[heap];
            if (!in_control_box(feet, centre)) {
                continue;
            }
            if (flock->avoids_dropped && member_marked(world, heap, MARK_DROPPED)) {
                has_avoided = true;
            } else if (can_board(world, feet, flock)) {
                wake_heap(world, flock, heap);
            }
        }
    }
    return has_avoided;
}

void recruit_sleepers(World *world, Flock *flock) {
    if (!recruits(flock) || world->totals->inactive == 0) {
        return;
    }
    bool has_avoided = wake_heaps_around(world, flock, flock->body.feet);
    int32_t flank = form_hull(flock).half_width - HEN_HALF_WIDTH;
    for (int32_t side = -1; side <= 1 && flank > 0; side += 2) {
        has_avoided |=
            wake_heaps_around(world, flock, moved_by(flock->body.feet, (Point){side * flank, 0}));
    }
    if (flock->shape.lift > 0) {
        wake_heaps_around(world, flock, world->hens.feet[flock->leader]);
    }
    /* A jump on the spot is not walking away. */
    flock->avoids_dropped = has_avoided || (flock->avoids_dropped && !flock->body.grounded);
}

static bool outranks(const World *world, const Flock *one, const Flock *other) {
    MemberId focus = hive_mind(world)->focus;
    if (flock_is_listening(one) != flock_is_listening(other)) {
        return flock_is_listening(one);
    }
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

static void merge(World *world, Flock *one, Flock *other) {
    Flock *winner = outranks(world, one, other) ? one : other;
    const Flock *loser = winner == one ? other : one;
    bool have_just_split = one->apart_ticks > 0 && other->apart_ticks > 0;
    if (recruits(winner) && !have_just_split && can_board(world, loser->body.feet, winner)) {
        recruit_hen(world, winner, loser->leader);
    }
}

static void meet_leaders_around(World *world, int32_t place, Point centre) {
    const Scratch *scratch = &world->scratch;
    Buckets buckets = grid_buckets_around(centre, world->capacity.leader_buckets);
    for (int32_t i = 0; i < buckets.count; i++) {
        /* She stops looking once she has been absorbed herself. */
        for (int32_t near = scratch->leader_buckets[buckets.items[i]];
             near != NO_PLACE && flock_at(world, place); near = scratch->next_leader[near]) {
            Flock *other = flock_at(world, near);
            if (other && near != place && in_control_box(other->body.feet, centre)) {
                merge(world, flock_at(world, place), other);
            }
        }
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
    int32_t count = hive_mind_copy_leaders(world);
    fill_leader_grid(world, count);
    for (int32_t place = 0; place < count; place++) {
        const Flock *flock = flock_at(world, place);
        if (flock && flock_is_listening(flock)) {
            Point top = world->hens.feet[flock->leader];
            bool has_tower = flock->shape.lift > 0;
            meet_leaders_around(world, place, flock->body.feet);
            if (has_tower) {
                meet_leaders_around(world, place, top);
            }
        }
    }
}
