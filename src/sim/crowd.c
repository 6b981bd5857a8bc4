#include "pecking/sim/crowd.h"
#include "sim/hive/member.h"

const Point *crowd_feet(const World *world) {
    return world->hens.feet;
}

static bool is_asleep(const World *world, MemberId hen) {
    return member_kind(world, hen) == BEHAVIOUR_INACTIVE && world->hens.gait[hen] != GAIT_CARRIED;
}

static bool share_a_cell(Point a, Point b) {
    return a.y == b.y && (a.x == b.x || cell_of(a.x) == cell_of(b.x));
}

SleeperRun crowd_next_sleepers(const World *world, MemberId from) {
    int32_t hens = world->capacity.hens;
    MemberId first = from;
    while (first < hens && !is_asleep(world, first)) {
        first++;
    }
    if (first >= hens) {
        return (SleeperRun){.first = hens};
    }
    const Point *feet = world->hens.feet;
    MemberId end = first + 1;
    while (end < hens && is_asleep(world, end) && share_a_cell(feet[first], feet[end])) {
        end++;
    }
    return (SleeperRun){first, end - first, feet[first]};
}
