/* Indexes of the level, made once at load, so that a hen looks only at what is beside her. */
#pragma once
#include "sim/state.h"

/* A platform is listed in every strip of this many columns that it ever reaches. */
enum { STRIP_COLUMNS = 64 };
int32_t layout_strip_entries(const Level *level);

void layout_build(World *world);
/* The level's tiles, with every door shut. */
void layout_copy_tiles(uint8_t *tiles, const Level *level);

typedef struct {
    const int32_t *items;
    int32_t count;
} Numbers;

/* The entities that stand between two x coordinates, and some others in the same columns. */
Numbers things_between(const World *world, int32_t left, int32_t right);
/* Every platform that can be under a form centred on x, as DeviceIds, and some others. */
Numbers platforms_near(const World *world, int32_t x);

static inline Device *device_of(const World *world, int32_t entity) {
    return &world->devices[world->layout.numbers[entity]];
}

static inline const Entity *device_entity(const World *world, const Device *device) {
    return &world->level->entities[device->entity];
}
