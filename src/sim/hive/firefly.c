#include "sim/hive/firefly.h"
#include "sim/forms/form.h"
#include "sim/hive/footsteps.h"
#include "sim/hive/hive_mind.h"
#include "sim/hive/member.h"

static Point hover_point(const World *world) {
    MemberId focus = hive_mind(world)->focus;
    if (focus == NO_MEMBER) {
        return world->totals->firefly;
    }
    Point feet = world->hens.feet[focus];
    const Flock *flock = member_flock(world, focus);
    int32_t over_form = form_hull(flock).height - flock->shape.lift - HEN_HEIGHT;
    return (Point){feet.x, feet.y - over_form - FIREFLY_HEIGHT};
}

void firefly_place(World *world) {
    world->totals->firefly = hover_point(world);
}

static int32_t ease(int32_t from, int32_t to) {
    return approach(from, to, abs(to - from) / FIREFLY_EASE + 1);
}

void firefly_move(World *world) {
    Point *firefly = &world->totals->firefly;
    Point goal = hover_point(world);
    *firefly = (Point){ease(firefly->x, goal.x), ease(firefly->y, goal.y)};
}

void firefly_check_lost(World *world, Flock *flock) {
    MemberId hen = flock->leader;
    if (hen != hive_mind(world)->focus && flock->regroup_ticks == 0 &&
        !level_leash_reaches(world->level, world->totals->firefly, world->hens.feet[hen]) &&
        footing_of(world, &flock->body).on_ground) {
        member_behaviour(world, hen)->become_inactive(world, hen);
    }
}
