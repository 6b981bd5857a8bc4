/* Gets sleeping hens onto a floor. One who nods off in mid-jump glides on along her trail to the
 * nearest ground; one with no trail sinks straight down, into whatever is there. */
#pragma once
#include "sim/state.h"

void sleepers_put_to_bed(World *world, MemberId hen);
void sleepers_move(World *world);

/* For a cell whose tile has just gone: those who slept on it start to sink. */
void sleepers_unsettle(World *world, int32_t column, int32_t row);

/* The first, before a platform moves, counts the heaps on it. The second, after, moves them. */
int32_t sleepers_find_aboard(World *world, DeviceId platform);
void sleepers_carry(World *world, DeviceId platform, int32_t heap_count);
