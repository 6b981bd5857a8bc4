/* Read-only questions about many hens at once, for when member_info on each would cost too much. */
#pragma once
#include "pecking/sim/world.h"

/* Every hen's feet, by id. Valid until the world changes. */
const Point *crowd_feet(const World *world);

/* Hens with consecutive ids who are in POSE_ASLEEP, at one height in one cell. */
typedef struct {
    MemberId first;
    int32_t count;
    Point feet; /* the first one's */
} SleeperRun;

/* The first such run from this id on, as long as it goes. Its count is 0 when there is none. */
SleeperRun crowd_next_sleepers(const World *world, MemberId from);
