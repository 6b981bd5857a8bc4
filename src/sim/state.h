/* A world has three parts: the level, which is only read; the state, one block of numbers and
 * ids that is sized at load; and scratch, which no tick relies on the last one for.
 * Because the state holds no pointer and no padding, a snapshot is a copy and a hash is one pass.
 */
#pragma once
#include "pecking/sim/events.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/tuning.h"
#include "sim/arithmetic.h"

typedef int32_t FlockId;
typedef int32_t TrailId;
enum { NO_FLOCK = -1, NO_TRAIL = -1 };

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
    GAIT_HOPPING,    /* riding the last crumbs into a tower */
    GAIT_STACKED,
} Gait;

typedef enum {
    MARK_FACES_LEFT = 1 << 0,
    MARK_FLAPS = 1 << 1,
    MARK_TOLD_TO_ADVANCE = 1 << 2, /* these two last from the relay until she has moved */
    MARK_TOLD_TO_STACK = 1 << 3,
    MARK_OUT_OF_ORDER = 1 << 4, /* may be ahead of hens that she should be behind */
    MARK_GOING_BACK = 1 << 5,   /* is on her way to mend that */
    MARK_RESTLESS = 1 << 6,     /* is on the list of sleepers not yet on a floor */
} Mark;

typedef enum { TRAIL_UNUSED, TRAIL_GROWING, TRAIL_CLOSED } TrailUse;

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

typedef struct {
    Point feet, velocity;
    Flag grounded;
    int32_t coyote_ticks;
    int32_t boost;
} Body;

/* What a leader was last told, kept until she moves. */
typedef struct {
    int32_t direction;
    Flag holds_jump, holds_down;
    int32_t jump_ticks, tower_ticks; /* how much longer each press is remembered */
} Intent;

typedef struct {
    int32_t start, count, capacity; /* a span of World.lines */
} Line;

typedef struct {
    Flag lowering;
    int32_t height;     /* of the leader's feet over the base */
    int32_t age;        /* in ticks */
    int32_t hop_credit; /* paces the hops */
} Tower;

/* A leader and all that is hers. It outlives her when an heir takes over. */
typedef struct {
    MemberId leader;
    int32_t place; /* in the HiveMind's list */
    FlockId next_unused;
    Body body; /* in a tower, its base */
    Intent intent;
    Line line;
    TrailId trail;
    int32_t form;
    Tower tower;
    int32_t settle_ticks, hijack_ticks, regroup_ticks; /* each counts down to 0 */
    int32_t coop_ticks; /* keeps the coop from asking for more hens on every tick */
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
    Point last_ground; /* at first, where the trail began */
    Flag gate_at_landing;
    SpotJump spot_jump;
    /* Riders of a closed trail leave it at `exit`, for `next_cursor` on `next`. */
    Cursor exit, next_cursor;
    TrailId next, next_unused;
    Flag ridden;
    Point crumbs[TRAIL_CRUMBS];
    uint8_t on_ground[TRAIL_CRUMBS];
} Trail;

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
} RunClock;

typedef struct {
    uint32_t checkpoints_hash; /* stands for the kept snapshots in the state's own hash */
    RunClock clock;
    uint32_t seed;
    int32_t status;
    HiveMind hive_mind;
    Point firefly;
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

/* One array for each thing a hen has, so that a pass over a crowd reads only what it needs. */
typedef struct {
    uint8_t *behaviour, *gait, *marks, *hop_ticks;
    Point *feet;
    FlockId *flock;
    TrailId *trail; /* the one she rides: not her flock's while she rides out a closed one */
    Cursor *cursor;
    MemberId *next_in_heap, *next_heap; /* see roost.h */
} Hens;

typedef struct {
    int32_t hens, flocks, trails, lines, owlets;
    int32_t roost_buckets, leader_buckets; /* powers of two */
} Capacity;

enum { EVENTS_PER_KIND = 8 };

typedef struct {
    MemberId *leaders_copy, *line_copy; /* walked while the originals may change */
    MemberId *spare_line;
    int32_t *leader_buckets, *next_leader;
    int32_t *column_starts, *things_by_column; /* entity numbers, sorted once */
    Event events[EVENT_KIND_COUNT * EVENTS_PER_KIND];
    int32_t event_count;
    uint8_t events_of_kind[EVENT_KIND_COUNT];
} Scratch;

/* The snapshots that retry returns to: a ring that forgets its oldest. */
typedef struct {
    uint8_t *slots;
    int32_t capacity, first, count;
} Checkpoints;

typedef struct HiveBehaviour HiveBehaviour;

struct World {
    const Level *level;
    const HiveBehaviour *behaviours[BEHAVIOUR_COUNT];
    Capacity capacity;

    /* The state, in the order of its block. */
    Totals *totals;
    Hens hens;
    MemberId *leaders;
    MemberId *lines;
    Flock *flocks;
    MemberId *roost_buckets;
    MemberId *restless;
    Point *owlets;
    uint8_t *entity_used;
    uint8_t *cleared_cells; /* a bit for each cell */
    Trail *trails;
    size_t state_capacity;

    Scratch scratch;
    void *scratch_block;
    Checkpoints checkpoints;
};

/* Sizes and allocates the state and scratch for world->level. */
bool state_allocate(World *world);
void state_free(World *world);
/* Zeroes the state, which leaves no trail in use. */
void state_clear(World *world);
/* Overwrites the state with a snapshot, and nothing else. */
void state_load(World *world, const void *snapshot);

void emit(World *world, EventKind kind, MemberId hen, Point at, int32_t amount);
void events_clear(World *world);
