#include "sim/hive/line.h"
#include <string.h>

static void copy_ids(MemberId *to, const MemberId *from, int32_t count) {
    memmove(to, from, (size_t)count * sizeof *to);
}

/* Packs every line at the arena's start, which takes back the spans that lines have outgrown. */
static void compact(World *world) {
    int32_t used = 0;
    for (FlockId id = 0; id < world->capacity.flocks; id++) {
        Flock *flock = &world->flocks[id];
        copy_ids(world->scratch.spare_line + used, line_members(world, flock), flock->line.count);
        flock->line = (Line){used, flock->line.count, flock->line.count};
        used += flock->line.count;
    }
    copy_ids(world->lines, world->scratch.spare_line, used);
    world->totals->lines_used = used;
}

static void make_room(World *world, Flock *flock, int32_t count) {
    if (count <= flock->line.capacity) {
        return;
    }
    int32_t capacity = count + count / 2;
    if (world->totals->lines_used + capacity > world->capacity.lines) {
        compact(world);
    }
    int32_t start = world->totals->lines_used;
    copy_ids(world->lines + start, line_members(world, flock), flock->line.count);
    flock->line = (Line){start, flock->line.count, capacity};
    world->totals->lines_used += capacity;
}

MemberId line_last(const World *world, const Flock *flock) {
    return flock->line.count > 0 ? line_members(world, flock)[flock->line.count - 1] : NO_MEMBER;
}

MemberId line_hindmost(const World *world, const Flock *flock) {
    return flock->line.count > 0 ? line_last(world, flock) : flock->leader;
}

void line_append(World *world, Flock *flock, MemberId hen) {
    make_room(world, flock, flock->line.count + 1);
    line_members(world, flock)[flock->line.count++] = hen;
}

void line_remove(World *world, Flock *flock, MemberId hen) {
    MemberId *members = line_members(world, flock);
    int32_t index = --flock->line.count;
    while (members[index] != hen) {
        index--;
    }
    copy_ids(members + index, members + index + 1, flock->line.count - index);
}

void line_hand_over(World *world, Flock *from, int32_t first, Flock *to) {
    make_room(world, to, to->line.count + from->line.count - first);
    for (int32_t i = first; i < from->line.count; i++) {
        MemberId hen = line_members(world, from)[i];
        line_members(world, to)[to->line.count++] = hen;
        world->hens.flock[hen] = (FlockId)(to - world->flocks);
    }
    from->line.count = first;
    to->has_waiting |= from->has_waiting;
}
