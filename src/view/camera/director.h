/* Chooses what to watch in a brawl when no player has a hen. */
#pragma once
#include "pecking/sim/world.h"
#include "pecking/view/geometry.h"

typedef struct {
    Vec2 subject; /* the middle of the fight that it has chosen, at the height of the hens' feet */
    int32_t held_ticks;
} Director;

/* With the liveliest place in the arena. */
Director director_begin(const World *world);
/* It keeps up with its fight, and leaves it only for a much better one, and not soon again. */
void director_tick(Director *director, const World *world);
