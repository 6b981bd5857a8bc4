/* Frames a brawl: every player's hen, or with none of those, whatever the director picks. */
#pragma once
#include "pecking/sim/input.h"
#include "view/camera/director.h"
#include "view/camera/framing.h"
#include "view/camera/subject.h"

/* In screen units, what the HUD covers: bars at the top and bottom, and the top corners. */
#define ARENA_HUD_BAR 44.0F
#define ARENA_HUD_CORNER 104.0F

typedef struct {
    MemberId hen; /* NO_MEMBER while the player watches */
    Footing footing;
    float lead; /* how far it looks ahead of her */
    Vec2 lean;
} Watched;

typedef struct {
    Vec2 screen_size;
    Watched players[MAX_PLAYERS];
    float span; /* widens at once, narrows slowly */
    bool directing;
    Director director;
    Vec2 aim, pan; /* while directing: where the view is bound, and its speed */
} ArenaWatch;

/* The framing to cut to. */
Framing arena_watch_begin(ArenaWatch *watch, const World *world, Vec2 screen_size);
/* The framing a tick after this one. What is shown trails it by `lag_ticks`. */
Framing arena_watch_step(ArenaWatch *watch, const World *world, Framing from, float lag_ticks);
