/* Sleeping hens who share a cell, laid out as a pile that fits its ground and its ceiling. */
#pragma once
#include "view/actors/actor.h"

typedef struct {
    MemberId hen;
    Point feet;
    Vec2 offset;
    int32_t facing;
    int32_t wake_delay;
    bool snores; /* one hen on top of each pile */
} Sleeper;

/* Lists the sleepers worth showing, back to front, and returns their number. There must be room
 * for every hen of the world. It looks at them all, so call it only when some woke or slept. */
int32_t heaps_gather(const Room *room, Sleeper *sleepers);
