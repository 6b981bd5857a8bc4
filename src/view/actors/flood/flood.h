/* A crowd too large to show hen by hen, as one body. Its bulk is shared among a few dozen drifts.
 * Each trails the leader on a leash of its own length, and they add up to a depth in each column.
 * It needs no canvas, and its cost does not depend on the number of hens. */
#pragma once
#include "view/actors/flood/bed.h"
#include "view/actors/flood/stature.h"

enum { FLOOD_DRIFTS = 32 };

/* From 0 to 1: how far back in the flood a drift belongs. */
static inline float drift_share(int32_t drift) {
    return ((float)drift + 0.5F) / FLOOD_DRIFTS;
}

typedef enum {
    FLOOD_FOLLOWING,
    FLOOD_ASLEEP,  /* a mound about its place */
    FLOOD_POURING, /* into its place: another flock, or the coop */
} FloodState;

/* What a flood is to do in a tick. */
typedef struct {
    FloodState state;
    Vec2 place; /* its leader's foothold, its heap, or where it pours */
    float hens;
    float facing; /* its leader's */
} FloodCall;

/* All that is blended between two ticks, but for the depths. */
typedef struct {
    float middle;  /* its mean x */
    float head;    /* the x of its crest */
    float heading; /* -1 to 1: its speed, as a share of a run */
    float lean;    /* how far its crest hangs over, as a share of its height */
    float churn;   /* 0 at rest, 1 on the move */
    float roll;    /* the phase of its billows */
    float flowed;  /* how far its hens have run to the right */
} Surge;

/* Zeroed, it is unused. */
typedef struct {
    FloodCall call; /* the last */
    float hens;     /* as shown, which lags the call */
    Stature stature;
    Spring drifts[FLOOD_DRIFTS]; /* the x of each, nearest the leader first */
    float rest;                  /* rises to 1 while its place stands still */
    float awake;                 /* how far from its place its hens have woken */
    float side;                  /* -1 or 1: where it settles, from its leader */
    Surge before, now;
    Bed bed;
    Stretch wet; /* the columns where it has any depth; first > last when there is none */
} Flood;

/* Shows it at rest, with nothing eased. `hens` may differ from the call's, to grow from. */
void flood_begin(Flood *flood, const Room *room, FloodCall call, float hens);
/* `ticks` is 1 in play, and 0 or less in a rewind. */
void flood_tick(Flood *flood, const Room *room, FloodCall call, int32_t ticks);

/* A cut through it, at a moment between two ticks. Heights are the world's y. */
typedef struct {
    float top, floor, keel;
    bool footed;
} Section;

Section flood_section(const Flood *flood, float x, float blend);
Surge flood_surge(const Flood *flood, float blend);
