/* A perch hijacks the leader who steps on it: her direction then drives its machine. */
#include "sim/hive/flock.h"
#include "sim/terrain.h"
#include "sim/things/devices.h"

void perch_place(World *world, Device *perch) {
    DeviceId id = terrain_platform_under(world, perch->at, HEN_HULL);
    if (id != NO_DEVICE && world->devices[id].partner == NO_DEVICE) {
        world->devices[id].partner = device_id(world, perch);
        perch->partner = id;
    }
}

static bool sits_on(const Flock *flock, const Device *perch) {
    return flock->body.grounded && within(flock->body.feet, perch->at, PERCH_REACH, 0);
}

void perch_touch(World *world, Flock *flock, int32_t entity, Point at) {
    Device *perch = device_of(world, entity);
    /* One who has just been told to jump is not caught. */
    if (flock->form == FORM_LINE && flock_is_listening(flock) && sits_on(flock, perch) &&
        flock->intent.jump_ticks == 0 && flock->perch_left != device_id(world, perch)) {
        flock->perch = device_id(world, perch);
        flock->body.velocity.x = 0;
        emit(world, EVENT_HIJACKED, flock->leader, at, 0);
    }
}

void perch_take_orders(World *world, Flock *flock, Orders orders) {
    /* Under a low ceiling her jump comes down on it again. */
    if (flock->perch_left != NO_DEVICE &&
        !within(flock->body.feet, world->devices[flock->perch_left].at, PERCH_REACH,
                TILE + TILE / 2)) {
        flock->perch_left = NO_DEVICE;
    }
    if (flock->perch == NO_DEVICE) {
        return;
    }
    Device *perch = &world->devices[flock->perch];
    if (orders.wants_jump || !sits_on(flock, perch)) {
        flock->perch_left = flock->perch;
        flock->perch = NO_DEVICE;
    } else {
        perch->steering = (Point){orders.direction, orders.vertical};
    }
}
