/* The records that the state is made of. Every field is a number, and none is padded. */
#pragma once
#include "pecking/sim/surroundings.h"

typedef int32_t FlockId;
typedef int32_t TrailId;
enum { NO_FLOCK = -1, NO_TRAIL = -1 };

/* Plates, doors, platforms and the like are numbered from 1, so a zeroed record names none. */
typedef int32_t DeviceId;
enum { NO_DEVICE = 0 };

/* A yes or no that is as wide as its neighbours. */
typedef int32_t Flag;

/* A place on a trail, in crumbs with 16 bits of fraction. It wraps, so compare with cursor_gap. */
typedef uint32_t Cursor;
enum { CRUMB = 1 << 16, TRAIL_CRUMBS = 512 };

/* How a hen is being moved. Her behaviour says what she wants; this says where she is. */
typedef enum {
    GAIT_ROOSTING,   /* asleep on a floor, and in the roost grid */
    GAIT_SINKING,    /* asleep in the air */
    GAIT_LEADING,    /* by her flock's body */
    GAIT_RIDING,     /* at her cursor on a trail */
    GAIT_FLUTTERING, /* off the trail, on her way to her cursor */
    GAIT_SPREADING,  /* stepping aside from a crowded crumb */
    GAIT_ASIDE,      /* done stepping aside */
    GAIT_HOPPING,    /* riding the last crumbs into a form */
    GAIT_STACKED,
    GAIT_CARRIED, /* asleep in a foe's grip */
    GAIT_FREE,    /* by a body of her own, in a brawl */
} Gait;

typedef enum {
    MARK_FACES_LEFT = 1 << 0,
    MARK_FLAPS = 1 << 1,
    MARK_TOLD_TO_ADVANCE = 1 << 2, /* these two last from the relay until she has moved */
    MARK_TOLD_TO_STACK = 1 << 3,
    MARK_OUT_OF_ORDER = 1 << 4, /* may be ahead of hens that she should be behind */
    MARK_GOING_BACK = 1 << 5,   /* is on her way to mend that */
    MARK_RESTLESS = 1 << 6,     /* is on the list of sleepers not yet on a floor */
    MARK_DROPPED = 1 << 7,      /* her leader must walk away before she can wake her */
    MARK_HELD_UP = 1 << 8,      /* by a shut door, in this tick */
    MARK_STOPPED = 1 << 9,      /* and she has got as near to it as she can */
    MARK_WAITING = 1 << 10,     /* she was held up when the last tick ended */
    MARKS_TOLD = MARK_TOLD_TO_ADVANCE | MARK_TOLD_TO_STACK,
} Mark;

/* What a crumb is like now. The world can change under it; see survey.h. */
typedef enum {
    CRUMB_LAID_ON_GROUND = 1 << 0,
    CRUMB_HAS_FLOOR = 1 << 1,
    CRUMB_UNSURVEYED = 1 << 2,
    CRUMB_CHANGEABLE = 1 << 3,
    CRUMB_SHUT_IN = 1 << 4, /* a door has shut on it */
    CRUMB_WALLED = 1 << 5,  /* its platform has taken it into a wall, or a floor has come back */
} CrumbMark;

typedef enum { TRAIL_UNUSED, TRAIL_GROWING, TRAIL_CLOSED } TrailUse;

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

typedef struct {
    Point feet, velocity;
    Flag grounded;
    int32_t coyote_ticks;
    int32_t boost;
    DeviceId platform; /* that carries her */
    int32_t drift;     /* the speed of the one she has jumped from */
    Flag sprung;       /* she is rising from a spring */
} Body;

/* What a leader was last told, kept until she moves. */
typedef struct {
    int32_t direction;
    Flag holds_jump, holds_down, holds_drop, holds_peck;
    int32_t form;                   /* the one asked for */
    int32_t jump_ticks, form_ticks; /* how much longer each press is remembered */
} Intent;

typedef struct {
    int32_t start, count, capacity; /* a span of World.lines */
} Line;

/* A bridge runs from where the leader stood, over firm ground to its root, and on to its tip. */
typedef struct {
    Point anchor;
    int32_t direction, root, tip; /* the last two are distances from the anchor */
    DeviceId platform;
} Span;

/* A flock's form as it stands. All zero in a line. */
typedef struct {
    Flag built, ending;
    int32_t age;        /* in ticks */
    int32_t hop_credit; /* paces the hops */
    int32_t lift;       /* of the leader's feet over the base */
    int32_t shuffle;    /* how far it must still move across to have room */
    int32_t travelled;
    int32_t roar_ticks;
    Flag on_fan;
    Span span;
} Shape;

/* A leader and all that is hers. It outlives her when an heir takes over. */
typedef struct {
    MemberId leader;
    int32_t place; /* in the HiveMind's list */
    FlockId next_unused;
    Body body; /* in a form, its base */
    Intent intent;
    Line line;
    TrailId trail;
    int32_t form;
    Shape shape;
    int32_t settle_ticks, hijack_ticks, regroup_ticks; /* each counts down to 0 */
    int32_t coop_ticks;  /* keeps the coop from asking for more hens on every tick */
    int32_t apart_ticks; /* after a split */
    int32_t drop_held_ticks;
    Flag avoids_dropped;    /* she has not walked away from the hens that she put down */
    Flag has_waiting;       /* a follower may be held up by a door */
    DeviceId perch, spring; /* that she sits on, and that is about to throw her */
    DeviceId perch_left;    /* that she has jumped off, and is not yet clear of */
    Flag awaits_orders;     /* she has not been told to move since the flock regrouped */
} Flock;

/* A jump that may turn out to go nowhere, with the trail's end as it was before. */
typedef struct {
    Flag undecided;
    Cursor newest;
    int32_t walked;
} SpotJump;

typedef struct {
    int32_t use;
    Cursor oldest, newest; /* whole crumbs */
    Cursor gate;           /* nobody rests behind it */
    int32_t stride;        /* the walk from one ground crumb to the next */
    int32_t walked;        /* since the newest crumb */
    int32_t idle_ticks;
    Point last_ground;     /* at first, where the trail began */
    Point last_firm;       /* the last ground that cannot change, likewise */
    DeviceId platform;     /* that new crumbs and last_ground move with */
    uint32_t marks_in_use; /* every CrumbMark that a crumb had at the last survey, or since */
    Flag gate_at_landing;
    SpotJump spot_jump;
    /* Riders of a closed trail leave it at `exit`, for `next_cursor` on `next`. */
    Cursor exit, next_cursor;
    TrailId next, next_unused;
    Flag ridden;
    Point crumbs[TRAIL_CRUMBS];
    uint16_t platforms[TRAIL_CRUMBS]; /* that each crumb moves with */
    uint8_t marks[TRAIL_CRUMBS];
} Trail;

typedef struct {
    int32_t entity;
    Point at, moved, exit; /* as in DeviceInfo */
    Flag active;
    int32_t timer;
    int32_t weight;                 /* on a plate */
    Point steering;                 /* of a perch, in this tick */
    DeviceId partner;               /* a platform and the perch that stands on it */
    int32_t way, progress, heading; /* a platform's: the whole length, the part gone, and 1 or -1 */
    int32_t unridden_ticks;
} Device;

/* A crumbling floor, from the first step on it until it is back. */
typedef struct {
    int32_t column, row, ticks;
} Crumble;

typedef struct {
    int32_t entity;
    int32_t mood, mood_ticks;
    int32_t rest_ticks; /* until he hunts again */
    Point feet, velocity;
    Point heading; /* of a dive */
    int32_t facing, watched;
    int32_t patrol_ticks;
    MemberId carried;
} Foe;

/* What a boss has beyond his Foe. */
typedef struct {
    int32_t foe;
    Flag is_roused;
    int32_t lives_lost, misses;
    Point strike;
} Boss;

typedef struct {
    Point offset;    /* of the aim point from the focus leader */
    Flag has_looked; /* so turning round no longer aims */
    int32_t facing;
    int32_t target;
    int32_t charge_ticks, lunge_ticks, lunge_direction;
    MemberId pecker; /* who is charging or lunging */
} Aim;

/* Names a kept snapshot. The hash also stands for it in the state's own hash. */
typedef struct {
    int32_t serial; /* from 1; 0 is the level's start */
    uint32_t hash;
} CheckpointName;

typedef struct {
    int32_t members_count; /* always leaders plus followers */
    int32_t leader_count;  /* the length of World.leaders */
    MemberId focus;
} HiveMind;

/* The part of the state that retry does not turn back. */
typedef struct {
    int32_t tick;
    uint32_t buttons; /* held in the last tick */
    int32_t retry_again_ticks;
    int32_t checkpoints_kept;
} RunClock;

typedef struct {
    CheckpointName checkpoint, checkpoint_before;
    RunClock clock;
    uint32_t seed;
    int32_t status;
    HiveMind hive_mind;
    Point firefly;
    Point last_firm; /* the firm ground that any leader stood on last; zero until one has */
    Aim aim;
    int32_t weather, weather_ticks;
    uint32_t forms_unlocked; /* a bit for each that has had its fanfare */
    int32_t crumble_count;
    int32_t inactive, freed, corn, owlets;
    int32_t checkpoint_waited; /* ticks since one was touched, from 1; 0 when none is due */
    int32_t restless_count;
    int32_t lines_used;
    FlockId unused_flock;
    TrailId unused_trail;
    int32_t trails_used;   /* the most ever in use at once; the state ends after them */
    int32_t closed_trails; /* how many are still being ridden out */
} Totals;

#pragma GCC diagnostic pop
