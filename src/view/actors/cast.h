/* The hens who are shown, and the order to draw them in. It needs no canvas. */
#pragma once
#include "pecking/sim/events.h"
#include "view/actors/heaps.h"
#include "view/actors/props.h"

/* More than this would only hide behind the others. */
enum { MOST_SHOWN_IN_A_FLOCK = 800, MOST_FOLLOWERS_SHOWN = 4000 };

typedef struct {
    const World *world;
    Room room;
    Actor *actors; /* by id; only those in `shown` are up to date */
    Actor **shown; /* back to front: sleepers, followers, leaders, and last the firefly's leader */
    int32_t shown_count;
    int32_t first_leader; /* in `shown` */
    Sleeper *sleepers;    /* the first so many of `shown` */
    int32_t sleeper_count;
    int32_t asleep; /* how many were, when the sleepers were listed */
    Props props;
    Beat beat;
    int32_t world_tick; /* at that beat */
    int32_t clock;      /* in ticks */
    int32_t won_ticks;  /* 1 on the tick of the win */
    Event win;
} Cast;

/* The world must outlive it. False when out of memory; free it either way. */
bool cast_init(Cast *cast, const World *world);
void cast_free(Cast *cast);

/* Call once after each world_step. */
void cast_tick(Cast *cast);
/* Call in its place after the world has gone back. */
void cast_rewound(Cast *cast);
/* The clock of all animation. Unlike the world's, it runs on after a win. */
float cast_seconds(const Cast *cast, float blend);
