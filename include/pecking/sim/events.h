/* What happened in the last tick, for sounds and feathers. The rules never read it back. */
#pragma once
#include "pecking/sim/world.h"

typedef enum {
    EVENT_JUMPED,
    EVENT_LANDED,          /* amount: the speed of the fall */
    EVENT_HENS_JOINED,     /* woken or merged; hen: the first of them; amount: how many */
    EVENT_HEN_FREED,       /* amount: the Hazard that caught her */
    EVENT_PROMOTED,        /* hen: the heir */
    EVENT_FLOCK_SLEPT,     /* amount: how many */
    EVENT_FORM_UNLOCKED,   /* amount: the Form */
    EVENT_FORM_REFUSED,    /* amount: the followers it needs, or 0 when there is no room */
    EVENT_FORM_STARTED,    /* amount: the Form */
    EVENT_FORM_ENDED,      /* amount: the Form */
    EVENT_HENS_STACKED,    /* amount: how many now stand in the tower */
    EVENT_CORN_TAKEN,      /* at: the bottom centre of its cell */
    EVENT_OWLET_JOINED,    /* amount: how many now follow */
    EVENT_HIJACKED,        /* at: the grain */
    EVENT_CHECKPOINT,      /* at: the checkpoint */
    EVENT_SWITCHED,        /* hen: the new focus */
    EVENT_RETRIED,         /* everything has moved at once */
    EVENT_COOP_WANTS_MORE, /* on arriving; amount: how many hens are missing */
    EVENT_WON,
    EVENT_LOST,
    EVENT_KIND_COUNT,
} EventKind;

typedef enum { HAZARD_NONE, HAZARD_SPIKES, HAZARD_WATER, HAZARD_PIT } Hazard;

typedef struct {
    EventKind kind;
    MemberId hen; /* the leader concerned, unless the kind says otherwise; may be NO_MEMBER */
    Point at;
    int32_t amount;
} Event;

typedef struct {
    const Event *items;
    int32_t count;
} EventList;

/* Valid until the next step. A tick keeps only the first few of each kind. */
EventList world_events(const World *world);
