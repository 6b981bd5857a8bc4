/* Look input made from the pointer, a stick or a turn. */
#pragma once
#include "app/input/controls.h"
#include "pecking/sim/world.h"
#include "pecking/view/geometry.h"

/* The pointer as a player's hen sees it. */
typedef struct {
    Vec2 pointer;   /* from where she aims, in the world's units */
    int32_t facing; /* 0 when she has none */
} Sights;

/* The pointer is in screen units, on a screen of this size. The hen may be NO_MEMBER. */
Sights sights_of(const World *world, MemberId hen, Viewpoint viewpoint, Vec2 screen_size,
                 Vec2 pointer);

/* These give an Input with no buttons. A length of 1 is the edge of melee range. */
Input look_toward(Vec2 offset);
/* A pointer beyond melee range is brought in to its edge. The last tick's look is kept while it
 * is near enough, so that a trembling hand does not flicker between two. */
Input look_at_pointer(Sights sights, Input last);
Input look_ahead(int32_t facing);
