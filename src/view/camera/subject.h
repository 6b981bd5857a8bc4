/* What the camera has to show, and how wide a view suits it. Lengths are units. */
#pragma once
#include "pecking/sim/observe.h"
#include "pecking/view/geometry.h"

#define JUMP_HEIGHT (4 * TILE_UNITS)

typedef struct {
    float left, top, right, bottom;
} Edges;

Edges edges_joined(Edges a, Edges b);

/* Every nearby leader with her whole form, and where she will fall to in so many ticks. */
Edges must_see(const World *world, const FlockInfo *focus, float lag_ticks);

/* The narrowest view for this flock in its form, where 1 is the plain view. */
float least_span(const FlockInfo *flock);
/* How far ahead of her the view should be centred, once she has got going. */
float furthest_lead(const FlockInfo *flock);

/* The narrowest view beside a crowd that need not be hers, and how far down it shifts. */
float span_for_looming(float hens);
float lift_for_flood(float hens);
/* How far the view shifts back and up to show her flood. `heading` is from -1 to 1. */
Vec2 room_for_flood(const FlockInfo *flock, float heading);

/* Where she meets the ground: under her form, or on top of her bridge. */
Point foothold_of(const FlockInfo *flock);
/* The first floor or danger under a place, looking no further than `reach`. */
float floor_below(const World *world, Point feet, float reach);

typedef struct {
    float stood;  /* the height that she last stood at */
    float ground; /* the height that is framed as the floor */
} Footing;

Footing footing_at(const FlockInfo *flock);
/* A jump leaves the framed ground alone. Only landing, or leaving a jump's range, moves it. */
void footing_follow(Footing *footing, const World *world, const FlockInfo *flock);

/* The view's lean a tick later: toward the target while a peck charges, and otherwise back. */
Vec2 leaning(Vec2 lean, Point feet, Point target, int32_t charge);
