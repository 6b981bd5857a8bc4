/* A sleeping hen. She obeys nobody until she is woken. */
#include "sim/hive/member.h"
#include "sim/hive/roost.h"
#include "sim/hive/sleepers.h"

static void inactive_start(World *world, MemberId hen) {
    world->totals->inactive++;
    sleepers_put_to_bed(world, hen);
}

static void inactive_end(World *world, MemberId hen) {
    world->totals->inactive--;
    if (world->hens.gait[hen] == GAIT_ROOSTING) {
        roost_remove(world, hen);
    }
}

const HiveBehaviour inactive_behaviour = {
    .start = inactive_start,
    .update_orders = member_ignore_orders,
    .end = inactive_end,
    .become_follower = member_join,
    .become_leader = member_take_lead,
    .become_inactive = member_ignore_event,
    .free_member = member_remove,
};
