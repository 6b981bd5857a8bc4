/* Decides what part of a world is seen. It keeps every nearby leader and whole forms in view,
 * stays inside the level's sides and bottom, and never jerks, unless something shakes the ground.
 */
#pragma once
#include "pecking/sim/observe.h"
#include "view/camera/shake.h"

enum { CAMERA_STAGES = 3 };

/* A viewpoint with span = 1 / zoom. The view's edges are linear in these three numbers, so any
 * average of framings that are inside the level is inside it too. */
typedef struct {
    Vec2 centre;
    float span;
} Framing;

typedef struct {
    /* Each stage trails the one before, and the last is shown, shaken. */
    Framing stages[CAMERA_STAGES];
    Framing shown_before, shown;
    Shake shake;
    Vec2 screen_size;
    int32_t tick;        /* the last that it has seen */
    FlockInfo focus_was; /* its list of followers is stale */
    Vec2 ride;           /* the speed of the platform under her */
    Vec2 lean;           /* toward the target of a charging peck */
    float peer;          /* how far down it looks, or up */
    float footing;       /* the height that she last stood at */
    float ground;        /* the height that is framed as the floor */
    float lead;          /* how far it looks ahead */
    float span;          /* widens at once, narrows slowly */
    int32_t peer_ticks;  /* how long up or down has been held */
} Camera;

/* Cuts to the world as it is now. The screen's size is in screen units. */
void camera_reset(Camera *camera, const World *world, Vec2 screen_size);
/* Call once after each world_step, with that step's input. Look input is ignored. */
void camera_tick(Camera *camera, const World *world, Input input, Vec2 screen_size);
/* Call in its place after each rewind_back. */
void camera_rewound(Camera *camera, const World *world, Vec2 screen_size);
/* Blend 0 is the older tick, 1 the newer. */
Viewpoint camera_viewpoint(const Camera *camera, float blend);
