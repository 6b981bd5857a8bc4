#include "sim/hive/drop.h"
#include "sim/hive/barrier.h"
#include "sim/hive/line.h"
#include "sim/hive/member.h"
#include "sim/terrain.h"

static bool is_due(int32_t held_ticks) {
    return held_ticks == 0 || held_ticks == DROP_DELAY_TICKS;
}

static void drop(World *world, Flock *flock, MemberId hen) {
    world->hens.feet[hen] = flock->body.feet;
    world->hens.gait[hen] = GAIT_SINKING;
    member_behaviour(world, hen)->become_inactive(world, hen);
    member_mark(world, hen, MARK_DROPPED, true);
    flock->avoids_dropped = true;
    emit(world, EVENT_HEN_DROPPED, hen, world->hens.feet[hen], 0);
}

void drop_if_told(World *world, Flock *flock) {
    int32_t *held = &flock->drop_held_ticks;
    if (!flock->intent.holds_drop || flock->regroup_ticks > 0) {
        *held = 0;
        return;
    }
    if (is_due(*held)) {
        /* One who waits behind a door cannot be called through it. */
        MemberId last = line_last(world, flock);
        if (last == NO_MEMBER || barrier_parts(world, flock, last) || !flock->body.grounded ||
            !terrain_is_lasting_ground(world, flock->body.feet)) {
            return;
        }
        drop(world, flock, last);
    }
    *held = *held == DROP_DELAY_TICKS ? DROP_DELAY_TICKS - DROP_REPEAT_TICKS + 1 : *held + 1;
}
