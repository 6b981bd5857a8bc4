#include "sim/things/things.h"
#include "sim/checkpoints.h"
#include "sim/hive/owlets.h"
#include "sim/terrain.h"

/* How near a hen's feet must come, across and above, to the feet of each thing. */
typedef struct {
    int32_t across, above;
    /* NULL for an entity that is not touched at all. */
    void (*touch)(World *world, Flock *flock, int32_t entity, Point at);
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
    if (terrain_is_clear(world->level, at, height) && checkpoints_touch(world)) {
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
    [ENTITY_OWLET] = {14 * PIXEL, TILE, wake_owlet},
    [ENTITY_GRAIN] = {12 * PIXEL, 6 * PIXEL, peck_at_grain},
    [ENTITY_CHECKPOINT] = {14 * PIXEL, 4 * TILE, reach_checkpoint},
    [ENTITY_COOP] = {TILE, 2 * TILE, reach_coop},
};

void things_index(World *world) {
    const Level *level = world->level;
    int32_t *starts = world->scratch.column_starts;
    for (int32_t i = 0; i < level->entity_count; i++) {
        starts[level->entities[i].x + 2] += things[level->entities[i].type].touch != NULL;
    }
    for (int32_t column = 0; column < level->width; column++) {
        starts[column + 2] += starts[column + 1];
    }
    /* Filling a column moves its count on to where the next one starts. */
    for (int32_t i = 0; i < level->entity_count; i++) {
        if (things[level->entities[i].type].touch) {
            world->scratch.things_by_column[starts[level->entities[i].x + 1]++] = i;
        }
    }
}

/* With no flock it is the firefly that touches. */
static void touch_things(World *world, Flock *flock, Point feet, int32_t lift) {
    const int32_t *starts = world->scratch.column_starts;
    int32_t column = cell_of(feet.x);
    int32_t end = starts[least(column + 2, world->level->width)];
    for (int32_t i = starts[most(column - 1, 0)]; i < end; i++) {
        int32_t index = world->scratch.things_by_column[i];
        const Entity *entity = &world->level->entities[index];
        const Thing *thing = &things[entity->type];
        Point at = feet_in_cell(entity->x, entity->y);
        bool touches = abs(feet.x - at.x) < thing->across && feet.y > at.y - thing->above &&
                       feet.y - lift - HEN_HEIGHT < at.y;
        if (touches && !world->entity_used[index] && (flock || entity->type == ENTITY_OWLET)) {
            thing->touch(world, flock, index, at);
        }
    }
}

static void take_corn(World *world, const Flock *flock) {
    Cells cells = terrain_cells(flock->body.feet, flock->tower.height);
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            if (world_tile(world, column, row) == TILE_CORN) {
                int32_t cell = row * world->level->width + column;
                world->cleared_cells[cell / 8] |= (uint8_t)(1U << cell % 8);
                world->totals->corn++;
                emit(world, EVENT_CORN_TAKEN, flock->leader, feet_in_cell(column, row), 0);
            }
        }
    }
}

Tile world_tile(const World *world, int32_t column, int32_t row) {
    Tile tile = level_tile(world->level, column, row);
    if (tile != TILE_CORN) {
        return tile;
    }
    int32_t cell = row * world->level->width + column;
    return world->cleared_cells[cell / 8] & 1U << cell % 8 ? TILE_AIR : tile;
}

void things_touch(World *world, Flock *flock) {
    flock->coop_ticks = count_down(flock->coop_ticks);
    if (flock->regroup_ticks == 0) {
        take_corn(world, flock);
        touch_things(world, flock, flock->body.feet, flock->tower.height);
    }
}

void things_touch_by_firefly(World *world) {
    Point firefly = world->totals->firefly;
    touch_things(world, NULL, (Point){firefly.x, firefly.y + HEN_HEIGHT / 2}, 0);
}
