/* A plate is down while enough hens are on it. Each weighs one, and a form weighs all of its own.
 */
#include "sim/forms/form.h"
#include "sim/forms/gather.h"
#include "sim/hive/hive_mind.h"
#include "sim/hive/line.h"
#include "sim/hive/member.h"
#include "sim/hive/roost.h"
#include "sim/things/devices.h"

static void bear_down(World *world, Point feet, int32_t half_width, int32_t hens) {
    int32_t reach = PLATE_REACH + half_width - HEN_HALF_WIDTH;
    Numbers near = things_between(world, feet.x - reach, feet.x + reach);
    for (int32_t i = 0; i < near.count; i++) {
        if (world->level->entities[near.items[i]].type == ENTITY_PLATE) {
            Device *plate = device_of(world, near.items[i]);
            plate->weight += within(feet, plate->at, reach, 0) ? hens : 0;
        }
    }
}

static bool has_plate_near(const World *world, int32_t column) {
    Numbers near =
        things_between(world, column * TILE - PLATE_REACH, (column + 1) * TILE + PLATE_REACH);
    for (int32_t i = 0; i < near.count; i++) {
        if (world->level->entities[near.items[i]].type == ENTITY_PLATE) {
            return true;
        }
    }
    return false;
}

static void weigh_flock(World *world, const Flock *flock) {
    int32_t stacked = gather_stacked(world, flock);
    Point base = flock->regroup_ticks > 0 ? world->hens.feet[flock->leader] : form_footing(flock);
    bear_down(world, base, form_hull(flock).half_width, 1 + stacked);
    const MemberId *line = line_members(world, flock);
    /* Neighbours in a long line are nearly always in one column, and most have no plate near. */
    int32_t bare_column = -1;
    for (int32_t i = stacked; i < flock->line.count; i++) {
        Point feet = world->hens.feet[line[i]];
        if (cell_of(feet.x) == bare_column || feet.y % TILE != 0) {
            continue;
        }
        if (has_plate_near(world, cell_of(feet.x))) {
            bear_down(world, feet, HEN_HALF_WIDTH, 1);
        } else {
            bare_column = cell_of(feet.x);
        }
    }
}

/* Counts no further than `enough`. */
static int32_t sleepers_on(World *world, const Device *plate, int32_t enough) {
    Point left = {plate->at.x - PLATE_REACH, plate->at.y};
    Point right = {plate->at.x + PLATE_REACH, plate->at.y};
    int32_t count = 0;
    for (int32_t i = roost_find_heaps(world, left, right) - 1; i >= 0; i--) {
        for (MemberId hen = world->scratch.heaps[i]; hen != NO_MEMBER && count < enough;
             hen = world->hens.next_in_heap[hen]) {
            count++;
        }
    }
    return count;
}

static bool is_plate(const World *world, DeviceId id) {
    return device_entity(world, &world->devices[id])->type == ENTITY_PLATE;
}

static void press_or_release(World *world, Device *plate) {
    const Entity *entity = device_entity(world, plate);
    bool is_down = plate->weight >= entity->count || (entity->latch && plate->active);
    if (is_down != plate->active) {
        plate->active = is_down;
        emit(world, is_down ? EVENT_PLATE_PRESSED : EVENT_PLATE_RELEASED, NO_MEMBER, plate->at,
             plate->entity);
    }
}

void plates_weigh(World *world) {
    if (!world->layout.has_plates) {
        return;
    }
    for (DeviceId id = 1; id < world->capacity.devices; id++) {
        Device *plate = &world->devices[id];
        if (is_plate(world, id)) {
            plate->weight = sleepers_on(world, plate, device_entity(world, plate)->count);
        }
    }
    for (int32_t i = 0; i < hive_mind(world)->leader_count; i++) {
        weigh_flock(world, hive_mind_flock(world, i));
    }
    for (DeviceId id = 1; id < world->capacity.devices; id++) {
        if (is_plate(world, id)) {
            press_or_release(world, &world->devices[id]);
        }
    }
}

static bool is_on_pressed_plate(const World *world, Point feet) {
    Numbers near = things_between(world, feet.x - PLATE_REACH, feet.x + PLATE_REACH);
    for (int32_t i = 0; i < near.count; i++) {
        int32_t entity = near.items[i];
        if (world->level->entities[entity].type == ENTITY_PLATE &&
            device_of(world, entity)->active &&
            within(feet, device_of(world, entity)->at, PLATE_REACH, 0)) {
            return true;
        }
    }
    return false;
}

int32_t world_hens_on_plates(const World *world) {
    int32_t count = 0;
    for (MemberId hen = 0; world->layout.has_plates && hen < world->capacity.hens; hen++) {
        count += member_kind(world, hen) == BEHAVIOUR_INACTIVE &&
                 world->hens.gait[hen] == GAIT_ROOSTING &&
                 is_on_pressed_plate(world, world->hens.feet[hen]);
    }
    return count;
}
