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

void roost_lift_heap(World *world, MemberId first) {
    *link_to_heap(world, world->hens.feet[first]) = world->hens.next_heap[first];
}

void roost_set_heap(World *world, MemberId first, Point to) {
    Hens *hens = &world->hens;
    MemberId *link = link_to_heap(world, to);
    MemberId last = first;
    for (MemberId hen = first; hen != NO_MEMBER; hen = hens->next_in_heap[hen]) {
        hens->feet[hen] = to;
        last = hen;
    }
    hens->next_in_heap[last] = *link;
    hens->next_heap[first] = *link == NO_MEMBER ? NO_MEMBER : hens->next_heap[*link];
    *link = first;
}

static int32_t grid_floor(int32_t coordinate) {
    return coordinate - (int32_t)((uint32_t)coordinate % GRID_CELL);
}

static bool is_between(int32_t value, int32_t low, int32_t high) {
    return value >= low && value <= high;
}

int32_t roost_find_heaps(World *world, Point top_left, Point bottom_right) {
    int32_t count = 0;
    for (int32_t y = top_left.y; y <= bottom_right.y; y = grid_floor(y) + GRID_CELL) {
        for (int32_t x = top_left.x; x <= bottom_right.x; x = grid_floor(x) + GRID_CELL) {
            /* Cells may share a bucket, so each takes only its own heaps. */
            Point end = {least(bottom_right.x, grid_floor(x) + GRID_CELL - 1),
                         least(bottom_right.y, grid_floor(y) + GRID_CELL - 1)};
            uint32_t bucket = grid_bucket((Point){x, y}, world->capacity.roost_buckets);
            for (MemberId heap = world->roost_buckets[bucket]; heap != NO_MEMBER;
                 heap = world->hens.next_heap[heap]) {
                Point feet = world->hens.feet[heap];
                if (is_between(feet.x, x, end.x) && is_between(feet.y, y, end.y)) {
                    world->scratch.heaps[count++] = heap;
                }
            }
        }
    }
    return count;
}
