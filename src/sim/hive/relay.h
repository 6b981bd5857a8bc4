/* Takes a leader's orders to each of her followers, through that follower's vtable. */
#pragma once
#include "sim/hive/member.h"

void relay_down_line(World *world, FlockId flock, Orders orders);
