#include "sim/hive/hive_mind.h"
#include "sim/hive/member.h"
#include <string.h>

int32_t hive_mind_copy_leaders(World *world) {
    int32_t count = hive_mind(world)->leader_count;
    memcpy(world->scratch.leaders_copy, world->leaders, (size_t)count * sizeof(MemberId));
    return count;
}

/* Each leader gets orders[her id * stride], so a stride of 0 gives them all the same. */
static void relay(World *world, const Orders *orders, ptrdiff_t stride) {
    int32_t count = hive_mind_copy_leaders(world);
    for (int32_t i = 0; i < count; i++) {
        MemberId hen = world->scratch.leaders_copy[i];
        if (member_kind(world, hen) == BEHAVIOUR_LEADER) {
            member_behaviour(world, hen)->update_orders(world, hen, orders[hen * stride]);
        }
    }
}

void hive_mind_relay(World *world, Orders orders) {
    relay(world, &orders, 0);
}

void hive_mind_relay_apart(World *world, const Orders *orders_by_hen) {
    relay(world, orders_by_hen, 1);
}

void hive_mind_each_flock(World *world, void (*visit)(World *world, Flock *flock)) {
    int32_t count = hive_mind_copy_leaders(world);
    for (int32_t i = 0; i < count; i++) {
        MemberId hen = world->scratch.leaders_copy[i];
        if (member_kind(world, hen) == BEHAVIOUR_LEADER) {
            visit(world, member_flock(world, hen));
        }
    }
}

void hive_mind_add_leader(World *world, MemberId hen) {
    HiveMind *hive = hive_mind(world);
    member_flock(world, hen)->place = hive->leader_count;
    world->leaders[hive->leader_count++] = hen;
    hive->members_count++;
    hive_mind_pass_focus(world, NO_MEMBER, hen);
}

/* NO_MEMBER when there is none. */
static MemberId leader_nearest(const World *world, Point place) {
    MemberId nearest = NO_MEMBER;
    int32_t least_distance = INT32_MAX;
    for (int32_t i = 0; i < hive_mind(world)->leader_count; i++) {
        Point feet = world->hens.feet[world->leaders[i]];
        int32_t distance = abs(feet.x - place.x) + abs(feet.y - place.y);
        if (distance < least_distance) {
            least_distance = distance;
            nearest = world->leaders[i];
        }
    }
    return nearest;
}

void hive_mind_remove_leader(World *world, MemberId hen) {
    HiveMind *hive = hive_mind(world);
    int32_t place = member_flock(world, hen)->place;
    MemberId moved = world->leaders[--hive->leader_count];
    world->leaders[place] = moved;
    member_flock(world, moved)->place = place;
    hive->members_count--;
    if (hive->focus == hen) {
        hive->focus = leader_nearest(world, world->totals->firefly);
    }
}

void hive_mind_pass_focus(World *world, MemberId from, MemberId to) {
    if (hive_mind(world)->focus == from) {
        hive_mind(world)->focus = to;
    }
}

void hive_mind_switch_focus(World *world) {
    HiveMind *hive = hive_mind(world);
    int32_t hens = world->capacity.hens;
    int32_t nearest = hens;
    for (int32_t i = 0; i < hive->leader_count; i++) {
        if (world->leaders[i] != hive->focus) {
            nearest = least(nearest, (world->leaders[i] - hive->focus + hens) % hens);
        }
    }
    if (nearest < hens) {
        hive->focus = (hive->focus + nearest) % hens;
        emit(world, EVENT_SWITCHED, hive->focus, world->hens.feet[hive->focus], 0);
    }
}
