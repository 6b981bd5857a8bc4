#include "sim/hive/flock.h"
#include "sim/body.h"
#include "sim/forms/form.h"
#include "sim/hive/footsteps.h"
#include "sim/hive/rider.h"
#include "sim/hive/trail_pool.h"

void flocks_reset(World *world) {
    world->totals->unused_flock = NO_FLOCK;
    for (FlockId id = world->capacity.flocks - 1; id >= 0; id--) {
        flock_close(world, &world->flocks[id]);
    }
}

FlockId flock_open(World *world, Point feet) {
    FlockId id = world->totals->unused_flock;
    if (id != NO_FLOCK) {
        Flock *flock = &world->flocks[id];
        world->totals->unused_flock = flock->next_unused;
        flock->body = body_at(world, feet);
        flock->trail =
            world->level->mode == MODE_BRAWL ? NO_TRAIL : trail_open(world, &flock->body);
    }
    return id;
}

void flock_close(World *world, Flock *flock) {
    *flock =
        (Flock){.leader = NO_MEMBER, .next_unused = world->totals->unused_flock, .trail = NO_TRAIL};
    world->totals->unused_flock = (FlockId)(flock - world->flocks);
}

void flock_settle(Flock *flock) {
    if (flock->settle_ticks == 0 && flock->intent.jump_ticks == 0) {
        flock->settle_ticks = SETTLE_TICKS;
    }
}

Cursor flock_boarding_crumb(World *world, Flock *flock) {
    return trail_pin(flock_trail(world, flock), flock->body.feet,
                     footing_of(world, &flock->body).on_ground);
}

Cursor flock_dismount(World *world, Flock *flock) {
    Cursor footing = flock_boarding_crumb(world, flock);
    form_end(world, flock);
    if (world->hens.gait[flock->leader] == GAIT_LEADING) {
        rider_seat(world, flock->leader, flock->trail, flock_trail(world, flock)->newest);
    }
    return footing;
}
