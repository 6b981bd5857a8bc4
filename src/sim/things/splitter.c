/* A splitter gives the back half of a passing line a leader of its own, on its other path. */
#include "sim/hive/flock.h"
#include "sim/hive/line.h"
#include "sim/hive/rider.h"
#include "sim/hive/trail_pool.h"
#include "sim/terrain.h"
#include "sim/things/devices.h"

static bool is_path(const World *world, Point feet) {
    return terrain_is_lasting_ground(world, feet) && terrain_is_clear(world, feet, HEN_HULL) &&
           terrain_platform_under(world, feet, HEN_HULL) == NO_DEVICE;
}

void splitter_place(World *world, Device *splitter) {
    const Entity *entity = device_entity(world, splitter);
    splitter->exit = feet_in_cell(entity->to_x, entity->to_y);
    if (!same_point(splitter->exit, splitter->at)) {
        return;
    }
    /* One up, one down, two up and so on. With no other floor in the map, both halves share this
     * one. */
    for (int32_t down = -1; abs(down) <= SPLITTER_SEARCH_CELLS;
         down = down < 0 ? -down : -down - 1) {
        if (entity->y + down >= 0 && is_path(world, feet_in_cell(entity->x, entity->y + down))) {
            splitter->exit = feet_in_cell(entity->x, entity->y + down);
            return;
        }
    }
}

/* A closed copy of the front half's trail, which leads to the splitter and out of its exit. */
static TrailId branch_off(World *world, Flock *front, const Flock *back) {
    Cursor fork = flock_boarding_crumb(world, front);
    TrailId branch = trail_open(world, &front->body);
    world->trails[branch] = *flock_trail(world, front);
    trail_close(world, branch, fork, back->trail, flock_trail(world, back)->newest);
    return branch;
}

static void split(World *world, Flock *front, FlockId back_id) {
    Flock *back = &world->flocks[back_id];
    TrailId branch = branch_off(world, front, back);
    int32_t staying = front->line.count / 2;
    for (int32_t i = staying; i < front->line.count; i++) {
        MemberId hen = line_members(world, front)[i];
        rider_leave_closed_trail(world, hen);
        world->hens.trail[hen] = branch;
    }
    line_hand_over(world, front, staying + 1, back);
    MemberId hen = line_last(world, front);
    member_behaviour(world, hen)->become_leader(world, hen, back_id);
    back->regroup_ticks = SPLIT_REGROUP_TICKS;
    front->apart_ticks = back->apart_ticks = SPLIT_APART_TICKS;
}

void splitter_touch(World *world, Flock *flock, int32_t entity, Point at) {
    Point exit = device_of(world, entity)->exit;
    if (flock->form != FORM_LINE || flock->line.count == 0 || flock->apart_ticks > 0 ||
        flock->body.velocity.x == 0 || !terrain_is_clear(world, exit, HEN_HULL)) {
        return;
    }
    FlockId back = flock_open(world, exit);
    if (back != NO_FLOCK) {
        split(world, flock, back);
        emit(world, EVENT_LINE_SPLIT, world->flocks[back].leader, at, entity);
    }
}
