/* A question about the last tick's events. */
#pragma once
#include "pecking/sim/events.h"

static inline bool happened(const World *world, EventKind kind) {
    EventList events = world_events(world);
    for (int32_t i = 0; i < events.count; i++) {
        if (events.items[i].kind == kind) {
            return true;
        }
    }
    return false;
}
