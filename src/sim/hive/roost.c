#include "sim/hive/roost.h"
#include "sim/hive/grid.h"

void roost_reset(World *world) {
    for (int32_t i = 0; i < world->capacity.roost_buckets; i++) {
        world->roost_buckets[i] = NO_MEMBER;
    }
}

/* The link that names the heap at a point, or the bucket's last link if there is none. */
static MemberId *link_to_heap(World *world, Point feet) {
    MemberId *link = &world->roost_buckets[grid_bucket(feet, world->capacity.roost_buckets)];
    while (*link != NO_MEMBER && !same_point(world->hens.feet[*link], feet)) {
        link = &world->hens.next_heap[*link];
    }
    return link;
}

void roost_add(World *world, MemberId hen) {
    Hens *hens = &world->hens;
    MemberId *link = link_to_heap(world, hens->feet[hen]);
    hens->next_in_heap[hen] = *link;
    hens->next_heap[hen] = *link == NO_MEMBER ? NO_MEMBER : hens->next_heap[*link];
    hens->gait[hen] = GAIT_ROOSTING;
    *link = hen;
}

void roost_remove(World *world, MemberId hen) {
    Hens *hens = &world->hens;
    MemberId *link = link_to_heap(world, hens->feet[hen]);
    MemberId next = hens->next_in_heap[hen];
    if (*link != hen) {
        MemberId before = *link;
        while (hens->next_in_heap[before] != hen) {
            before = hens->next_in_heap[before];
        }
        hens->next_in_heap[before] = next;
    } else if (next == NO_MEMBER) {
        *link = hens->next_heap[hen];
    } else {
        hens->next_heap[next] = hens->next_heap[hen];
        *link = next;
    }
}
