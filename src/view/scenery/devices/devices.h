/* Plates, doors, platforms, perches, bells and their heaps, splitters, springs and fans.
 * This remembers what a world does not: where each was a tick ago, and when it last acted. */
#pragma once
#include "pecking/sim/world.h"
#include "view/scenery/clock.h"
#include "view/scenery/devices/art.h"

typedef struct Device Device;

typedef struct {
    const World *world;
    DeviceArt art;
    Device *items; /* in the order of the level's entities */
    int32_t count;
    Clock clock;
} Devices;

/* Back to front. The ground goes between the last two. */
typedef enum { DEVICE_WAYS, DEVICE_BODIES, DEVICE_FRONTS, DEVICE_LAYER_COUNT } DeviceLayer;

/* False when out of memory. A missing sprite fails the canvas. Free it in either case. */
bool devices_load(Devices *devices, Canvas *canvas, Font *font, const World *world);
void devices_free(Devices *devices);

/* Call once after each step of the clock. */
void devices_tick(Devices *devices, Clock clock);

/* Draws in the canvas's current world space. */
void devices_draw(const Devices *devices, DeviceLayer layer, float blend);
