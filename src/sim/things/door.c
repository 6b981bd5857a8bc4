/* A door is a column of wall while it is shut. It never shuts on a leader, a sleeper or a foe. */
#include "sim/hive/sleepers.h"
#include "sim/things/devices.h"
#include "sim/things/occupants.h"

static Cells doorway(const World *world, const Device *door) {
    const Entity *entity = device_entity(world, door);
    return (Cells){entity->x, entity->y - entity->size + 1, entity->x, entity->y};
}

static void set_open(World *world, Device *door, bool open) {
    Cells cells = doorway(world, door);
    door->active = open;
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        if (tiles_ever_include(world, cells_in_row(cells, row), 1 << TILE_DOOR)) {
            tile_set_gone(world, cells.left, row, open);
        }
    }
    sleepers_unsettle(world, cells.left, cells.top);
    emit(world, open ? EVENT_DOOR_OPENED : EVENT_DOOR_SHUT, NO_MEMBER, door->at, door->entity);
}

void door_step(World *world, Device *door, Signal signal) {
    if (signal.held || signal.latched || signal.sat_on) {
        /* Or it would flicker as a line files over the plate. */
        door->timer = DOOR_LINGER_TICKS;
        if (!door->active) {
            set_open(world, door, true);
        }
    } else if (door->active && door->timer == 0 &&
               !occupants_hold_open(world, doorway(world, door))) {
        set_open(world, door, false);
    }
}

void doors_make_way(World *world, const Entity *entity) {
    Cells cell = {entity->x, entity->y, entity->x, entity->y};
    Numbers near = things_between(world, cell.left * TILE, cell.left * TILE);
    for (int32_t i = 0; i < near.count && tiles_include(world, cell, 1 << TILE_DOOR); i++) {
        if (world->level->entities[near.items[i]].type == ENTITY_DOOR &&
            cells_meet(doorway(world, device_of(world, near.items[i])), cell)) {
            set_open(world, device_of(world, near.items[i]), true);
        }
    }
}
