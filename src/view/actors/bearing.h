/* How a form carries itself: what the simulation says of it, smoothed, and the swings and
 * wobbles that follow. A form's layout is a function of this alone. */
#pragma once
#include "pecking/sim/observe.h"
#include "view/actors/flood/stature.h"
#include "view/actors/room.h"

/* A bridge. Lengths are from its root. */
typedef struct {
    Vec2 root;
    float way; /* -1 or 1, toward its tip */
    float length, leader;
    float bank, ground; /* the safe floor behind the root, and ahead of it */
    float headroom;     /* over the bank */
} Span;

enum { LONGEST_KITE_TAIL = 16 };

typedef struct {
    Vec2 feet;
    float facing;
    float flying; /* to 0 as she lands */
    float pace;
} TailHen;

typedef struct {
    Form form;
    int32_t followers;
    float seconds;
    Vec2 base;
    float facing; /* passes through 0 as it turns */
    float travelled;
    Vec2 speed;                   /* its own, smoothed, in units a tick */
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
    bool is_new; /* this is its first tick, so nothing eases */
    /* What one form keeps for itself. */
    union {
        Span span;
        TailHen tail[LONGEST_KITE_TAIL];
    };
} Bearing;

/* From 0 at this many followers to 1 for a crowd, which makes a form larger where it has room. */
static inline float bearing_bulk(const Bearing *bearing, int32_t fewest) {
    return ramp((float)bearing->followers, (float)fewest, 300);
}

/* 1, and more for a flock so large that the view has widened and a flood stands behind it. */
static inline float bearing_grandeur(const Bearing *bearing) {
    return widening_for((float)bearing->followers);
}

/* How far a bearing looks for walls, ceilings and floors. */
#define BEARING_SIGHT 64.0F

/* Starts anew when the flock's form is another. `box` is the form's size in the simulation, and
 * `ticks` how many of the world's have passed. */
void bearing_follow(Bearing *bearing, const Room *room, const FlockInfo *flock, Vec2 box,
                    int32_t ticks);
