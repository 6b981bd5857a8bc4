/* A question about the last tick's events. */
#pragma once
#include "pecking/sim/events.h"

/* The first of this kind, or NULL. */
static inline const Event *happened(const World *world, EventKind kind) {
    EventList events = world_events(world);
    for (int32_t i = 0; i < events.count; i++) {
        if (events.items[i].kind == kind) {
            return &events.items[i];
        }
    }
    return NULL;
}
