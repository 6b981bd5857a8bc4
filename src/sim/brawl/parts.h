/* The parts of a world that only a brawl has. In a rescue they take no room and are never read. */
#pragma once
#include "sim/brawl/chart.h"
#include "sim/brawl/ranks.h"
#include "sim/carver.h"
#include "sim/hive/orders.h"

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

/* What a hen has in mind. While hens think side by side, no other hen reads it. */
typedef struct {
    int32_t loyalty;
    int32_t errand;
    MemberId target;
    Point goal; /* of her errand, for her feet; above its ledge if she must jump for it */
    LedgeId goal_ledge;
    LedgeId destination; /* a leader's */
    Flag retreats;
    LeapId leap; /* the next on her way to `leap_is_for` */
    LedgeId leap_is_for;
    Flag leaping;
} Mind;

/* Each counts down to 0, but for the charge. */
typedef struct {
    int32_t charge_ticks, lunge_ticks, rest_ticks;
    int32_t direction; /* of the lunge */
} Beak;

typedef struct {
    Body body;     /* on a tower, its base */
    LedgeId ledge; /* that she stood on last */
    Mind mind;
    Beak beak;
    MemberId favourite;
    int32_t player;
    int32_t corn, streak, best_streak, captures, votes;
    int32_t hits, heal_ticks;
    int32_t stun_ticks, shield_ticks, grace_ticks;
    Flag diving;
} Brawler;

/* A player's place in the round. It outlasts her hens. */
typedef struct {
    int32_t team;
    MemberId hen;
    uint32_t buttons;   /* held in the last tick */
    Aim aim;            /* only where she looks: her target and her peck are her hen's */
    int32_t tower_hens; /* the first so many of her line are in her tower, or on their way */
    Point last_seen;    /* where her last hen was captured */
    int32_t followers;  /* as she was last told */
    MemberId superior;  /* a tick ago */
} Seat;

typedef struct {
    int32_t tick;
    int32_t captures;
    int32_t next_weather;
    int32_t player_count;
    Seat players[MAX_PLAYERS];
    Mvp mvp[TEAM_COUNT];
    Ladders ladders;
} Round;

#pragma GCC diagnostic pop

/* What a hen's thinking and her move leave for the steps that go one hen at a time. */
typedef struct {
    MemberId choice; /* of a favourite, or NO_MEMBER to lead */
    bool has_chosen;
    bool holds_peck, jumped, touches_corn, trod_crumbling, sprang;
    MemberId pecked;
    bool charge_was_full;
    Hazard hazard;
    int32_t landing_speed, spring;
} Doings;

typedef struct {
    Point feet;
    MemberId hen;
} Sighting;

typedef struct {
    int32_t heads;
    int32_t claim; /* the best rank of any leader who is near the ledge or bound for it, or 0 */
} Presence;

/* Who is where, as the tick began; see neighbours.h. */
typedef struct {
    int32_t columns, rows;
    int32_t *cell_starts;
    Sighting *sightings;
    Presence *presence; /* for each ledge, of each team */
    Point centres[TEAM_COUNT];
} Census;

typedef struct {
    Chart chart;
    int32_t *starts; /* the `team` entities: team 0's, and then team 1's */
    int32_t start_counts[TEAM_COUNT];

    /* State */
    Round *round;
    Brawler *brawlers;
    Ranks ranks;

    /* Scratch */
    Census census;
    Orders *orders;
    Doings *doings;
    MemberId *hen_list; /* for any one step to use */
} Brawl;

void brawl_carve_state(World *world, Carver *carver);
void brawl_carve_scratch(World *world, Carver *carver);
