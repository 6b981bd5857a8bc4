#include "sim/state.h"
#include <string.h>

void emit(World *world, EventKind kind, MemberId hen, Point at, int32_t amount) {
    Scratch *scratch = &world->scratch;
    if (scratch->events_of_kind[kind] < EVENTS_PER_KIND) {
        scratch->events_of_kind[kind]++;
        scratch->events[scratch->event_count++] = (Event){kind, hen, at, amount};
    }
}

void events_clear(World *world) {
    world->scratch.event_count = 0;
    memset(world->scratch.events_of_kind, 0, sizeof world->scratch.events_of_kind);
}

EventList world_events(const World *world) {
    return (EventList){world->scratch.events, world->scratch.event_count};
}
