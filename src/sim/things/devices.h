/* The machines of a level. Plates and perches send a Signal to the id that they target, and each
 * door and platform with that id acts on it. Each kind has a file of its own. */
#pragma once
#include "sim/hive/orders.h"
#include "sim/layout.h"

/* At the start: the first before the hens are placed, the second after. */
void devices_place(World *world);
void devices_settle(World *world);
/* Before anyone moves. */
void devices_step(World *world);

static inline DeviceId device_id(const World *world, const Device *device) {
    return (DeviceId)(device - world->devices);
}

/* After everyone has moved. */
void plates_weigh(World *world);

void door_step(World *world, Device *door, Signal signal);
/* Opens the one, if any, that a hen or a foe starts in. */
void doors_make_way(World *world, const Entity *entity);

void platform_place(World *world, Device *platform);
void platform_step(World *world, Device *platform, Signal signal);

/* Makes one that stands on its own platform ride along. */
void perch_place(World *world, Device *perch);
/* A perched leader's orders steer its machine, until she jumps off. */
void perch_take_orders(World *world, Flock *flock, Orders orders);

void splitter_place(World *world, Device *splitter);

/* For things.c: a flock has come near. */
void perch_touch(World *world, Flock *flock, int32_t entity, Point at);
void bell_touch(World *world, Flock *flock, int32_t entity, Point at);
void splitter_touch(World *world, Flock *flock, int32_t entity, Point at);
void spring_touch(World *world, Flock *flock, int32_t entity, Point at);

/* Throws a flock that came down on a spring in the last tick. */
bool spring_throws(World *world, Flock *flock);

/* How high a fan's air gets: to its height or to the first wall. */
int32_t fan_reach(const World *world, const Entity *fan);
bool fans_blow_at(const World *world, Point feet);
