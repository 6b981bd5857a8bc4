#include "sim/things/devices.h"
#include "sim/hive/hive_mind.h"
#include "sim/hive/member.h"
#include <string.h>

static void each_device(World *world, EntityType type, void (*visit)(World *, Device *)) {
    for (DeviceId id = 1; id < world->capacity.devices; id++) {
        if (device_entity(world, &world->devices[id])->type == type) {
            visit(world, &world->devices[id]);
        }
    }
}

void devices_place(World *world) {
    for (int32_t i = 0; i < world->level->entity_count; i++) {
        const Entity *entity = &world->level->entities[i];
        if (entity_is_device(entity)) {
            *device_of(world, i) = (Device){.entity = i, .at = feet_in_cell(entity->x, entity->y)};
        }
    }
    /* Splitters first: a floor that moves is no path. */
    each_device(world, ENTITY_SPLITTER, splitter_place);
    each_device(world, ENTITY_PLATFORM, platform_place);
    each_device(world, ENTITY_PERCH, perch_place);
}

void devices_settle(World *world) {
    for (int32_t i = 0; i < world->level->entity_count; i++) {
        const Entity *entity = &world->level->entities[i];
        if (entity_hen_count(entity) > 0 || entity_is_foe(entity)) {
            doors_make_way(world, entity);
        }
    }
    plates_weigh(world);
}

static void find_who_is_perched(World *world) {
    for (int32_t i = 0; i < hive_mind(world)->leader_count; i++) {
        DeviceId perch = hive_mind_flock(world, i)->perch;
        if (perch != NO_DEVICE) {
            world->devices[perch].active = true;
        }
    }
}

static void send_signal(World *world, Device *device) {
    const Entity *entity = device_entity(world, device);
    Signal *signal = &world->scratch.signals[entity->target];
    if (entity->type == ENTITY_PLATE) {
        signal->has_plate = true;
        signal->held |= device->active && !entity->latch;
        signal->latched |= device->active && entity->latch;
    } else if (entity->type == ENTITY_PERCH) {
        signal->has_perch = true;
        signal->sat_on |= device->active;
        signal->steering = moved_by(signal->steering, device->steering);
        device->steering = (Point){0, 0};
    }
}

static void stand_up(World *world, Device *perch) {
    (void)world;
    perch->active = false;
}

void devices_step(World *world) {
    if (world->capacity.devices == 1) {
        return;
    }
    Signal *signals = world->scratch.signals;
    memset(signals, 0, (size_t)world->capacity.ids * sizeof *signals);
    each_device(world, ENTITY_PERCH, stand_up);
    find_who_is_perched(world);
    for (DeviceId id = 1; id < world->capacity.devices; id++) {
        send_signal(world, &world->devices[id]);
    }
    for (int32_t i = 0; i < world->capacity.bosses; i++) {
        /* He is like a plate that latches when he is beaten. In a brawl he was never there. */
        const Foe *boss = &world->foes[world->bosses[i].foe];
        Signal *signal = &signals[world->level->entities[boss->entity].target];
        signal->has_plate = true;
        signal->latched |= boss->mood == FOE_GONE && world->level->mode == MODE_RESCUE;
    }
    signals[NO_ID] = (Signal){0};
    for (DeviceId id = 1; id < world->capacity.devices; id++) {
        Device *device = &world->devices[id];
        const Entity *entity = device_entity(world, device);
        device->timer = count_down(device->timer);
        if (entity->type == ENTITY_DOOR) {
            door_step(world, device, signals[entity->id]);
        } else if (entity->type == ENTITY_PLATFORM) {
            platform_step(world, device, signals[entity->id]);
        }
    }
}

DeviceInfo device_info(const World *world, int32_t entity) {
    const Device *device = device_of(world, entity);
    const Entity *design = device_entity(world, device);
    return (DeviceInfo){
        .at = device->at,
        .moved = device->moved,
        .active = device->active,
        .amount = design->type == ENTITY_FAN ? fan_reach(world, design)
                                             : least(device->weight, design->count),
        .exit = device->exit,
    };
}
