#include "sim/things/things.h"
#include "sim/checkpoints.h"
#include "sim/forms/form.h"
#include "sim/hive/hive_mind.h"
#include "sim/hive/member.h"
#include "sim/hive/owlets.h"
#include "sim/things/devices.h"

/* How near a hen's feet must come, across and above, to the feet of each thing. */
typedef struct {
    int32_t across, above;
    /* NULL for an entity that is not touched at all. */
    void (*touch)(World *world, Flock *flock, int32_t entity, Point at);
    bool is_collected; /* so some forms pass it by */
} Thing;

static void wake_owlet(World *world, Flock *flock, int32_t entity, Point at) {
    (void)flock;
    world->entity_used[entity] = true;
    owlets_add(world, at);
}

static void peck_at_grain(World *world, Flock *flock, int32_t entity, Point at) {
    if (flock->hijack_ticks == 0) {
        world->entity_used[entity] = true;
        flock->hijack_ticks = HIJACK_TICKS;
        emit(world, EVENT_HIJACKED, flock->leader, at, 0);
    }
}

static void reach_checkpoint(World *world, Flock *flock, int32_t entity, Point at) {
    /* It is tall, but does not reach through a ceiling. */
    int32_t height = most(at.y - flock->body.feet.y, 0);
    if (terrain_is_clear(world, at, hull_lifted(height)) && checkpoints_touch(world)) {
        world->entity_used[entity] = true;
        emit(world, EVENT_CHECKPOINT, flock->leader, at, 0);
    }
}

static void reach_coop(World *world, Flock *flock, int32_t entity, Point at) {
    (void)entity;
    int32_t missing = world->level->goal_hens - (1 + flock->line.count);
    if (missing <= 0 && world->totals->status == STATUS_PLAYING) {
        world->totals->status = STATUS_WON;
        emit(world, EVENT_WON, flock->leader, at, 0);
    } else if (missing > 0 && flock->coop_ticks == 0) {
        emit(world, EVENT_COOP_WANTS_MORE, flock->leader, at, missing);
    }
    flock->coop_ticks = TICKS_PER_SECOND;
}

/* A checkpoint is taller than a jump, so nobody misses one by chance. None reaches past the
 * next column, or through a wall beside it. */
static const Thing things[ENTITY_TYPE_COUNT] = {
    [ENTITY_OWLET] = {14 * PIXEL, TILE, wake_owlet, true},
    [ENTITY_GRAIN] = {12 * PIXEL, 6 * PIXEL, peck_at_grain, true},
    [ENTITY_CHECKPOINT] = {14 * PIXEL, 4 * TILE, reach_checkpoint, false},
    [ENTITY_COOP] = {TILE, 2 * TILE, reach_coop, false},
    [ENTITY_PERCH] = {TILE, PIXEL, perch_touch, false},
    [ENTITY_BELL] = {14 * PIXEL, 2 * TILE, bell_touch, false},
    [ENTITY_SPLITTER] = {10 * PIXEL, 2 * TILE, splitter_touch, false},
    [ENTITY_SPRING] = {10 * PIXEL, PIXEL, spring_touch, false},
};

static Point place_of(const World *world, int32_t entity) {
    const Entity *design = &world->level->entities[entity];
    return entity_is_device(design) ? device_of(world, entity)->at
                                    : feet_in_cell(design->x, design->y);
}

/* With no flock it is the firefly that touches. */
static void touch_if_near(World *world, Flock *flock, Point feet, Hull hull, int32_t entity) {
    EntityType type = world->level->entities[entity].type;
    const Thing *thing = &things[type];
    bool takes_it = flock ? !thing->is_collected || form_of(flock)->collects : type == ENTITY_OWLET;
    Point at = place_of(world, entity);
    if (thing->touch && takes_it && !world->entity_used[entity] &&
        abs(feet.x - at.x) < thing->across + hull.half_width - HEN_HALF_WIDTH &&
        feet.y > at.y - thing->above && feet.y - hull.height < at.y) {
        thing->touch(world, flock, entity, at);
    }
}

static void touch_things(World *world, Flock *flock, Point feet, Hull hull) {
    int32_t reach = TILE + hull.half_width - HEN_HALF_WIDTH;
    Numbers near = things_between(world, feet.x - reach, feet.x + reach);
    for (int32_t i = 0; i < near.count; i++) {
        touch_if_near(world, flock, feet, hull, near.items[i]);
    }
}

static void take_corn(World *world, const Flock *flock) {
    Cells cells = terrain_cells(flock->body.feet, form_hull(flock));
    for (Point at; tiles_take_corn(world, cells, &at);) {
        emit(world, EVENT_CORN_TAKEN, flock->leader, at, 0);
    }
}

void things_touch(World *world, Flock *flock) {
    flock->coop_ticks = count_down(flock->coop_ticks);
    if (flock->regroup_ticks > 0) {
        return;
    }
    if (form_of(flock)->collects) {
        take_corn(world, flock);
    }
    touch_things(world, flock, flock->body.feet, form_hull(flock));
    /* A perch that rides a platform is no longer in its own column. */
    DeviceId perch = world->devices[flock->body.platform].partner;
    if (perch != NO_DEVICE) {
        touch_if_near(world, flock, flock->body.feet, form_hull(flock),
                      world->devices[perch].entity);
    }
}

void things_touch_by_firefly(World *world) {
    MemberId focus = hive_mind(world)->focus;
    Point firefly = world->totals->firefly;
    if (focus == NO_MEMBER || form_of(member_flock(world, focus))->collects) {
        touch_things(world, NULL, (Point){firefly.x, firefly.y + HEN_HEIGHT / 2}, HEN_HULL);
    }
}
