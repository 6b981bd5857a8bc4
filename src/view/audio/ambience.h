/* Decides which loops a world sounds now: its weather, its machines, and the watched flock. */
#pragma once
#include "pecking/sim/world.h"
#include "view/audio/loops.h"

Ambience ambience_of(const World *world, Point ear);
