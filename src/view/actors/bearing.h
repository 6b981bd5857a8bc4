/* How a form carries itself: what the simulation says of it, smoothed, and the swings and
 * wobbles that follow. A form's layout is a function of this alone. */
#pragma once
#include "pecking/sim/observe.h"
#include "view/actors/motion.h"
#include "view/actors/room.h"

typedef struct {
    Form form;
    int32_t followers;
    float seconds;
    Vec2 base;
    float facing; /* passes through 0 as it turns */
    float travelled;
    Vec2 speed;                   /* its own, smoothed, in units a tick */
    Vec2 slow_speed;              /* the same, for what trails far behind */
    float filled;                 /* the share of its hens who have landed in it */
    Spring risen;                 /* to 1, once it is whole */
    Spring squash;                /* struck by a landing; about 1 for a hard one */
    Spring lean;                  /* toward its speed across, which it overshoots */
    float aloft, afloat, lifted;  /* each from 0 to 1 */
    float dizziness;              /* grows with speed, and wears off slowly */
    float since_roar, since_kick; /* in ticks */
    float headroom;               /* over its box */
    Leeway walls;                 /* beside the top of its box */
    float drop;                   /* to the floor */
    bool grounded;
    Vec2 leader;     /* her feet in the simulation */
    float reach;     /* a bridge's length, which waits for the hens who are still leaping to it */
    Vec2 root;       /* a bridge's */
    float reach_way; /* -1 or 1: from its root to its tip */
    float bank;      /* how much safe floor there is behind its root */
    float trodden;   /* to 1, while the leader stands level with it */
} Bearing;

/* From 0 at this many followers to 1 for a crowd, which makes a form larger where it has room. */
static inline float bearing_bulk(const Bearing *bearing, int32_t fewest) {
    return ramp((float)bearing->followers, (float)fewest, 300);
}

/* How far a bearing looks for walls, ceilings and floors. */
#define BEARING_SIGHT 64.0F

/* Starts anew when the flock's form is another. `box` is the form's size in the simulation, and
 * `ticks` how many of the world's have passed. */
void bearing_follow(Bearing *bearing, const Room *room, const FlockInfo *flock, Vec2 box,
                    int32_t ticks);
