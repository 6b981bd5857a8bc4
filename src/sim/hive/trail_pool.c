#include "sim/hive/trail_pool.h"
#include "sim/hive/rider.h"
#include "sim/terrain.h"

static void empty_closed_trails(World *world) {
    for (MemberId hen = 0; hen < world->capacity.hens; hen++) {
        rider_leave_closed_trail(world, hen);
    }
    /* Twice, since the first may only clear the marks of this tick. */
    trails_sweep(world);
    trails_sweep(world);
}

TrailId trail_open(World *world, const Body *body) {
    Totals *totals = world->totals;
    if (totals->unused_trail == NO_TRAIL && totals->trails_used == world->capacity.trails) {
        empty_closed_trails(world);
    }
    TrailId id = totals->unused_trail;
    if (id == NO_TRAIL) {
        id = totals->trails_used++;
    } else {
        totals->unused_trail = world->trails[id].next_unused;
    }
    trail_begin(&world->trails[id], body);
    if (!terrain_is_firm_ground(world, body->feet) && totals->last_firm.x != 0) {
        world->trails[id].last_firm = totals->last_firm;
    }
    return id;
}

void trail_close(World *world, TrailId id, Cursor exit, TrailId next, Cursor next_cursor) {
    Trail *trail = &world->trails[id];
    trail->use = TRAIL_CLOSED;
    trail->exit = exit;
    trail->next = next;
    trail->next_cursor = next_cursor;
    /* Its riders may have moved already in this tick. */
    trail->ridden = true;
    world->totals->closed_trails++;
}

void trail_mark_ridden(World *world, TrailId id) {
    while (id != NO_TRAIL && world->trails[id].use == TRAIL_CLOSED && !world->trails[id].ridden) {
        world->trails[id].ridden = true;
        id = world->trails[id].next;
    }
}

void trails_sweep(World *world) {
    Totals *totals = world->totals;
    for (TrailId id = 0; id < totals->trails_used && totals->closed_trails > 0; id++) {
        Trail *trail = &world->trails[id];
        if (trail->use == TRAIL_CLOSED && !trail->ridden) {
            trail->use = TRAIL_UNUSED;
            trail->next_unused = totals->unused_trail;
            totals->unused_trail = id;
            totals->closed_trails--;
        }
        trail->ridden = false;
    }
}
