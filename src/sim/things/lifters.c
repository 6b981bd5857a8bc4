/* Springs, which throw a line or a ball, and fans, which lift a kite. */
#include "sim/forms/form.h"
#include "sim/things/devices.h"

void spring_touch(World *world, Flock *flock, int32_t entity, Point at) {
    (void)at;
    /* An heir who regroups on one is not thrown, or each in turn could go the way of the last. */
    if (form_of(flock)->bounces && form_can_move(flock) && flock->body.grounded &&
        !flock->awaits_orders) {
        flock->spring = device_id(world, device_of(world, entity));
    }
}

bool spring_throws(World *world, Flock *flock) {
    const Device *spring = &world->devices[flock->spring];
    /* She may have started a form on it since. */
    bool throws = flock->spring != NO_DEVICE && form_of(flock)->bounces && form_can_move(flock);
    flock->spring = NO_DEVICE;
    if (throws) {
        body_spring(&flock->body, world);
        emit(world, EVENT_SPRUNG, flock->leader, spring->at, spring->entity);
    }
    return throws;
}

int32_t fan_reach(const World *world, const Entity *fan) {
    int32_t cells = 0;
    while (cells < fan->size && !tile_is_wall(world_tile(world, fan->x, fan->y - cells))) {
        cells++;
    }
    return cells * TILE;
}

bool fans_blow_at(const World *world, Point feet) {
    Numbers near = things_between(world, feet.x - FAN_HALF_WIDTH, feet.x + FAN_HALF_WIDTH);
    for (int32_t i = 0; i < near.count; i++) {
        const Entity *entity = &world->level->entities[near.items[i]];
        Point from = offset_between(feet, feet_in_cell(entity->x, entity->y));
        if (entity->type == ENTITY_FAN && abs(from.x) <= FAN_HALF_WIDTH && from.y >= 0 &&
            from.y < fan_reach(world, entity)) {
            return true;
        }
    }
    return false;
}
