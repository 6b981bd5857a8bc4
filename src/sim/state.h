/* A world has three parts: the level and its layout, which are only read; the state, one block of
 * numbers and ids that is sized at load; and scratch, which no tick relies on the last one for.
 * Because the state holds no pointer and no padding, a snapshot is a copy and a hash is one pass.
 */
#pragma once
#include "pecking/sim/arithmetic.h"
#include "pecking/sim/events.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/tuning.h"
#include "sim/brawl/parts.h"
#include "sim/records.h"

/* One array for each thing a hen has, so that a pass over a crowd reads only what it needs. */
typedef struct {
    uint8_t *behaviour, *gait, *hop_ticks, *waited_ticks;
    uint16_t *marks;
    Point *feet;
    FlockId *flock;
    TrailId *trail; /* the one she rides: not her flock's while she rides out a closed one */
    Cursor *cursor;
    MemberId *next_in_heap, *next_heap; /* see roost.h */
} Hens;

typedef struct {
    int32_t hens, flocks, trails, lines, owlets;
    int32_t devices, foes, bosses, crumbles, ids;
    int32_t roost_buckets, leader_buckets; /* powers of two */
} Capacity;

/* What is worked out from the level once, at load; see layout.h. */
typedef struct {
    uint8_t *tiles; /* the level's, with every door shut */
    int32_t *column_starts, *things_by_column;
    int32_t *strip_starts, *platforms_by_strip;
    int32_t *numbers; /* each entity's DeviceId, its place among the bosses, or its first hen */
    bool has_platforms, has_plates;
    bool changeable; /* some floor or wall can move, go or come back */
} Layout;

/* What the plates and perches that target one id are doing in this tick. */
typedef struct {
    bool has_plate, has_perch;
    bool held, latched, sat_on;
    Point steering;
} Signal;

/* The way past a shut door from one crumb. Thousands of hens may ask for the same one. */
typedef struct {
    TrailId trail;
    Cursor from, goal;
    bool is_barred, has_shortcut;
    Cursor waiting_place, shortcut;
} Barrier;

/* The plain floor around one cell, on which a hen may stand anywhere from `left` to `right`. */
typedef struct {
    Point asked_at; /* the cell's own feet */
    int32_t left, right;
} Floor;

enum { EVENTS_PER_KIND = 8 };

typedef struct {
    MemberId *leaders_copy, *line_copy; /* walked while the originals may change */
    MemberId *spare_line, *heaps;
    int32_t *leader_buckets, *next_leader;
    int32_t *first_squads; /* see cruise.c */
    bool *has_cruised;
    Signal *signals;
    Barrier barrier; /* the last one asked for in this tick */
    Floor floor;     /* likewise */
    Event events[EVENT_KIND_COUNT * EVENTS_PER_KIND];
    int32_t event_count;
    uint8_t events_of_kind[EVENT_KIND_COUNT];
} Scratch;

/* The snapshots that retry returns to: a ring, indexed by serial. */
typedef struct {
    uint8_t *slots;
    int32_t capacity;
} Checkpoints;

typedef struct HiveBehaviour HiveBehaviour;

struct World {
    const Level *level;
    const HiveBehaviour *behaviours[BEHAVIOUR_COUNT];
    Capacity capacity;
    Layout layout;

    /* The state, in the order of its block. */
    Totals *totals;
    Hens hens;
    MemberId *leaders;
    MemberId *lines;
    Flock *flocks;
    MemberId *roost_buckets;
    MemberId *restless;
    Point *owlets;
    Device *devices;
    Foe *foes;
    Boss *bosses;
    Crumble *crumbles;
    uint8_t *entity_used;
    uint8_t *cleared_cells; /* a bit for each cell whose tile has gone, or whose door is open */
    Trail *trails;
    size_t state_capacity;

    Brawl brawl;
    Scratch scratch;
    void *scratch_block;
    Checkpoints checkpoints;
    Crew *crew; /* or NULL */
    /* Turns convoys and other shortcuts off. Tests hold them to the results of the plain rules. */
    bool goes_one_by_one;
};

/* Sizes and allocates the state, layout and scratch for world->level. */
bool state_allocate(World *world);
void state_free(World *world);
/* Zeroes the state, which leaves no trail in use. */
void state_clear(World *world);
/* Overwrites the state with a snapshot, and nothing else. */
void state_load(World *world, const void *snapshot);

void emit(World *world, EventKind kind, MemberId hen, Point at, int32_t amount);
void events_clear(World *world);
