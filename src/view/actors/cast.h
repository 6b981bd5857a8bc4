/* The hens who are shown, and the order to draw them in. It needs no canvas. */
#pragma once
#include "pecking/sim/events.h"
#include "view/actors/flood/floods.h"
#include "view/actors/playbill.h"
#include "view/actors/props.h"

typedef struct {
    const World *world;
    Room room;
    Playbill playbill;
    Actor **shown; /* back to front: sleepers, followers, leaders, and last the firefly's leader */
    int32_t shown_count;
    int32_t first_leader; /* in `shown` */
    Heaps *heaps;         /* its sleepers are the first of `shown` */
    int32_t sleeper_count;
    int32_t asleep; /* how many were, when the sleepers were listed */
    Box listed;     /* and where they were looked for */
    Floods *floods;
    Box stage;       /* flocks and heaps outside it are not shown */
    int32_t engaged; /* actors, in this beat */
    Props props;
    Beat beat;
    int32_t world_tick; /* at that beat */
    int32_t clock;      /* in ticks */
    int32_t won_ticks;  /* 1 on the tick of the win */
    Event win;
} Cast;

/* A stage that holds any level. */
#define BOUNDLESS_STAGE box_grown((Box){0}, 1e6F)

/* The world must outlive it. False when out of memory; free it either way. */
bool cast_init(Cast *cast, const World *world, Box stage);
void cast_free(Cast *cast);

/* Call once after each world_step. */
void cast_tick(Cast *cast);
/* Call in its place after the world has gone back. */
void cast_rewound(Cast *cast);
/* Cuts, unless the stage holds this box already. It also cuts from a far larger stage, whose share
 * of sleepers and floods may all lie elsewhere. */
void cast_cover(Cast *cast, Box box);
/* NULL for a hen who is not shown. */
const Actor *cast_find(const Cast *cast, MemberId hen);
/* The clock of all animation. Unlike the world's, it runs on after a win. */
float cast_seconds(const Cast *cast, float blend);

/* For those who fill the cast, during a beat. Each hen's tick is begun once, by either of the last
 * two. Without room only the firefly's leader may be added. */
bool cast_has_room(const Cast *cast);
Actor *cast_observe(Cast *cast, MemberId hen);
Actor *cast_show(Cast *cast, MemberId hen);
