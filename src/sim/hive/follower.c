/* A hen in a line. Orders leave marks on her, and cruise.c, tail.c and gather.c move her by those.
 */
#include "sim/hive/flock.h"
#include "sim/hive/hive_mind.h"
#include "sim/hive/line.h"
#include "sim/hive/member.h"

static void follower_start(World *world, MemberId hen) {
    Flock *flock = member_flock(world, hen);
    line_append(world, flock, hen);
    flock_settle(flock);
    hive_mind(world)->members_count++;
}

static void follower_obey(World *world, MemberId hen, Orders orders) {
    unsigned marks = marks_facing(world->hens.marks[hen], orders.direction);
    world->hens.marks[hen] = (uint16_t)((marks & ~(unsigned)MARK_FLAPS) | orders.urges);
}

static void follower_end(World *world, MemberId hen) {
    line_remove(world, member_flock(world, hen), hen);
    hive_mind(world)->members_count--;
}

const HiveBehaviour follower_behaviour = {
    .start = follower_start,
    .update_orders = follower_obey,
    .end = follower_end,
    .become_follower = member_join,
    .become_leader = member_take_lead,
    .become_inactive = member_fall_asleep,
    .free_member = member_remove,
    .obeys_alone = true,
};
