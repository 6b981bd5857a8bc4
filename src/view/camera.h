/* Decides what part of a world is seen. It keeps every nearby leader and whole forms in view,
 * stays inside the level's sides and bottom, and never jerks, unless something shakes the ground.
 */
#pragma once
#include "pecking/sim/observe.h"
#include "view/camera/arena.h"
#include "view/camera/shake.h"

enum { CAMERA_STAGES = 3 };

typedef struct {
    /* Each stage trails the one before, and the last is shown, shaken. */
    Framing stages[CAMERA_STAGES];
    Framing shown_before, shown;
    Shake shake;
    bool steady;   /* nothing shakes it: its owner says, before each tick */
    float looming; /* the hens of a crowd nearby that it widens for; likewise */
    Vec2 screen_size;
    int32_t tick;        /* the last that it has seen */
    FlockInfo focus_was; /* its list of followers is stale */
    Vec2 ride;           /* the speed of the platform under her */
    Vec2 lean;           /* toward the target of a charging peck */
    Vec2 aside;          /* toward her flood */
    float peer;          /* how far down it looks, or up */
    Footing footing;
    float lead;         /* how far it looks ahead */
    float span;         /* widens at once, narrows slowly */
    int32_t peer_ticks; /* how long up or down has been held */
    ArenaWatch arena;   /* in a brawl, in place of all from `focus_was` on */
} Camera;

/* Cuts to the world as it is now. The screen's size is in screen units. */
void camera_reset(Camera *camera, const World *world, Vec2 screen_size);
/* Call once after each world_step, with that step's input. Look input is ignored. */
void camera_tick(Camera *camera, const World *world, Input input, Vec2 screen_size);
/* Call in its place after each rewind_back. */
void camera_rewound(Camera *camera, const World *world, Vec2 screen_size);
/* Blend 0 is the older tick, 1 the newer. */
Viewpoint camera_viewpoint(const Camera *camera, float blend);
