#include "sim/hive/relay.h"
#include "sim/hive/line.h"
#include "sim/shares.h"
#include <string.h>

typedef struct {
    World *world;
    Orders orders;
    const MemberId *line;
    int32_t count;
} Relay;

static void relay_to_share(void *work, int32_t worker, int32_t share) {
    (void)worker;
    const Relay relay = *(const Relay *)work;
    int32_t end = least((share + 1) * LIGHT_SHARE_HENS, relay.count);
    for (int32_t i = share * LIGHT_SHARE_HENS; i < end; i++) {
        MemberId hen = relay.line[i];
        member_behaviour(relay.world, hen)->update_orders(relay.world, hen, relay.orders);
    }
}

/* Any answer may change the line, so this walks a copy and skips those who have left. */
static void relay_warily(Relay relay, FlockId flock) {
    World *world = relay.world;
    MemberId *copy = world->scratch.line_copy;
    memcpy(copy, relay.line, (size_t)relay.count * sizeof *copy);
    for (int32_t i = 0; i < relay.count; i++) {
        MemberId hen = copy[i];
        if (member_kind(world, hen) == BEHAVIOUR_FOLLOWER && world->hens.flock[hen] == flock) {
            member_behaviour(world, hen)->update_orders(world, hen, relay.orders);
        }
    }
}

void relay_down_line(World *world, FlockId flock, Orders orders) {
    const Flock *led = &world->flocks[flock];
    Relay relay = {world, orders, line_members(world, led), led->line.count};
    if (world->behaviours[BEHAVIOUR_FOLLOWER]->obeys_alone) {
        jobs_run(world->crew, relay_to_share, &relay,
                 (relay.count + LIGHT_SHARE_HENS - 1) / LIGHT_SHARE_HENS);
    } else {
        relay_warily(relay, flock);
    }
}
