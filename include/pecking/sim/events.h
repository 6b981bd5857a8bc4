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
    EVENT_HENS_STACKED,    /* amount: how many are now in the form */
    EVENT_CORN_TAKEN,      /* at: the bottom centre of its cell */
    EVENT_OWLET_JOINED,    /* amount: how many now follow */
    EVENT_HIJACKED,        /* at: the grain or the perch */
    EVENT_CHECKPOINT,      /* at: the checkpoint */
    EVENT_SWITCHED,        /* hen: the new focus */
    EVENT_RETRIED,         /* everything has moved at once */
    EVENT_COOP_WANTS_MORE, /* on arriving; amount: how many hens are missing */
    EVENT_WON,
    EVENT_LOST,
    EVENT_FORM_BUILT,     /* the last hen is in, and it can move; amount: the Form */
    EVENT_BRIDGE_CROSSED, /* it reels in from now */
    EVENT_SPLASHED,       /* the Ball has come down on water; amount: the speed of the fall */
    EVENT_KITE_FLEW,      /* it has left the ground */
    EVENT_GIANT_STEPPED,  /* at: the foot that came down */
    EVENT_GIANT_STOMPED,  /* she has landed, or kicked a wall in */
    EVENT_GIANT_ROARED,
    EVENT_TILE_BROKEN,   /* at: the bottom centre of its cell; amount: the Tile */
    EVENT_TILE_TREMBLED, /* a crumbling floor has been stepped on; at: likewise */
    EVENT_TILE_RETURNED, /* at: likewise */
    EVENT_HEN_DROPPED,   /* hen: she, who is at once at the leader's feet */
    EVENT_HENS_CUT_OFF,  /* they have fallen asleep behind a door; amount: how many */
    EVENT_HEN_WHISKED,   /* hen: one who had no way to fly, and has jumped there; at: from where */
    EVENT_PLATE_PRESSED, /* amount, from here to EVENT_SPRUNG: the entity */
    EVENT_PLATE_RELEASED,
    EVENT_DOOR_OPENED,
    EVENT_DOOR_SHUT,
    EVENT_BELL_RUNG,
    EVENT_LINE_SPLIT, /* hen: the new leader */
    EVENT_SPRUNG,
    EVENT_FOE_WARNED,   /* a crouch or a screech; amount, from here to EVENT_FOE_ROUTED: the foe */
    EVENT_FOE_ATTACKED, /* a pounce or a dive */
    EVENT_HEN_SNATCHED, /* hen: she */
    EVENT_HEN_RESCUED,  /* hen: she */
    EVENT_FOE_SCARED,
    EVENT_FOE_STUNNED,
    EVENT_FOE_ROUTED,    /* gone for good */
    EVENT_PECK_CHARGED,  /* the charge has become full */
    EVENT_PECKED,        /* the lunge starts; amount: the charge, up to FACTOR_ONE */
    EVENT_GUST,          /* a storm's, as it starts to rise; amount: its direction */
    EVENT_LIGHTNING,     /* harmless; at: a place in the sky near the firefly */
    EVENT_BOSS_ROUSED,   /* the fight or the chase begins; amount, in these three: the foe */
    EVENT_BOSS_STRUCK,   /* the talons or the hammer have come down on the mark */
    EVENT_BOSS_HURT,     /* he has lost a life; the last is an EVENT_FOE_ROUTED */
    EVENT_SLIP_FORGIVEN, /* by an assist; amount: the Hazard */
    /* The rest are a brawl's. There only players' hens jump and land, and theirs are kept first. */
    EVENT_HEN_HIT,       /* hen: she; amount: the hen who pecked her */
    EVENT_HEN_CAPTURED,  /* likewise, in place of the last hit; she is on her new team already */
    EVENT_HEN_RETURNED,  /* to her team's start; hen: she; at: from where; amount: the Hazard */
    EVENT_TOWER_SLAMMED, /* a leap from one has landed, and pecks all around */
    EVENT_FOLLOWERS_WON, /* from here to EVENT_TOOK_OVER, hen: a player's; amount: how many */
    EVENT_FOLLOWERS_LOST,
    EVENT_RANKED_UP,       /* by a swap; amount: her new rank */
    EVENT_TOOK_OVER,       /* hen: the player's new one; amount: the player */
    EVENT_CORN_WAVE,       /* at: its middle; each cob is an EVENT_TILE_RETURNED */
    EVENT_FRENZY,          /* it begins */
    EVENT_WEATHER_CHANGED, /* amount: the Weather */
    EVENT_ROUND_OVER,      /* in place of EVENT_WON and EVENT_LOST; amount: the Status */
    EVENT_KIND_COUNT,
} EventKind;

typedef enum {
    HAZARD_NONE,
    HAZARD_SPIKES,
    HAZARD_WATER,
    HAZARD_PIT,
    HAZARD_CRUSHED,
    HAZARD_FOE
} Hazard;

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
