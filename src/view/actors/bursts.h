/* The particles that an event of the world calls for. */
#pragma once
#include "pecking/sim/events.h"
#include "view/actors/particles.h"

void bursts_of_event(Particles *particles, const World *world, Event event);

/* Dust that rolls out to each side of a foot, at this many units a tick. */
void puff_both_ways(Particles *particles, Vec2 feet, int32_t count, float speed);
/* Dust and clods from a heavy landing. `force` is 1 for the Giant's footstep. */
void quake(Particles *particles, Vec2 at, float force);
void throw_confetti(Particles *particles, Vec2 at, int32_t of_each, float force);

static inline Vec2 above(Vec2 place, float height) {
    return (Vec2){place.x, place.y - height};
}
