/* A hen who is not in the world: lost, or not yet placed. An old id is thus always safe to use. */
#include "sim/hive/member.h"

static void freed_start(World *world, MemberId hen) {
    (void)hen;
    world->totals->freed++;
}

static void freed_end(World *world, MemberId hen) {
    (void)hen;
    world->totals->freed--;
}

static void freed_ignore_leader(World *world, MemberId hen, MemberId leader) {
    (void)world, (void)hen, (void)leader;
}

static void freed_ignore_hazard(World *world, MemberId hen, Hazard cause) {
    (void)world, (void)hen, (void)cause;
}

const HiveBehaviour freed_behaviour = {
    .start = freed_start,
    .update_orders = member_ignore_orders,
    .end = freed_end,
    .become_follower = freed_ignore_leader,
    .become_leader = member_ignore_lead,
    .become_inactive = member_ignore_event,
    .free_member = freed_ignore_hazard,
};
